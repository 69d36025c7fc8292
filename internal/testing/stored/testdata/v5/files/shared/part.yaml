apiVersion: v1
kind: ConfigMap
metadata: {name: part}
data: {v: declared, added: declared}
