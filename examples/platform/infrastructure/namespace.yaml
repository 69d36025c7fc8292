apiVersion: v1
kind: Namespace
metadata:
  name: web
  labels:
    environment: ${tend.cluster}
