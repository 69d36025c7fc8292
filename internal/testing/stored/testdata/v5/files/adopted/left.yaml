apiVersion: v1
kind: ConfigMap
metadata: {name: plain}
data: {v: declared}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: extended}
data: {v: declared}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: taken}
data: {v: declared}
