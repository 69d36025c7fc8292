apiVersion: v1
kind: ConfigMap
metadata:
  name: shop
data:
  URL: https://shop.${tend.DOMAIN}
