apiVersion: v1
kind: ServiceAccount
metadata:
  name: migrate
  annotations: {helm.sh/hook: "pre-install,pre-upgrade", helm.sh/hook-delete-policy: hook-succeeded}
{{- range $name, $events := dict "migrate" "pre-install,pre-upgrade" "seed" "post-install" "drain" "pre-delete" "sweep" "post-delete" }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ $name }}
  annotations: {helm.sh/hook: {{ quote $events }}}
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{name: job, image: "example.com/app:1"}]
{{- end }}
