# A small platform in two clusters. `make demo` runs it as staging.
apiVersion: kubetend.io/v1
kind: Project
metadata:
  name: platform
  namespace: default
spec:
  vars: {REPLICAS: 1}
  clusters:
    staging: {context: tend-sandbox, vars: {DOMAIN: staging.example.com}}
    prod: {context: prod, vars: {DOMAIN: example.com, REPLICAS: 3}, after: [staging]}
  apps:
    infra: {path: infrastructure}
    cache: {path: ../manifests/charts/cache, values: [cache/values.yaml], namespace: web, after: [infra]}
    # One app for each directory. They are rolled out once the cache is ready.
    "*": {path: "apps/*", namespace: web, after: [cache]}
