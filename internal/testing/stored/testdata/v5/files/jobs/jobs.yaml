apiVersion: batch/v1
kind: Job
metadata: {name: completed}
spec:
  ttlSecondsAfterFinished: 60
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: job, image: "example.com/app:1"}
---
apiVersion: batch/v1
kind: Job
metadata: {name: failed}
spec:
  ttlSecondsAfterFinished: 60
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: job, image: "example.com/app:1"}
---
apiVersion: batch/v1
kind: Job
metadata: {name: unseen}
spec:
  ttlSecondsAfterFinished: 60
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: job, image: "example.com/app:1"}
---
apiVersion: batch/v1
kind: Job
metadata: {name: due}
spec:
  ttlSecondsAfterFinished: 60
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: job, image: "example.com/app:1"}
---
apiVersion: batch/v1
kind: Job
metadata: {name: accepted}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: job, image: "example.com/app:1"}
