# The credentials appear in the Secret "shop". Raise rotation for a new password.
apiVersion: example.com/v1
kind: DatabaseUser
metadata: {name: shop, namespace: default}
spec: {role: writer, rotation: 0}
