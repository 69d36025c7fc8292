apiVersion: v1
kind: ConfigMap
metadata: {name: copied}
data: {v: declared}
