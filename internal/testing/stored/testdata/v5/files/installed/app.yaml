apiVersion: kubetend.io/v1
kind: Chart
metadata: {name: app}
spec: {chart: ../app}
