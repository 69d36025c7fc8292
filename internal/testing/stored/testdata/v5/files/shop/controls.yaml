apiVersion: v1
kind: ConfigMap
metadata: {name: paused}
data: {v: declared}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: seed, annotations: {kubetend.io/mode: create-only}}
data: {v: declared}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: keepsake, labels: {kubetend.io/prune: never}}
data: {v: declared}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: scratch, labels: {kubetend.io/prune: always}}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
