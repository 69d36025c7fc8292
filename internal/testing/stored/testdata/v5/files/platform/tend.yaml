apiVersion: kubetend.io/v1
kind: Project
metadata: {name: platform}
spec:
  apps:
    base: {path: base}
    web: {path: web, after: [base]}
    flaky: {path: flaky}
