apiVersion: v1
kind: ConfigMap
metadata: {name: extra}
data: {v: declared}
