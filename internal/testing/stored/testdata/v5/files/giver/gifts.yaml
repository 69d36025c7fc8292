apiVersion: v1
kind: ConfigMap
metadata: {name: wanted}
data: {v: declared}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: forgotten}
data: {v: declared}
