apiVersion: v1
kind: Namespace
metadata: {name: depot}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: stock, namespace: depot}
data: {v: declared}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: "shop:reader"}
rules:
  - {apiGroups: [example.com], resources: [widgets], verbs: [get]}
