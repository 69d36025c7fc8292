apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {v: declared}
---
apiVersion: batch/v1
kind: Job
metadata: {name: install, annotations: {helm.sh/hook: post-install}}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: job, image: "example.com/app:1"}
