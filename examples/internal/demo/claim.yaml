# The demo applies this with the app blog and then removes it, so that its delete is held.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: uploads
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
