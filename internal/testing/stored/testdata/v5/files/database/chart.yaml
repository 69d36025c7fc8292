# Source: database/templates/credentials.yaml
apiVersion: v1
kind: Secret
metadata: {name: credentials}
stringData: {password: Zk3vQ8sLw2Xh7TnB}
---
# Source: database/templates/signing.yaml
apiVersion: v1
kind: Secret
metadata: {name: signing}
stringData: {secret-key: Hq6mD1yRc9Vp4JaE}
---
# Source: database/templates/statefulset.yaml
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: store}
spec:
  replicas: 0
  selector: {matchLabels: {app: store}}
  template:
    metadata: {labels: {app: store}}
    spec:
      containers:
        - name: store
          image: example.com/store:1
          envFrom: [{secretRef: {name: credentials}}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
