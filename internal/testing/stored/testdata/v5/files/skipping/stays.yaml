apiVersion: v1
kind: ConfigMap
metadata: {name: stays}
data: {v: declared}
