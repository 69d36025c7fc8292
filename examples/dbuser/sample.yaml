# The token with which the operator manages users. Only it needs to read this.
apiVersion: v1
kind: Secret
metadata: {name: dbuser-admin, namespace: default}
stringData: {token: example}
---
# The credentials appear in the Secret "shop". Raise rotation for a new password.
apiVersion: example.com/v1
kind: DatabaseUser
metadata: {name: shop, namespace: default}
spec: {role: writer, rotation: 0}
