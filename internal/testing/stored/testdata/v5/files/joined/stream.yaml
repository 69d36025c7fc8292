---
apiVersion: v1
kind: ConfigMap
metadata:
  name: plain-1
data:
  v: declared
  last: line
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: plain-2
data:
  v: declared
  last: line
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: plain-3
data:
  v: declared
  last: line
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: plain-4
data:
  v: declared
  last: line
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: plain-5
data:
  v: declared
  last: line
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
# Source: db/templates/db-1.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: db-1
data:
  v: declared
  last: line
---
# Source: db/templates/db-2.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: db-2
data:
  v: declared
  last: line
