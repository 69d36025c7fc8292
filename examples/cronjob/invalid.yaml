# The CRD accepts this, and the webhook refuses it: an hour has no minute 61.
apiVersion: batch.example.com/v1
kind: CronJob
metadata:
  name: invalid
spec:
  schedule: "61 * * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: hello
              image: busybox:1.37
