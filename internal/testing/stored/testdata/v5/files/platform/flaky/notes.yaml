apiVersion: v1
kind: ConfigMap
metadata: {name: notes}
data: {v: declared}
