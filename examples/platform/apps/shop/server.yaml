apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  replicas: ${tend.REPLICAS}
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      containers:
        - name: server
          image: nginx:1.28
          envFrom:
            - configMapRef: {name: shop}
