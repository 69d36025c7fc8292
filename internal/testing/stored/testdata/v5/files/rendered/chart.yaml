---
# Source: web/templates/web-1.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: web-1
data:
  v: declared
  last: line
---
# Source: web/templates/web-2.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: web-2
data:
  v: declared
  last: line
---
# Source: web/templates/web-3.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: web-3
data:
  v: declared
  last: line
---
# Source: web/templates/web-4.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: web-4
data:
  v: declared
  last: line
---
# Source: web/templates/web-5.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: web-5
data:
  v: declared
  last: line
