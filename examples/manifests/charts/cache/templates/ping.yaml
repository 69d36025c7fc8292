apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Release.Name }}-ping
  annotations:
    helm.sh/hook: post-install,post-upgrade
    helm.sh/hook-delete-policy: hook-succeeded
spec:
  template:
    spec:
      restartPolicy: OnFailure
      containers:
        - name: ping
          image: {{ .Values.image }}
          command: [redis-cli, -h, {{ .Release.Name }}, -e, ping]
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: {name: {{ .Release.Name }}, key: password}
