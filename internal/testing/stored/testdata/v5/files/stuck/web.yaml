apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  selector: {app: web}
  ports:
    - {port: 80}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: later, annotations: {kubetend.io/after: Service/web}}
data: {v: declared}
