# A Helm chart among the files. Its objects become members of the set.
apiVersion: kubetend.io/v1
kind: Chart
metadata:
  name: cache
  namespace: shop
spec:
  chart: ./charts/cache
  values:
    maxMemory: 64mb
