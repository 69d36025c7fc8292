# The sandbox cannot pull an image with the word nopull. Take that out, and the app gets ready.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: reports
spec:
  selector:
    matchLabels: {app: reports}
  template:
    metadata:
      labels: {app: reports}
    spec:
      containers:
        - name: server
          image: example.com/reports:2-nopull
