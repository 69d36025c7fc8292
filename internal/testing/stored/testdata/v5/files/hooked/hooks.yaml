apiVersion: batch/v1
kind: Job
metadata: {name: completed, annotations: {helm.sh/hook: post-install}}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: job, image: "example.com/app:1"}
---
apiVersion: batch/v1
kind: Job
metadata: {name: failed, annotations: {helm.sh/hook: post-install}}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: job, image: "example.com/app:1"}
