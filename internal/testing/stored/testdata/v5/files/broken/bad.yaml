apiVersion: v1
kind: ConfigMap
metadata: {name: bad, labels: {kubetend.io/prune: maybe}}
data: {v: "1"}
