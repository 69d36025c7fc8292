apiVersion: v1
kind: Secret
metadata: {name: login}
stringData: {password: {{ randAlphaNum 20 | quote }}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data:
  colour: {{ .Values.colour }}
  release: "{{ .Release.Revision }} {{ if .Release.IsInstall }}install{{ else }}upgrade{{ end }}"
  since: {{ now | unixEpoch | quote }}
  login: {{ lookup "v1" "Secret" .Release.Namespace "login" | dig "data" "password" "" | sha256sum }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
