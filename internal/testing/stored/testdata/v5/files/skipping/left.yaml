apiVersion: v1
kind: ConfigMap
metadata: {name: copied}
data: {v: declared}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: moved}
data: {v: declared}
