apiVersion: batch.example.com/v1
kind: CronJob
metadata:
  name: hello
spec:
  schedule: "* * * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: hello
              image: busybox:1.37
              command: [echo, hello]
---
apiVersion: batch.example.com/v2
kind: CronJob
metadata:
  name: nightly
spec:
  schedule:
    minute: "30"
    hour: "2"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: report
              image: busybox:1.37
              command: [date]
