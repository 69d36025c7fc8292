apiVersion: v1
kind: Secret
metadata: {name: token}
stringData: {user: shop, password: example}
