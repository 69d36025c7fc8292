apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    kubetend.io/ignore: /spec/replicas, /spec/minReadySeconds
spec:
  replicas: 2
  minReadySeconds: 7
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: example.com/app:1
          args: [--greeting, "<größer & kleiner>"]
          env:
            - {name: DEBUG, value: "on"}
          ports:
            - containerPort: 8080
          resources:
            requests: {cpu: 0.5, memory: 1024Mi}
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  clusterIP: None
  selector: {app: web}
  ports:
    - {name: http, port: 80, targetPort: 8080}
