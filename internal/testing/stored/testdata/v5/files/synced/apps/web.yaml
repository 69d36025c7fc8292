apiVersion: v1
kind: ConfigMap
metadata: {name: web}
data: {v: declared}
---
apiVersion: v1
kind: Secret
metadata: {name: token}
stringData: {user: shop, password: example}
