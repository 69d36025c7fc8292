apiVersion: v1
kind: ConfigMap
metadata:
  name: end-1
data:
  v: declared
  last: line
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: end-2
data:
  v: declared
  last: line
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: end-3
data:
  v: declared
  last: line
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: end-4
data:
  v: declared
  last: line
