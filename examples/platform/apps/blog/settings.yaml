apiVersion: v1
kind: ConfigMap
metadata:
  name: blog
data:
  URL: https://blog.${tend.DOMAIN}
