# The token with which the operator manages users. Only it needs to read this.
# Delete it last, as no user can be deleted without it.
apiVersion: v1
kind: Secret
metadata: {name: dbuser-admin, namespace: default}
stringData: {token: example}
