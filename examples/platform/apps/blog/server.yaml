apiVersion: apps/v1
kind: Deployment
metadata:
  name: blog
spec:
  replicas: ${tend.REPLICAS}
  selector:
    matchLabels: {app: blog}
  template:
    metadata:
      labels: {app: blog}
    spec:
      containers:
        - name: server
          image: nginx:1.28
          envFrom:
            - configMapRef: {name: blog}
