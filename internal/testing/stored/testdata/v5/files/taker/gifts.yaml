apiVersion: v1
kind: ConfigMap
metadata: {name: wanted, namespace: giver}
data: {v: declared}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: forgotten, namespace: giver}
data: {v: declared}
