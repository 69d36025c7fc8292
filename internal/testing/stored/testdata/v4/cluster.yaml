apiVersion: kubetend.io/v1
kind: Addon
metadata:
  creationTimestamp: "2026-12-31T16:40:56Z"
  generation: 1
  labels:
    kubetend.io/set: synced
  managedFields:
  - apiVersion: kubetend.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kubetend.io/set: {}
        f:ownerReferences:
          k:{"uid":"3121efaf-dd0c-4edd-920d-c137656e9506"}: {}
      f:spec:
        f:checksum: {}
        f:set: {}
        f:source: {}
      f:status:
        f:conditions:
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:kinds: {}
        f:objects: {}
    manager: tend.synced
    operation: Apply
    time: "2026-12-31T16:40:56Z"
  name: synced.apps-web-c84c07e4ca
  namespace: synced
  ownerReferences:
  - apiVersion: v1
    kind: ConfigMap
    name: tend.synced
    uid: 3121efaf-dd0c-4edd-920d-c137656e9506
  uid: 99190fbf-f649-472f-8325-72cf6d0d186e
spec:
  checksum: sha256:94aa7d78ffda8c52dc660239aed94a5e59a1fcc74edc2710ad37e79a566c95f3
  set: synced
  source: apps/web.yaml
status:
  conditions:
  - lastTransitionTime: "2026-12-31T16:40:56Z"
    message: ""
    reason: Applied
    status: "True"
    type: Ready
  kinds:
  - ConfigMap
  - Secret
  objects: 2
---
apiVersion: kubetend.io/v1
kind: Addon
metadata:
  creationTimestamp: "2026-12-31T16:40:56Z"
  generation: 1
  labels:
    kubetend.io/set: synced
  managedFields:
  - apiVersion: kubetend.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kubetend.io/set: {}
        f:ownerReferences:
          k:{"uid":"3121efaf-dd0c-4edd-920d-c137656e9506"}: {}
      f:spec:
        f:checksum: {}
        f:set: {}
        f:source: {}
      f:status:
        f:conditions:
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:kinds: {}
        f:objects: {}
    manager: tend.synced
    operation: Apply
    time: "2026-12-31T16:40:56Z"
  name: synced.data-3d941c6239
  namespace: synced
  ownerReferences:
  - apiVersion: v1
    kind: ConfigMap
    name: tend.synced
    uid: 3121efaf-dd0c-4edd-920d-c137656e9506
  uid: 8be00bec-2fd4-4218-ae3e-cd3625fc0b17
spec:
  checksum: sha256:3a8d5270841e447960901e876080a79df63ac7b470cbd6f33af64e6d102a4c93
  set: synced
  source: data.yaml
status:
  conditions:
  - lastTransitionTime: "2026-12-31T16:40:56Z"
    message: ""
    reason: Applied
    status: "True"
    type: Ready
  kinds:
  - PersistentVolumeClaim
  objects: 1
---
apiVersion: kubetend.io/v1
kind: Addon
metadata:
  creationTimestamp: "2026-12-31T16:40:56Z"
  generation: 1
  labels:
    kubetend.io/set: synced
  managedFields:
  - apiVersion: kubetend.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kubetend.io/set: {}
        f:ownerReferences:
          k:{"uid":"3121efaf-dd0c-4edd-920d-c137656e9506"}: {}
      f:spec:
        f:checksum: {}
        f:set: {}
        f:source: {}
      f:status:
        f:conditions:
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:kinds: {}
        f:objects: {}
    manager: tend.synced
    operation: Apply
    time: "2026-12-31T16:40:56Z"
  name: synced.settings-4af1a49588
  namespace: synced
  ownerReferences:
  - apiVersion: v1
    kind: ConfigMap
    name: tend.synced
    uid: 3121efaf-dd0c-4edd-920d-c137656e9506
  uid: 20a2e039-1bdf-43ef-944f-41eba0e21e77
spec:
  checksum: sha256:04a60da881b8edd42d75402fbe2067172edc91ebcf4aec111405d46a88b31ea7
  set: synced
  source: settings.yaml
status:
  conditions:
  - lastTransitionTime: "2026-12-31T16:40:56Z"
    message: ""
    reason: Applied
    status: "True"
    type: Ready
  kinds:
  - ConfigMap
  objects: 1
---
apiVersion: kubetend.io/v1
kind: Addon
metadata:
  creationTimestamp: "2026-12-31T16:41:03Z"
  generation: 1
  labels:
    kubetend.io/set: taker
  managedFields:
  - apiVersion: kubetend.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kubetend.io/set: {}
        f:ownerReferences:
          k:{"uid":"2aa2bfea-8be0-494e-bcc5-e987d896feec"}: {}
      f:spec:
        f:set: {}
        f:source: {}
      f:status:
        f:conditions:
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:kinds: {}
        f:objects: {}
    manager: tend.taker
    operation: Apply
    time: "2026-12-31T16:41:03Z"
  name: taker.gifts-0c87c93097
  namespace: taker
  ownerReferences:
  - apiVersion: v1
    kind: ConfigMap
    name: tend.taker
    uid: 2aa2bfea-8be0-494e-bcc5-e987d896feec
  uid: eab1a2dc-05e3-4165-ac75-78e16d425257
spec:
  set: taker
  source: gifts.yaml
status:
  conditions:
  - lastTransitionTime: "2026-12-31T16:41:02Z"
    message: 'gifts.yaml:1: ConfigMap giver/wanted: it belongs to the set giver of
      the namespace giver, which hands it over once it has left that set''s files'
    reason: Failed
    status: "False"
    type: Ready
  kinds:
  - ConfigMap
  objects: 2
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    kubetend.io/hash: 1:n_uFtcDZw8wZC0qtHpQr4D2F
    kubetend.io/id: ClusterRole.rbac.authorization.k8s.io/shop:reader
    kubetend.io/source: elsewhere.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:rules: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: shop:reader
  uid: cff7eb71-177a-4ee2-8144-15b862fca346
rules:
- apiGroups:
  - example.com
  resources:
  - widgets
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    kubetend.io/hash: 1:FaZWuIs68lBkmn5NN93s9CJu
    kubetend.io/id: ClusterRole.rbac.authorization.k8s.io/site-reader of af7b8e99-565b-4950-b254-f27f5c854849
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T16:40:58Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-ZEAP9sN46EgWyJJu4DgwTO2831nf7vcvqp_nfpOclF4-v1
    kubetend.io/on-parent-delete: delete
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
          f:kubetend.io/on-parent-delete: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T16:40:58Z"
  name: site-reader
  uid: 9933337f-6e93-4b75-8bc2-fc2760ef3532
rules: null
---
apiVersion: v1
data:
  added: by hand
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:_fEBzUun2EU2whxWCymPs2e3
    kubetend.io/id: ConfigMap/adopted/extended
    kubetend.io/keys: v
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-E0PyfPiVbl14xKCo3N5YKVLP4QAvmMB2MNzb1VONNKU-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/keys: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.adopted
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:v: {}
    manager: installer
    operation: Update
    time: "2026-12-31T16:41:02Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:added: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: extended
  namespace: adopted
  uid: 25e112bd-d914-4b6b-b26b-3fe76f9b5ddb
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:FUWhbiPwaM7JiiIusKEn8R4i
    kubetend.io/id: ConfigMap/adopted/plain
    kubetend.io/keys: v
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-E0PyfPiVbl14xKCo3N5YKVLP4QAvmMB2MNzb1VONNKU-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/keys: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.adopted
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:v: {}
    manager: installer
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: plain
  namespace: adopted
  uid: 77a9c3c4-ac42-4b01-88d6-7a5123e0def2
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:NmOWpBPRuoBrac53xwDYk4jC
    kubetend.io/id: ConfigMap/adopted/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-E0PyfPiVbl14xKCo3N5YKVLP4QAvmMB2MNzb1VONNKU-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.adopted
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: stays
  namespace: adopted
  uid: 51aa244b-c361-4bb8-ac57-4aeb3c0758ed
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:MG6AWCE5SBJ6yaCdmcKw9tvI
    kubetend.io/id: ConfigMap/adopted/taken
    kubetend.io/keys: v
    kubetend.io/source: left.yaml
    kubetend.io/was-shared: "true"
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-E0PyfPiVbl14xKCo3N5YKVLP4QAvmMB2MNzb1VONNKU-v1
    team: theirs
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/keys: {}
          f:kubetend.io/source: {}
          f:kubetend.io/was-shared: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.adopted
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data: {}
      f:metadata:
        f:labels:
          .: {}
          f:team: {}
    manager: installer
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: taken
  namespace: adopted
  uid: 40d80d60-f24d-420d-8bce-fe5d95842f58
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:02Z","changes":{"created":1,"changed":4},"result":"applied"}]}'
  state: '{"roots":["adopted"],"revision":"r1","paths":[{"path":"adopted","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/id: applyset-E0PyfPiVbl14xKCo3N5YKVLP4QAvmMB2MNzb1VONNKU-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.adopted
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: tend.adopted
  namespace: adopted
  uid: 637a714e-6f7b-40bb-8e99-eefbefe8a214
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    kubetend.io/prune: never
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:labels:
          f:kubetend.io/prune: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: ledger
  namespace: archive
  uid: 2a5a9732-0045-45a3-bee8-abc730bcb873
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:MOCfAHLzfM7GSVcSrP0Wo4Oc
    kubetend.io/id: ConfigMap/broken/left
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:55Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CnnKqE0TsBLTZlCM4zG13qudUU1vVXZsh-Tw0dFYotQ-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.broken
    operation: Apply
    time: "2026-12-31T16:40:55Z"
  name: left
  namespace: broken
  uid: 49b7f82f-24b4-4230-b360-75a9ba177b23
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:RRPAhjB7NWcj9xLo88fzO6RV
    kubetend.io/id: ConfigMap/broken/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T16:40:55Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CnnKqE0TsBLTZlCM4zG13qudUU1vVXZsh-Tw0dFYotQ-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.broken
    operation: Apply
    time: "2026-12-31T16:40:55Z"
  name: stays
  namespace: broken
  uid: 251bedc0-23ef-457e-93e3-06ffb24bfd7f
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:40:55Z","changes":{"created":2},"result":"failed","cause":"bad.yaml:3:
    ConfigMap broken/bad: kubetend.io/prune cannot be \"maybe\"; write \"never\" or
    \"confirm\" or \"always\", or remove it"}]}'
  state: '{"roots":["broken"],"revision":"r1","paths":[{"path":"broken","git":true}],"held":{"failed":["49b7f82f-24b4-4230-b360-75a9ba177b23"]},"errors":[{"source":"bad.yaml","line":3,"message":"ConfigMap
    broken/bad: kubetend.io/prune cannot be \"maybe\"; write \"never\" or \"confirm\"
    or \"always\", or remove it"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T16:40:55Z"
  labels:
    applyset.kubernetes.io/id: applyset-CnnKqE0TsBLTZlCM4zG13qudUU1vVXZsh-Tw0dFYotQ-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.broken
    operation: Apply
    time: "2026-12-31T16:40:55Z"
  name: tend.broken
  namespace: broken
  uid: 0d5ebc91-1b93-4cb0-99a8-4d1e0c87a53d
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:oFB0kq9NXE0gvW4hZEqkb1Ey
    kubetend.io/id: ConfigMap/bulk/left-1
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-3x9ecWjNOBbE_xypKiwtWqm-HNwA8Xuo93GnVXQD2ig-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.bulk
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: left-1
  namespace: bulk
  uid: 88573674-918f-4914-99cf-932a1d341894
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:RQVt6xVBjVdHVUUjuNTaTHwi
    kubetend.io/id: ConfigMap/bulk/left-10
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-3x9ecWjNOBbE_xypKiwtWqm-HNwA8Xuo93GnVXQD2ig-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.bulk
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: left-10
  namespace: bulk
  uid: d6ea1fcb-6057-4803-b778-a6f347e27dcf
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:tQI_42r_qaVcR2WsWwdPASX_
    kubetend.io/id: ConfigMap/bulk/left-11
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-3x9ecWjNOBbE_xypKiwtWqm-HNwA8Xuo93GnVXQD2ig-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.bulk
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: left-11
  namespace: bulk
  uid: 7c276780-c84d-4f80-b374-40a0cd0685c8
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:rLadZ-F4Getgf_TJtRcCY1_i
    kubetend.io/id: ConfigMap/bulk/left-2
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-3x9ecWjNOBbE_xypKiwtWqm-HNwA8Xuo93GnVXQD2ig-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.bulk
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: left-2
  namespace: bulk
  uid: 3159ac9a-d4c6-484f-b13f-61c0e586d767
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:I_YdHYUdFLM1kB7AGh9KQt-2
    kubetend.io/id: ConfigMap/bulk/left-3
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-3x9ecWjNOBbE_xypKiwtWqm-HNwA8Xuo93GnVXQD2ig-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.bulk
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: left-3
  namespace: bulk
  uid: 8781ac9e-fe13-44fe-a5b0-5239c0949633
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:AZ881OiDVV5NelYV3gBymS3B
    kubetend.io/id: ConfigMap/bulk/left-4
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-3x9ecWjNOBbE_xypKiwtWqm-HNwA8Xuo93GnVXQD2ig-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.bulk
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: left-4
  namespace: bulk
  uid: cd875b71-6f35-4a1c-8169-da7a820ccd04
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:U_rVJ8XrY3T4EDVHKQydbgar
    kubetend.io/id: ConfigMap/bulk/left-5
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-3x9ecWjNOBbE_xypKiwtWqm-HNwA8Xuo93GnVXQD2ig-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.bulk
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: left-5
  namespace: bulk
  uid: 56214446-fa32-41b4-a486-6baec2e14e2d
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:HEJr9MZWyJcOV3lzKHZHvXSt
    kubetend.io/id: ConfigMap/bulk/left-6
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-3x9ecWjNOBbE_xypKiwtWqm-HNwA8Xuo93GnVXQD2ig-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.bulk
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: left-6
  namespace: bulk
  uid: ed4f299c-0b98-44b9-9112-c46bc25bb02a
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:5QY10cvvbkSqimamVCzZIXsB
    kubetend.io/id: ConfigMap/bulk/left-7
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-3x9ecWjNOBbE_xypKiwtWqm-HNwA8Xuo93GnVXQD2ig-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.bulk
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: left-7
  namespace: bulk
  uid: 9eb22b26-8412-4da7-be62-48dc53c90d2a
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:JA0eCv5O7VPgpgaIf0E1sd--
    kubetend.io/id: ConfigMap/bulk/left-8
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-3x9ecWjNOBbE_xypKiwtWqm-HNwA8Xuo93GnVXQD2ig-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.bulk
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: left-8
  namespace: bulk
  uid: 624ce9c0-a061-4e64-9c3e-2c2fc14e8283
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:gjhbZHvihYCIRImvdjyRUKda
    kubetend.io/id: ConfigMap/bulk/left-9
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-3x9ecWjNOBbE_xypKiwtWqm-HNwA8Xuo93GnVXQD2ig-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.bulk
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: left-9
  namespace: bulk
  uid: ff34521a-6bcf-4f22-b5c9-c65698cd8653
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:i_8E4nsJDUBHcRWRpqLbFgSc
    kubetend.io/id: ConfigMap/bulk/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-3x9ecWjNOBbE_xypKiwtWqm-HNwA8Xuo93GnVXQD2ig-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.bulk
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: stays
  namespace: bulk
  uid: 47c24520-361d-4f88-a5ce-0d72f2a58734
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:40:54Z","changes":{"created":12},"result":"failed","cause":"left.yaml:
    ConfigMap bulk/left-1: more than half of the set would go at once; confirm the
    delete with tend prune"}]}'
  state: '{"roots":["bulk"],"revision":"r1","paths":[{"path":"bulk","git":true}],"size":12,"held":{"bulk":["3159ac9a-d4c6-484f-b13f-61c0e586d767","56214446-fa32-41b4-a486-6baec2e14e2d","624ce9c0-a061-4e64-9c3e-2c2fc14e8283","7c276780-c84d-4f80-b374-40a0cd0685c8","8781ac9e-fe13-44fe-a5b0-5239c0949633","88573674-918f-4914-99cf-932a1d341894","9eb22b26-8412-4da7-be62-48dc53c90d2a","cd875b71-6f35-4a1c-8169-da7a820ccd04","d6ea1fcb-6057-4803-b778-a6f347e27dcf","ed4f299c-0b98-44b9-9112-c46bc25bb02a","ff34521a-6bcf-4f22-b5c9-c65698cd8653"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/id: applyset-3x9ecWjNOBbE_xypKiwtWqm-HNwA8Xuo93GnVXQD2ig-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.bulk
    operation: Apply
    time: "2026-12-31T16:40:55Z"
  name: tend.bulk
  namespace: bulk
  uid: 9b8e3a20-b7b7-49ec-8134-c47183e261d3
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:uUt0aqrzWTOdSGcNBEsWyFL_
    kubetend.io/id: ConfigMap/chart/settings
    kubetend.io/keys: v
    kubetend.io/source: chart.yaml
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-M06EBVAty9BHb-s7ifbjomEGdntVPz8EcxcE1YEw_ng-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/keys: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.chart
    operation: Apply
    time: "2026-12-31T16:40:59Z"
  name: settings
  namespace: chart
  uid: 96e2f187-e9f9-4d41-8cd6-9e50e8d8b2cf
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:40:59Z","changes":{"changed":1},"result":"applied"}]}'
  state: '{"roots":["chart"],"revision":"r1","paths":[{"path":"chart","git":true}],"ran":{"Job.batch/chart/install":{"hash":"b73b6e0a03ed635b9d13dd8e","source":"chart.yaml","phase":"idle"}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,Job.batch
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    applyset.kubernetes.io/id: applyset-M06EBVAty9BHb-s7ifbjomEGdntVPz8EcxcE1YEw_ng-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.chart
    operation: Apply
    time: "2026-12-31T16:40:59Z"
  name: tend.chart
  namespace: chart
  uid: 5644bf2c-a818-48bd-8826-f3c8426c9964
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:DKQ3E-j1O3cP6XkGe2KfFDs3
    kubetend.io/id: ConfigMap/checkout/settings
    kubetend.io/source: settings.yaml
  creationTimestamp: "2026-12-31T16:41:00Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-zOo9pQcPhW6xJihb_6anRR2m2mH9YPV3fk_Zsjgv0TY-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.checkout
    operation: Apply
    time: "2026-12-31T16:41:00Z"
  name: settings
  namespace: checkout
  uid: 6ec231e3-95a9-4891-95ce-01fb15f647e7
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:00Z","changes":{"created":1},"result":"applied"}]}'
  state: '{"roots":["checkout"],"revision":"r1","paths":[{"path":".","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:00Z"
  labels:
    applyset.kubernetes.io/id: applyset-zOo9pQcPhW6xJihb_6anRR2m2mH9YPV3fk_Zsjgv0TY-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.checkout
    operation: Apply
    time: "2026-12-31T16:41:00Z"
  name: tend.checkout
  namespace: checkout
  uid: 8421609a-5b87-4eaa-b021-7e26a9432e71
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:m51ERluYw0RLUPR1KU08gQOG
    kubetend.io/id: ConfigMap/cloned/settings
    kubetend.io/source: settings.yaml
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-i9kO6gJqRzDmvr70QhqD_BmLQo-XRbaQ-IplLzIN0VY-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.cloned
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: settings
  namespace: cloned
  uid: d1d6448a-db0d-45dc-9f53-4aa5f675c5ee
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:01Z","changes":{"created":1},"result":"applied"}]}'
  state: '{"roots":["cloned"],"revision":"r1","paths":[{"path":".","git":true,"repo":"shop"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/id: applyset-i9kO6gJqRzDmvr70QhqD_BmLQo-XRbaQ-IplLzIN0VY-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.cloned
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: tend.cloned
  namespace: cloned
  uid: d2084d7c-967c-4bee-b436-03403df966fd
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:02Z","changes":{"created":3},"result":"applied"}]}'
  state: '{"roots":["database"],"revision":"r1","paths":[{"path":"database","git":true}],"fileEndings":{"chart.yaml":{"newline":true,"tail":[{"object":"Secret/credentials","lines":4,"marks":"rcMECnMoosim+mEl"},{"object":"Secret/signing","lines":4,"marks":"4UwahHrKosim+mEl"},{"object":"StatefulSet.apps/store","lines":16,"marks":"UD8agMupGPpzEtcz1nErCqks6xPwFWNwEj+7EAUGAqJwaq0O7+gv4QgQosim+mEl"}]}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: Secret,StatefulSet.apps
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/id: applyset-SxJPG-ndGTeMMUWXDtZzFlQIODtrdy3eRueuygZo29Q-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.database
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: tend.database
  namespace: database
  uid: e58fcc88-1851-483e-a70d-e726c4162ae1
---
apiVersion: v1
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T16:41:05Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-ytsqgbdRyLWS7DumiF2q0AjfnqAauXRCcgR04AXyDG0-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:applyset.kubernetes.io/part-of: {}
        f:ownerReferences:
          .: {}
          k:{"uid":"77a16bee-f96e-47a4-95bf-68d63172cdd6"}: {}
    manager: database-operator
    operation: Update
    time: "2026-12-31T16:41:05Z"
  name: database-operator.77a16bee-f96e-47a4-95bf-68d63172cdd6
  namespace: databases
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Database
    name: swept
    uid: 77a16bee-f96e-47a4-95bf-68d63172cdd6
  uid: 04461491-4683-4613-9b52-dff3bb79f640
---
apiVersion: v1
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T16:41:05Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-TUo5uJX1Uc-vF_kYcMaayPhrvTl9tKUruMjnb3VGLj4-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:applyset.kubernetes.io/part-of: {}
        f:ownerReferences:
          .: {}
          k:{"uid":"d2a14ca9-0289-4c88-835d-fcdea6a51e09"}: {}
    manager: database-operator
    operation: Update
    time: "2026-12-31T16:41:05Z"
  name: database-operator.d2a14ca9-0289-4c88-835d-fcdea6a51e09
  namespace: databases
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Database
    name: orphaned
    uid: d2a14ca9-0289-4c88-835d-fcdea6a51e09
  uid: 48ceae7d-2f27-44e0-9749-664fb6b5f932
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:QkFBjv9-mZsCnFPsESUNoFvX
    kubetend.io/id: ConfigMap/default/mirror of af7b8e99-565b-4950-b254-f27f5c854849
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T16:40:58Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-ZEAP9sN46EgWyJJu4DgwTO2831nf7vcvqp_nfpOclF4-v1
    kubetend.io/on-parent-delete: delete
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
          f:kubetend.io/on-parent-delete: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T16:40:58Z"
  name: mirror
  namespace: default
  uid: 0e59aae4-ec49-41a6-af36-b6d2c0bcbabe
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:YRW9zUZsOfj6whVzyY7DbgJs
    kubetend.io/id: ConfigMap/default/orphaned of d2a14ca9-0289-4c88-835d-fcdea6a51e09
    kubetend.io/source: Database.example.com/databases/orphaned
  creationTimestamp: "2026-12-31T16:41:05Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-TUo5uJX1Uc-vF_kYcMaayPhrvTl9tKUruMjnb3VGLj4-v1
    kubetend.io/on-parent-delete: delete
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
          f:kubetend.io/on-parent-delete: {}
    manager: database-operator
    operation: Apply
    time: "2026-12-31T16:41:05Z"
  name: orphaned
  namespace: default
  uid: 2080be22-1303-4baf-9833-97fb480581a6
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:TDfRF5jdPyG9dkIlfoQ-DySL
    kubetend.io/id: ConfigMap/default/swept of 77a16bee-f96e-47a4-95bf-68d63172cdd6
    kubetend.io/source: Database.example.com/databases/swept
  creationTimestamp: "2026-12-31T16:41:05Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-ytsqgbdRyLWS7DumiF2q0AjfnqAauXRCcgR04AXyDG0-v1
    kubetend.io/on-parent-delete: delete
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
          f:kubetend.io/on-parent-delete: {}
    manager: database-operator
    operation: Apply
    time: "2026-12-31T16:41:05Z"
  name: swept
  namespace: default
  uid: 5ef7b8ac-b2be-4ef4-af77-08398cbc46a8
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:0thqjaAVU3xqQEm-6SYaveC4
    kubetend.io/id: ConfigMap/depot/stock
    kubetend.io/source: elsewhere.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: stock
  namespace: depot
  uid: a0d5447b-6404-4230-9a21-57722347c836
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:TV4-I6LZkrOHwkj-DxIsNSxR
    kubetend.io/id: ConfigMap/dot/settings
    kubetend.io/source: settings.yaml
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-tu5dJRuvQqYPC_iypgq3bxZw_iDfALmqVyJu2vIUpG4-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.dot
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: settings
  namespace: dot
  uid: 291fa3e3-860d-49c5-8f8f-49e3f0d830dc
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:01Z","changes":{"created":1},"result":"applied"}]}'
  state: '{"roots":["project"],"revision":"r1","paths":[{"path":".","name":"project"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/id: applyset-tu5dJRuvQqYPC_iypgq3bxZw_iDfALmqVyJu2vIUpG4-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.dot
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: tend.dot
  namespace: dot
  uid: d0f42f6c-4000-4f43-86f4-3680d66fa4d5
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:_9kJYMCLV1SciZYBaNdOInjd
    kubetend.io/id: ConfigMap/finalizing/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T16:41:00Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-fsdq5h1UYYgOUS840zht7kxIzyGTYpYUNgvBYYAfUGI-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.finalizing
    operation: Apply
    time: "2026-12-31T16:41:00Z"
  name: stays
  namespace: finalizing
  uid: 645a44ac-21fd-4d25-953c-13fc11e3f16b
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:00Z","changes":{"created":4},"result":"applied"}]}'
  state: '{"roots":["finalizing"],"revision":"r1","paths":[{"path":"finalizing","git":true}],"held":{"data":["17a0f61f-939f-4a19-8157-4dc93a9bf497","3512f227-81f8-41e2-87b5-12c110d31680"],"finalizing":["e2cd894c-9556-4dce-b369-d524c2260b14"]},"waiting":{"17a0f61f-939f-4a19-8157-4dc93a9bf497":{"batch":1},"e2cd894c-9556-4dce-b369-d524c2260b14":{"approval":"allowed","batch":1}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,CustomResourceDefinition.apiextensions.k8s.io,Deployment.apps,Gadget.example.com
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:00Z"
  labels:
    applyset.kubernetes.io/id: applyset-fsdq5h1UYYgOUS840zht7kxIzyGTYpYUNgvBYYAfUGI-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.finalizing
    operation: Apply
    time: "2026-12-31T16:41:00Z"
  name: tend.finalizing
  namespace: finalizing
  uid: 5372b638-4460-49a3-b64a-3147fa6d3c68
---
apiVersion: v1
data:
  v: edited
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:v8poEa7MdLTJx45xAJvALSmV
    kubetend.io/id: ConfigMap/frozen/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T16:40:55Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-9xBviwI9Gx7AQvbZyh7sYM9I_xjGdiKgJKyHJg_qd1w-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.frozen
    operation: Apply
    time: "2026-12-31T16:40:55Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T16:40:56Z"
  name: stays
  namespace: frozen
  uid: ab7c22cf-b583-4c1f-b706-95499a535f62
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:40:55Z","changes":{"created":1},"result":"applied"}]}'
  state: '{"roots":["frozen"],"revision":"r1","paths":[{"path":"frozen","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:40:55Z"
  labels:
    applyset.kubernetes.io/id: applyset-9xBviwI9Gx7AQvbZyh7sYM9I_xjGdiKgJKyHJg_qd1w-v1
    kubetend.io/pause: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.frozen
    operation: Apply
    time: "2026-12-31T16:40:55Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kubetend.io/pause: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:40:56Z"
  name: tend.frozen
  namespace: frozen
  uid: 0cd76642-a2e9-4cdc-ad7a-26939acc1bbd
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:Dpgz2qJjwpNkuRSuHVOvnrdz
    kubetend.io/id: ConfigMap/giver/forgotten
    kubetend.io/source: gifts.yaml
    kubetend.io/wanted-by: taker/taker 2026-12-31T16:41:02Z
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-J4StG7PUtICmjC9MYvW8NEeKELlbjnmhCf1g2XQ5ELs-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.giver
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/wanted-by: {}
    manager: tend.taker
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: forgotten
  namespace: giver
  uid: b7cbdaf7-adb2-4ef9-aa34-0aa081838dd6
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:9eByL-biMoQ6yUgp8fX6cnXS
    kubetend.io/id: ConfigMap/giver/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-J4StG7PUtICmjC9MYvW8NEeKELlbjnmhCf1g2XQ5ELs-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.giver
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: stays
  namespace: giver
  uid: 896d2f77-c84b-4b87-b08b-11c4d16f71a5
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:02Z","changes":{"created":3},"result":"applied"}]}'
  state: '{"roots":["giver"],"revision":"r1","paths":[{"path":"giver","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/id: applyset-J4StG7PUtICmjC9MYvW8NEeKELlbjnmhCf1g2XQ5ELs-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.giver
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: tend.giver
  namespace: giver
  uid: 0a2ca920-1a4d-4624-8f5e-3f49dab5f400
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:HW9ue9ztQwT9g7JhTAKqgTkr
    kubetend.io/id: ConfigMap/giver/wanted
    kubetend.io/source: gifts.yaml
    kubetend.io/wanted-by: taker/taker 2026-12-31T16:41:02Z
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-J4StG7PUtICmjC9MYvW8NEeKELlbjnmhCf1g2XQ5ELs-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.giver
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/wanted-by: {}
    manager: tend.taker
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: wanted
  namespace: giver
  uid: e1e5a851-c108-4573-8883-2364c13d48c0
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:40:55Z","changes":{"created":2},"result":"applied"}]}'
  state: '{"roots":["gone"],"revision":"r1","paths":[{"path":"gone","git":true}],"held":{"data":["51490230-a9c3-4d39-9049-b7bd4297dbf5"]},"deleted":true}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,PersistentVolumeClaim
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:40:55Z"
  labels:
    applyset.kubernetes.io/id: applyset-jpcnTeXLIUNSw_9pqNHpkolfi7cfO52mpXEruTheblo-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.gone
    operation: Apply
    time: "2026-12-31T16:40:56Z"
  name: tend.gone
  namespace: gone
  uid: ee360b92-ff98-4b7e-9d39-ddce30c48677
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:40:59Z","changes":{"created":2},"result":"failed","cause":"hooks.yaml:11:
    Job hooked/failed: this post-install hook has failed; mend it, or tend rerun hooked
    Job/failed runs it again, or with --done accepts it as completed"}]}'
  state: '{"roots":["hooked"],"revision":"r1","paths":[{"path":"hooked","git":true}],"ran":{"Job.batch/hooked/completed":{"hash":"286ff507b9ff62508375493b","source":"hooks.yaml","phase":"post","install":true},"Job.batch/hooked/failed":{"hash":"286ff507b9ff62508375493b","source":"hooks.yaml","state":"failed","phase":"post","install":true}},"errors":[{"source":"hooks.yaml","line":11,"message":"Job
    hooked/failed: this post-install hook has failed; mend it, or tend rerun hooked
    Job/failed runs it again, or with --done accepts it as completed"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: Job.batch
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    applyset.kubernetes.io/id: applyset-3RK3upCcU_HNWF30FLJpUdwoN_qAESTuzbaSe680CTA-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.hooked
    operation: Apply
    time: "2026-12-31T16:40:59Z"
  name: tend.hooked
  namespace: hooked
  uid: 55fdd08a-bb37-4a5c-ba04-1279bcd7b190
---
apiVersion: v1
data:
  colour: red
  login: 6051cd00336a08b9b744bcd07502ff6c2ea17e235340902c948db5d557cd4e73
  release: 1 install
  since: "1798735266"
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/chart: installed/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:0Ab4tKX2ypEVZ3w2D_TMSaf4
    kubetend.io/id: ConfigMap/installed/settings
    kubetend.io/sensitive: /data/login
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T16:41:06Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-1zMkvUpn48jgKAZNTf8W_D_AUmso2cMd2HBGgdIgx2M-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:colour: {}
        f:login: {}
        f:release: {}
        f:since: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/chart: {}
          f:kubetend.io/file: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/sensitive: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.installed
    operation: Apply
    time: "2026-12-31T16:41:06Z"
  name: settings
  namespace: installed
  uid: e3670420-20c1-4994-920e-a52e74d387c1
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","charts":{"installed/app":"1.0.0"},"time":"2026-12-31T16:41:06Z","changes":{"created":7},"result":"applied"}]}'
  state: '{"roots":["installed"],"revision":"r1","paths":[{"path":"installed","git":true}],"ran":{"Job.batch/installed/migrate":{"hash":"1-1798735266","source":"app.yaml","phase":"pre","install":true},"Job.batch/installed/seed":{"hash":"1-1798735266","source":"app.yaml","phase":"post","install":true},"ServiceAccount/installed/migrate":{"hash":"1-1798735266","source":"app.yaml","phase":"pre","install":true}},"charts":{"installed/app":{"name":"app","version":"1.0.0","source":"app.yaml","revision":1,"since":"2026-12-31T16:41:06Z","install":true,"succeeded":true}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,Job.batch,PersistentVolumeClaim,Secret,ServiceAccount
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T16:41:06Z"
  labels:
    applyset.kubernetes.io/id: applyset-1zMkvUpn48jgKAZNTf8W_D_AUmso2cMd2HBGgdIgx2M-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.installed
    operation: Apply
    time: "2026-12-31T16:41:06Z"
  name: tend.installed
  namespace: installed
  uid: 39d6c5b4-4cfa-4e65-8fc4-3612059476fe
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:40:59Z","changes":{"created":5},"result":"applied"}]}'
  state: '{"roots":["jobs"],"revision":"r1","paths":[{"path":"jobs","git":true}],"ran":{"Job.batch/jobs/accepted":{"hash":"","source":"jobs.yaml","uid":"a8e7891c-0dbd-405c-a81a-6a79ef25f2fa"},"Job.batch/jobs/completed":{"hash":"1:fxgM4bVtAG2C7uYzJ9SZv_lP","source":"jobs.yaml"},"Job.batch/jobs/due":{"hash":"1:9BF45X0pfsCYu9P467cmK4SR","source":"jobs.yaml","state":"due","uid":"de1714b2-1f13-44bd-8134-67ad0259e371"},"Job.batch/jobs/failed":{"hash":"1:i46u5U8dxrFPLxo6A-juZFlO","source":"jobs.yaml","state":"failed"},"Job.batch/jobs/unseen":{"hash":"1:7TbqkgPEF1NdvxRs0MLHWfX8","source":"jobs.yaml","state":"started"}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: Job.batch
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    applyset.kubernetes.io/id: applyset-AkXyv-4GkBOVEfmrg8dFkJiYiiV0Ai1A8LMm1-HX9ms-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.jobs
    operation: Apply
    time: "2026-12-31T16:40:59Z"
  name: tend.jobs
  namespace: jobs
  uid: ca5d9405-f4c9-4eb1-af95-69ff73a97e4e
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:EHfbFAVEMXFuWTj7w-5Y-5Qp
    kubetend.io/id: ConfigMap/joined/db-1
    kubetend.io/source: '-'
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-lw9ydgGMvUHj9p2FSpgGeInleBfS32nJIgiFS_Wpslk-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.joined
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: db-1
  namespace: joined
  uid: a76b39b6-2ba5-4aa1-8828-bd22d6c71042
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:aPL8jAJ6fMsYq0mZeEVUetrn
    kubetend.io/id: ConfigMap/joined/db-2
    kubetend.io/source: '-'
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-lw9ydgGMvUHj9p2FSpgGeInleBfS32nJIgiFS_Wpslk-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.joined
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: db-2
  namespace: joined
  uid: fe85cbb8-49e5-4d9a-a82b-3ecd84780581
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:QIr5Qc6SHHOUgoctyi0qpdTJ
    kubetend.io/id: ConfigMap/joined/plain-1
    kubetend.io/source: '-'
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-lw9ydgGMvUHj9p2FSpgGeInleBfS32nJIgiFS_Wpslk-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.joined
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: plain-1
  namespace: joined
  uid: e40e7873-05a1-439c-a9ad-ab44e2c948de
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:gMVMNzDTUlPDoJPDB1QdT3Ny
    kubetend.io/id: ConfigMap/joined/plain-2
    kubetend.io/source: '-'
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-lw9ydgGMvUHj9p2FSpgGeInleBfS32nJIgiFS_Wpslk-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.joined
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: plain-2
  namespace: joined
  uid: 4b3cd3ab-338a-4d6c-a1f4-48c7e5737249
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:L8d5uzhQVxp-LyWuD44LOfnf
    kubetend.io/id: ConfigMap/joined/plain-3
    kubetend.io/source: '-'
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-lw9ydgGMvUHj9p2FSpgGeInleBfS32nJIgiFS_Wpslk-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.joined
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: plain-3
  namespace: joined
  uid: 93ae4f62-b65e-4d4d-b3e4-9aeb8ad11ea6
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:_9OffP-VQwU2Cq5aaVNA8GSJ
    kubetend.io/id: ConfigMap/joined/plain-4
    kubetend.io/source: '-'
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-lw9ydgGMvUHj9p2FSpgGeInleBfS32nJIgiFS_Wpslk-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.joined
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: plain-4
  namespace: joined
  uid: 61a2ef27-2a80-451f-909e-5bb9a18fffc3
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:IsLgaIHsCgcuUtTrC59Ruut7
    kubetend.io/id: ConfigMap/joined/plain-5
    kubetend.io/source: '-'
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-lw9ydgGMvUHj9p2FSpgGeInleBfS32nJIgiFS_Wpslk-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.joined
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: plain-5
  namespace: joined
  uid: 9c3a8258-2eda-492c-a11c-52daccb7c53f
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:02Z","changes":{"created":9},"result":"applied"}]}'
  state: '{"roots":["-"],"revision":"r1","endings":{"-":{"newline":true,"tail":[{"object":"ConfigMap/web-1","lines":7,"marks":"8naY5/lfUOS1YKBe12dlosim+mEl"},{"object":"ConfigMap/web-2","lines":7,"marks":"8naY6xX5xaXfrSKB12dlosim+mEl"},{"object":"ConfigMap/db-1","lines":7,"marks":"8naYKTSTTaB5WI5H12dlosim+mEl"},{"object":"ConfigMap/db-2","lines":7,"marks":"8naY57oH9B7RE1Qa12dlosim+mEl"}],"head":[{"object":"ConfigMap/plain-1"},{"object":"ConfigMap/plain-2"},{"object":"ConfigMap/plain-3"},{"object":"ConfigMap/plain-4"}],"parts":[{"newline":true,"tail":[{"object":"ConfigMap/plain-2","lines":7,"marks":"8naYd3y7BKoc6cSw12dlosim+mEl"},{"object":"ConfigMap/plain-3","lines":7,"marks":"8naYdS1Kyq0PJZ0W12dlosim+mEl"},{"object":"ConfigMap/plain-4","lines":7,"marks":"8naYY2iD78qfmcI712dlosim+mEl"},{"object":"ConfigMap/plain-5","lines":7,"marks":"8naYgO8xJ5fEM5kN12dlosim+mEl"}]},{"newline":true,"tail":[{"object":"ConfigMap/web-1","lines":7,"marks":"8naY5/lfUOS1YKBe12dlosim+mEl"},{"object":"ConfigMap/web-2","lines":7,"marks":"8naY6xX5xaXfrSKB12dlosim+mEl"}]},{"newline":true,"tail":[{"object":"ConfigMap/db-1","lines":7,"marks":"8naYKTSTTaB5WI5H12dlosim+mEl"},{"object":"ConfigMap/db-2","lines":7,"marks":"8naY57oH9B7RE1Qa12dlosim+mEl"}]}],"blanks":1}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/id: applyset-lw9ydgGMvUHj9p2FSpgGeInleBfS32nJIgiFS_Wpslk-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.joined
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: tend.joined
  namespace: joined
  uid: 5971e4bb-649f-4951-9d30-af233e93035b
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:tgL0Tv2kYCRiAlw22bgo9Vc5
    kubetend.io/id: ConfigMap/joined/web-1
    kubetend.io/source: '-'
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-lw9ydgGMvUHj9p2FSpgGeInleBfS32nJIgiFS_Wpslk-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.joined
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: web-1
  namespace: joined
  uid: dd00717c-c605-4ea5-918c-112e33290b89
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:XVeFgFpKX1il3YKdTzCLSizm
    kubetend.io/id: ConfigMap/joined/web-2
    kubetend.io/source: '-'
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-lw9ydgGMvUHj9p2FSpgGeInleBfS32nJIgiFS_Wpslk-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.joined
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: web-2
  namespace: joined
  uid: 45c4eda6-0841-4a66-b8df-0a9a06e9e534
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:40:59Z","result":"applying"}]}'
  state: '{"roots":["killed"],"revision":"r1","paths":[{"path":"killed","git":true}],"ran":{"Job.batch/killed/migrate":{"hash":"1:F6AArqz_bu0WOUMqTx0INSGE","source":"job.yaml","state":"creating","kept":1798735289}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: Job.batch
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    applyset.kubernetes.io/id: applyset-Eij3ksq-4qnHtMblO7Mgh_D7NhFhPmTbpwSpDKJAzCc-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.killed
    operation: Apply
    time: "2026-12-31T16:40:59Z"
  name: tend.killed
  namespace: killed
  uid: 7aca1f5a-90e5-4bae-b641-810554d3ac3a
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1","time":"2026-12-31T16:41:03Z","result":"failed","cause":"stdin:3:
    ConfigMap large/bad: kubetend.io/prune cannot be \"maybe\"; write \"never\" or
    \"confirm\" or \"always\", or remove it"}]}'
  state: '{"gzip":"H4sIAAAAAAAA/+zbwW7TWBhH8VeJ7hZ38JfEie1ZjUazZF6AduG0l46HxEZ22opBffdR0FSwCUU6Wczi6CchFYmLY/0F9B7xJU3jeJxT+z5dpZsiTfmxn/txSG2aQpIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZL0f5CKlIe7frifU/slXZ1+GPLTvh9yao/TQy7Ssev3qX3/JY27v/PtMbXp93H40N+/6z693XfHPF1Fs01FOv2aObXrIh266eOc2nR8+m13aP7ZjHN/eHP4Y5+eix+eUp895c0+/vzZU5qzp/T5w93PnbIsy7OnVNW8+3bKTZH+yt3duRe06+5+/DuVr3ycV54zPd88PxcpT9M4zV8fYh4fptuc2nT13ydI7apIhzzP3X3+/ojFvpvu8+kJ28XHh10+5uHul358+2l6GPLithuG8bjY5cV1OnSfd/k6/bp4mvrj6SeG/Jin67QYp8V1uj0dOB1evuz2T93n+ToVpy+nfBgf86I/fn1Rh36e++H+/JhOz/PyWor0mKe5H4fUpsfTTL/7YGffybcDgh6wpAes6AFrekBFD9jQA7b0gJoe0OAh8SniLQYeY+A1Bp5j4D0GHmTgRQaeZOBNLvEml/zPR7zJJd7kEm9yiTe5xJtc4k0u8SaXeJMrvMkV3uSK/6WNN7nCm1zhTa7wJld4kyu8yRXe5Bpvco03ucabXPN/SeJNrvEm13iTa7zJNd7kGm+ywpus8CYrvMkKb7Li397gTVZ4kxXeZIU3WeFNbvAmN3iTG7zJDd7kBm9yw7/nxpvc4E1u8CY3eJNbvMkt3uQWb3KLN7nFm9ziTW75RRDe5BZvcos3WeNN1niTNd5kjTdZ403WeJM13mTNbyfxJmu8yQZvssGbbPAmG7zJBm+ywZts8CYbvMmGX5lf4M6cX5qX/Na85NfmJb83L/nFeclvzkt+dV7yu/OSX56XfJ2XSDp8nReIOheoOhfIOhfoOhcIOxcoOxdIO7ztBI87wetO8LwTvO8EDzzBC0/wxBO88QSPPMErT/DME7zzBA89wUtP8NQTvPUEjz3Ba0/w3BO89wQPPsGLT/DkE7z5BI8+watP8OwTvPsEDz/By0/w9BO8/QSPP8HrT/D8E7z/BA9AwQtQ8AQUvAEFj0DBK1DwDBS8AwUPQcFLUPAUFLwFBY9BwWtQ8BwUvAcFD0LBi1DwJBS8CQWPQsGrUPAsFLwLBQ9DwctQ8DQUvA0Fj0PB61DwPBS8DwUPRMELUfBEFLwRBY9EwStR8EwUvBMFD0XBS1HwVBSvtaKbIh3GKb97+Z8/8fxvAAAA//+FS1sMjHYBAA=="}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T16:41:03Z"
  labels:
    applyset.kubernetes.io/id: applyset-jC6gyLS-SHEb4Lc09Wy_oqPKh8PmlsY5m_LE0Dwc2j4-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.large
    operation: Apply
    time: "2026-12-31T16:41:03Z"
  name: tend.large
  namespace: large
  uid: d9412ed5-ee0b-4e51-ac5a-aa3ded747a7d
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/file: ../base/settings.yaml
    kubetend.io/hash: 1:xpgVs8qNK6Lj0DehOsItCC9z
    kubetend.io/id: ConfigMap/layered/live-settings
    kubetend.io/source: overlay/kustomization.yaml
  creationTimestamp: "2026-12-31T16:41:00Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-ZZc-h0wyV7GB_VvPqXFrBendYTzdBdyLafu6wgUCEAo-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/file: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.layered
    operation: Apply
    time: "2026-12-31T16:41:00Z"
  name: live-settings
  namespace: layered
  uid: b5680165-3b2b-4813-ab2d-d8aa06e078cf
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:00Z","changes":{"created":1},"result":"applied"}]}'
  state: '{"roots":["layered"],"revision":"r1","paths":[{"path":"layered","git":true}],"bases":["layered/base"]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:00Z"
  labels:
    applyset.kubernetes.io/id: applyset-ZZc-h0wyV7GB_VvPqXFrBendYTzdBdyLafu6wgUCEAo-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.layered
    operation: Apply
    time: "2026-12-31T16:41:00Z"
  name: tend.layered
  namespace: layered
  uid: 22e5cf7a-752b-41cf-bd59-b00bc6e28d98
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:2dh7OSm4VXhPVlH4phJAex2Q
    kubetend.io/id: ConfigMap/leaving/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T16:41:06Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-i7vHQZzW7lDHIRpS19CrudWgWZzJPu2MNFXjFxAiPeM-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.leaving
    operation: Apply
    time: "2026-12-31T16:41:06Z"
  name: stays
  namespace: leaving
  uid: 52568023-9a6c-46f5-a686-2a72fec6e2b9
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","charts":{"leaving/app":"1.0.0"},"time":"2026-12-31T16:41:06Z","changes":{"created":9,"deleted":3},"result":"failed","cause":"app.yaml:
    Job leaving/sweep: this post-delete hook of the chart leaving/app has failed;
    have it run again with kubectl delete job -n leaving sweep --cascade=foreground,
    or skip the hooks with --no-hooks"}]}'
  state: '{"roots":["leaving"],"revision":"r1","paths":[{"path":"leaving","git":true}],"held":{"data":["15dc5dfc-6546-48a9-a788-3425d972eddf","4193bf69-f1ea-42ab-bc2f-5c1ea8d7389e","7cd0c6dc-bbed-44c0-b4e3-3612b740d8db"]},"ran":{"ServiceAccount/leaving/migrate":{"hash":"1-1798735266","source":"app.yaml","phase":"pre","install":true}},"errors":[{"source":"app.yaml","message":"Job
    leaving/sweep: this post-delete hook of the chart leaving/app has failed; have
    it run again with kubectl delete job -n leaving sweep --cascade=foreground, or
    skip the hooks with --no-hooks"}],"charts":{"leaving/app":{"name":"app","version":"1.0.0","source":"app.yaml","revision":1,"since":"2026-12-31T16:41:06Z","install":true,"succeeded":true}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,PersistentVolumeClaim,Secret
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T16:41:06Z"
  labels:
    applyset.kubernetes.io/id: applyset-i7vHQZzW7lDHIRpS19CrudWgWZzJPu2MNFXjFxAiPeM-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.leaving
    operation: Apply
    time: "2026-12-31T16:41:07Z"
  name: tend.leaving
  namespace: leaving
  uid: 85ab6cd7-973e-4159-bad8-4be2d2f96acf
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:_RpgdpnJ9EEjWymolZt54cR3
    kubetend.io/id: ConfigMap/moved/left
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:55Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-2VrYjujYkrSuPkiTO9sLwaCOQsHNq8wMS6eSzEmHgpU-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.moved
    operation: Apply
    time: "2026-12-31T16:40:55Z"
  name: left
  namespace: moved
  uid: acba3b07-ba0d-4ecd-bd15-f3d75c120753
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:Tn48HFAhePdF4oGF55GluC6O
    kubetend.io/id: ConfigMap/moved/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T16:40:55Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-2VrYjujYkrSuPkiTO9sLwaCOQsHNq8wMS6eSzEmHgpU-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.moved
    operation: Apply
    time: "2026-12-31T16:40:55Z"
  name: stays
  namespace: moved
  uid: fcd12614-72a3-4574-8390-ff8a4ad9e34d
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:40:56Z","result":"failed","cause":"left.yaml:
    ConfigMap moved/left: the paths are not those that the set was applied from; confirm
    the delete with tend prune"}]}'
  state: '{"roots":["moved"],"revision":"r1","paths":[{"path":"moved","git":true}],"newRoots":true,"held":{"roots":["acba3b07-ba0d-4ecd-bd15-f3d75c120753"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:40:55Z"
  labels:
    applyset.kubernetes.io/id: applyset-2VrYjujYkrSuPkiTO9sLwaCOQsHNq8wMS6eSzEmHgpU-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.moved
    operation: Apply
    time: "2026-12-31T16:40:56Z"
  name: tend.moved
  namespace: moved
  uid: 80eb3bf2-4846-4455-9dd1-d912d0425824
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:dhLNXelrT8lcG92DYHVfjUay
    kubetend.io/id: ConfigMap/pinned/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T16:41:08Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-HdK6Jm5LD9OW-RnFZBpfpOEuuzpV_lkOxTDVWCQN74w-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.pinned
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  name: stays
  namespace: pinned
  uid: 956eca2a-dc6b-4d30-adea-b59f2a5a5084
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"2222222222222222222222222222222222222222","time":"2026-12-31T16:41:08Z","result":"applied"},{"revision":"1111111111111111111111111111111111111111","time":"2026-12-31T16:41:08Z","changes":{"created":1},"result":"applied"}],"pin":{"revision":"1111111111111111111111111111111111111111","since":"2026-12-31T16:41:08Z"}}'
  state: '{"roots":["pinned"],"revision":"2222222222222222222222222222222222222222","paths":[{"path":"pinned","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T16:41:08Z"
  labels:
    applyset.kubernetes.io/id: applyset-HdK6Jm5LD9OW-RnFZBpfpOEuuzpV_lkOxTDVWCQN74w-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.pinned
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  name: tend.pinned
  namespace: pinned
  uid: 08de2dbc-f452-47fc-954a-041308f05ad6
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:wzrQy8TwL0gFNTKPqBg8a9k5
    kubetend.io/id: ConfigMap/piped/end-1
    kubetend.io/source: '-'
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-tUJMysbhPzSk_iCJ__ypWnjIYDdMd-M2sjz0JdITogc-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.piped
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: end-1
  namespace: piped
  uid: 452a898d-262e-47fd-86cd-2ad697698866
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:ApbrOFmK3M6v7UUjKGVZDv5u
    kubetend.io/id: ConfigMap/piped/end-2
    kubetend.io/source: '-'
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-tUJMysbhPzSk_iCJ__ypWnjIYDdMd-M2sjz0JdITogc-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.piped
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: end-2
  namespace: piped
  uid: 2b87d32f-5728-4bf8-991f-0a21e3a8a86b
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:hS-mn10QQs978JAmRI5Epc4O
    kubetend.io/id: ConfigMap/piped/end-3
    kubetend.io/source: '-'
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-tUJMysbhPzSk_iCJ__ypWnjIYDdMd-M2sjz0JdITogc-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.piped
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: end-3
  namespace: piped
  uid: 902598d6-3227-4df1-9cba-d7b842791dc2
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:69YeB6v-YFJrC6uGSiZJ0weO
    kubetend.io/id: ConfigMap/piped/end-4
    kubetend.io/source: '-'
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-tUJMysbhPzSk_iCJ__ypWnjIYDdMd-M2sjz0JdITogc-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.piped
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: end-4
  namespace: piped
  uid: 95bfc5fa-a5fa-4e10-81d2-48c014f9a181
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:ceSIi4wKEJy9eOnEZin2P5MF
    kubetend.io/id: ConfigMap/piped/stays
    kubetend.io/source: '-'
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-tUJMysbhPzSk_iCJ__ypWnjIYDdMd-M2sjz0JdITogc-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.piped
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: stays
  namespace: piped
  uid: 2a2876ed-dca9-49f7-9e9f-0f940d52549f
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:01Z","changes":{"created":5},"result":"failed","cause":"stdin:
    ConfigMap piped/end-1: the input may have been cut short; confirm the delete with
    tend prune"}]}'
  state: '{"roots":["-"],"revision":"r1","endings":{"-":{"newline":true,"tail":[{"object":"ConfigMap/end-1","lines":7,"marks":"8naYFbqsojmI449x12dlosim+mEl"},{"object":"ConfigMap/end-2","lines":7,"marks":"8naY4zzMuj5Z9QkV12dlosim+mEl"},{"object":"ConfigMap/end-3","lines":7,"marks":"8naYL5mObhVXKHqg12dlosim+mEl"},{"object":"ConfigMap/end-4","lines":7,"marks":"8naYymYYSECIju4a12dlosim+mEl"}],"head":[{"object":"ConfigMap/stays"},{"object":"ConfigMap/end-1"},{"object":"ConfigMap/end-2"},{"object":"ConfigMap/end-3"}]}},"held":{"cut":["2b87d32f-5728-4bf8-991f-0a21e3a8a86b","452a898d-262e-47fd-86cd-2ad697698866","902598d6-3227-4df1-9cba-d7b842791dc2","95bfc5fa-a5fa-4e10-81d2-48c014f9a181"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/id: applyset-tUJMysbhPzSk_iCJ__ypWnjIYDdMd-M2sjz0JdITogc-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.piped
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: tend.piped
  namespace: piped
  uid: 2cdc0a95-4379-44e7-90f7-df0a4a7cfe7b
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:LSGjNt0QXEhHgqAZG9XVJslX
    kubetend.io/id: ConfigMap/platform/extra
    kubetend.io/source: extra.yaml
  creationTimestamp: "2026-12-31T16:41:08Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-mDeDexdc43pGKqlKf7tTu-iCpFVfQW2sFXh76JUDYgE-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.web
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  name: extra
  namespace: platform
  uid: be63efd6-e903-4b6b-b2a5-d5aca76750ca
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:ADOtR5anOjTbpaAjxTAz7_C0
    kubetend.io/id: ConfigMap/platform/legacy
    kubetend.io/source: legacy.yaml
  creationTimestamp: "2026-12-31T16:41:08Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-W6bNlLHIbGZ70kfpuntbLDLFkB6HM1Cib84Cl3pwRXk-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.old
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  name: legacy
  namespace: platform
  uid: d0b5dd6d-b197-405b-b931-40edd88c5c84
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:3qzxRgQ3feQQC1WiT6OQYof0
    kubetend.io/id: ConfigMap/platform/notes
    kubetend.io/source: notes.yaml
  creationTimestamp: "2026-12-31T16:41:08Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-n_b90n6q6GcbAeJshCH8oow4XF1k57O8AYTDM55FQBc-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.flaky
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  name: notes
  namespace: platform
  uid: 5661afbd-e54c-4964-a6b2-5a0807fe035f
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:09kfDNX3KG_xmTES-XD0geKQ
    kubetend.io/id: ConfigMap/platform/page
    kubetend.io/source: page.yaml
  creationTimestamp: "2026-12-31T16:41:08Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-mDeDexdc43pGKqlKf7tTu-iCpFVfQW2sFXh76JUDYgE-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.web
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  name: page
  namespace: platform
  uid: ac63ce41-9882-40b6-ab0c-3f4cccd3a5f7
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:gPWZZUMdLTqBjkNKls2gkK__
    kubetend.io/id: ConfigMap/platform/settings
    kubetend.io/source: settings.yaml
  creationTimestamp: "2026-12-31T16:41:08Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-pi2wzKeaSrdvu0reoNiZml6u9l8MnHyyDqGl49fXQLE-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.base
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  name: settings
  namespace: platform
  uid: ee108f5a-0176-4aef-909c-7e73da759972
---
apiVersion: v1
data:
  state: '{"roots":["base"],"project":"platform/platform","paths":[{"path":"platform/base","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T16:41:08Z"
  labels:
    applyset.kubernetes.io/id: applyset-pi2wzKeaSrdvu0reoNiZml6u9l8MnHyyDqGl49fXQLE-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.base
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  name: tend.base
  namespace: platform
  uid: baea3f25-80a5-4f42-88f4-6eab49ef1f33
---
apiVersion: v1
data:
  state: '{"roots":["flaky"],"project":"platform/platform","paths":[{"path":"platform/flaky","git":true}],"errors":[{"source":"broken.yaml","line":1,"message":"invalid
    YAML: did not find expected node content; check the indentation and the quotes
    here"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T16:41:08Z"
  labels:
    applyset.kubernetes.io/id: applyset-n_b90n6q6GcbAeJshCH8oow4XF1k57O8AYTDM55FQBc-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.flaky
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  name: tend.flaky
  namespace: platform
  uid: ec72e50c-854b-4c23-9237-02f366b6fbe9
---
apiVersion: v1
data:
  state: '{"roots":["old"],"project":"platform/platform","left":true,"epochs":{"d0b5dd6d-b197-405b-b931-40edd88c5c84":1},"paths":[{"path":"platform/old","git":true}],"held":{"unread":["d0b5dd6d-b197-405b-b931-40edd88c5c84"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T16:41:08Z"
  labels:
    applyset.kubernetes.io/id: applyset-W6bNlLHIbGZ70kfpuntbLDLFkB6HM1Cib84Cl3pwRXk-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.old
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  name: tend.old
  namespace: platform
  uid: e70c62cf-d223-4085-9930-39dffbed58b2
---
apiVersion: v1
data:
  state: '{"revision":"r2","ended":true,"epoch":1,"apps":[{"name":"base","namespace":"platform","phase":"applied","applied":"4813ee7ad6eaaad3","ready":true},{"name":"flaky","namespace":"platform","unreadableSince":1,"phase":"failed","cause":"broken.yaml:1:
    invalid YAML: did not find expected node content; check the indentation and the
    quotes here","applied":"dc22f43335ca9bc6"},{"name":"old","namespace":"platform","left":true},{"name":"web","namespace":"platform","after":["base"],"phase":"applied","applied":"922187fe3a61fc78"}],"history":[{"revision":"r2","time":"2026-12-31T16:41:08Z","result":"failed","cause":"the
    app flaky: broken.yaml:1: invalid YAML: did not find expected node content; check
    the indentation and the quotes here"},{"revision":"r1","time":"2026-12-31T16:41:08Z","changes":{"created":5},"result":"applied"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T16:41:08Z"
  labels:
    kubetend.io/project: platform
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:kubetend.io/project: {}
    manager: tend
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  name: tend.project.platform
  namespace: platform
  uid: 04cfbd85-23ac-4068-acca-0a0d92d3b496
---
apiVersion: v1
data:
  state: '{"roots":["web"],"project":"platform/platform","epochs":{"be63efd6-e903-4b6b-b2a5-d5aca76750ca":1},"paths":[{"path":"platform/web","git":true}],"held":{"unread":["be63efd6-e903-4b6b-b2a5-d5aca76750ca"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T16:41:08Z"
  labels:
    applyset.kubernetes.io/id: applyset-mDeDexdc43pGKqlKf7tTu-iCpFVfQW2sFXh76JUDYgE-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.web
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  name: tend.web
  namespace: platform
  uid: 84fca255-1067-4a75-94e6-817fcf2cbac8
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:01Z","changes":{"created":5},"result":"applied"}]}'
  state: '{"roots":["rendered"],"revision":"r1","paths":[{"path":"rendered","git":true}],"fileEndings":{"chart.yaml":{"newline":true,"tail":[{"object":"ConfigMap/web-2","lines":7,"marks":"8naY6xX5xaXfrSKB12dlosim+mEl"},{"object":"ConfigMap/web-3","lines":7,"marks":"8naYcgCAHsYryt6L12dlosim+mEl"},{"object":"ConfigMap/web-4","lines":7,"marks":"8naYBAIH3yWTRPwp12dlosim+mEl"},{"object":"ConfigMap/web-5","lines":7,"marks":"8naY72Wuj6NXLfHn12dlosim+mEl"}]}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/id: applyset-63Vw8WCMZkRQwT_G46im2GgAkPMJT6g9BFD0goScl_o-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.rendered
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: tend.rendered
  namespace: rendered
  uid: 728fed73-f9cb-43b6-9a64-6e1fe46470b0
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:wePlay94BP16uQvZ4kOdUurx
    kubetend.io/id: ConfigMap/rendered/web-1
    kubetend.io/source: chart.yaml
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-63Vw8WCMZkRQwT_G46im2GgAkPMJT6g9BFD0goScl_o-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.rendered
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: web-1
  namespace: rendered
  uid: 312f291c-c8fc-46a2-945b-2dad9d475b68
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:0vMUBx5MoUpnV9NgupvZNTEs
    kubetend.io/id: ConfigMap/rendered/web-2
    kubetend.io/source: chart.yaml
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-63Vw8WCMZkRQwT_G46im2GgAkPMJT6g9BFD0goScl_o-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.rendered
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: web-2
  namespace: rendered
  uid: 043c67ba-7302-4400-9ac8-2f5b493d463c
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:np5vHqen4eor4DvFYlmKb7fr
    kubetend.io/id: ConfigMap/rendered/web-3
    kubetend.io/source: chart.yaml
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-63Vw8WCMZkRQwT_G46im2GgAkPMJT6g9BFD0goScl_o-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.rendered
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: web-3
  namespace: rendered
  uid: 18b7d937-e291-4c90-bf96-bc711cd1b43c
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:opfTcr95anX4NY9QFeY5tPIk
    kubetend.io/id: ConfigMap/rendered/web-4
    kubetend.io/source: chart.yaml
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-63Vw8WCMZkRQwT_G46im2GgAkPMJT6g9BFD0goScl_o-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.rendered
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: web-4
  namespace: rendered
  uid: a934a1ba-ed61-446e-bae8-686f542ce606
---
apiVersion: v1
data:
  last: line
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:xXl0SwW-NBrERDONQkj79J0S
    kubetend.io/id: ConfigMap/rendered/web-5
    kubetend.io/source: chart.yaml
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-63Vw8WCMZkRQwT_G46im2GgAkPMJT6g9BFD0goScl_o-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:last: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.rendered
    operation: Apply
    time: "2026-12-31T16:41:01Z"
  name: web-5
  namespace: rendered
  uid: b923aebe-45d9-4baf-bca8-8755d532334c
---
apiVersion: v1
data:
  other: theirs
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/overwritten: '{"f:data":{"f:v":{}}}'
    kubetend.io/shared: "true"
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    kubetend.io/prune: never
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/overwritten: {}
          f:kubetend.io/shared: {}
        f:labels:
          f:kubetend.io/prune: {}
    manager: tend.shared
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:other: {}
    manager: installer
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: left
  namespace: shared
  uid: b874fb70-ce45-4cee-9d67-3e06d37cf0aa
---
apiVersion: v1
data:
  added: declared
  other: theirs
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:7TzFYk4sHWG3gd3EYZhFCagy
    kubetend.io/id: ConfigMap/shared/part
    kubetend.io/overwritten: '{"f:data":{"f:v":{}}}'
    kubetend.io/shared: "true"
    kubetend.io/source: part.yaml
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-Z_cgcBqiEmlt_fuHnenWXV1dGUuXsU6dgiJCnCVk3vQ-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:added: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/overwritten: {}
          f:kubetend.io/shared: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.shared
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:other: {}
    manager: installer
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: part
  namespace: shared
  uid: e83fc714-f245-4ad4-a090-abb29529df92
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:kGe1muH9nAieAQpQloNoYRbX
    kubetend.io/id: ConfigMap/shared/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-Z_cgcBqiEmlt_fuHnenWXV1dGUuXsU6dgiJCnCVk3vQ-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.shared
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: stays
  namespace: shared
  uid: a42ad168-ed0a-482c-8525-6fa481b6da21
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:02Z","changes":{"created":1,"changed":2},"result":"applied"}]}'
  state: '{"roots":["shared"],"revision":"r1","paths":[{"path":"shared","git":true}],"released":["ConfigMap/shared/left"]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/id: applyset-Z_cgcBqiEmlt_fuHnenWXV1dGUuXsU6dgiJCnCVk3vQ-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.shared
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: tend.shared
  namespace: shared
  uid: f56dbf19-d59c-473d-85a3-538893346dca
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:3UAMjXExPzx5cKO2Nqm4QpXw
    kubetend.io/id: ConfigMap/shop/settings
    kubetend.io/source: base.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          .: {}
          f:applyset.kubernetes.io/part-of: {}
    manager: copier
    operation: Update
    time: "2026-12-31T16:40:54Z"
  name: copy
  namespace: shop
  uid: 49d117ef-8580-4219-983b-18314fc10e85
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:OzTTlXzslEb6wm9DvgFlIvjy
    kubetend.io/id: ConfigMap/shop/keepsake
    kubetend.io/source: controls.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
    kubetend.io/prune: never
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
          f:kubetend.io/prune: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: keepsake
  namespace: shop
  uid: e3c52277-b6e0-4e7f-9cd1-70636ae836ff
---
apiVersion: v1
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:applyset.kubernetes.io/part-of: {}
    manager: copier
    operation: Update
    time: "2026-12-31T16:40:54Z"
  name: labelled
  namespace: shop
  uid: 8e2db4c8-51fc-43d9-aea5-5d37d5133711
---
apiVersion: v1
data:
  v: edited
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:20c6OeVb4sZmd0mJVqmLlTo_
    kubetend.io/id: ConfigMap/shop/paused
    kubetend.io/source: controls.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
    kubetend.io/pause: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T16:40:54Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kubetend.io/pause: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:40:54Z"
  name: paused
  namespace: shop
  uid: 4647c9ec-7a0e-4a7d-b352-bdeca25b80aa
---
apiVersion: v1
data:
  v: edited
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:4ZIPmBpPzbtgbpr-hD6tjH2u
    kubetend.io/id: ConfigMap/shop/seed
    kubetend.io/mode: create-only
    kubetend.io/source: controls.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/mode: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T16:40:54Z"
  name: seed
  namespace: shop
  uid: 1516baa0-6e6c-44df-b335-08a8a80d36a4
---
apiVersion: v1
data:
  added: by hand
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:3UAMjXExPzx5cKO2Nqm4QpXw
    kubetend.io/id: ConfigMap/shop/settings
    kubetend.io/source: base.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:added: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T16:40:54Z"
  name: settings
  namespace: shop
  uid: 0570de89-85ab-4024-a9d9-b9c6766e07b2
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:40:54Z","changes":{"created":19},"result":"applied"}]}'
  state: '{"roots":["shop"],"revision":"r1","paths":[{"path":"shop","git":true}],"held":{"data":["33322c2c-2512-4450-a23a-ea9b3e8e0bc1"],"needed":["fa9ee956-c32b-4caa-8179-128bcba94b4c"]},"released":["ConfigMap/archive/ledger"],"ran":{"Job.batch/shop/migrate":{"hash":"1:Ojx-1vMWUAXzUTdSzvnq5Zm_","source":"migrate.yaml"}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: depot
    applyset.kubernetes.io/contains-group-kinds: ClusterRole.rbac.authorization.k8s.io,ConfigMap,CustomResourceDefinition.apiextensions.k8s.io,Deployment.apps,Job.batch,Namespace,PersistentVolumeClaim,Secret,Service,Widget.example.com
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/id: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: tend.shop
  namespace: shop
  uid: 0a0dbd83-ceb8-4248-baf1-26d741dcfa46
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:ANHTIln5pYjKSrtQyYD3_drF
    kubetend.io/id: ConfigMap/single/settings
    kubetend.io/source: release-1.yaml
  creationTimestamp: "2026-12-31T16:41:00Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-JKGv60zKvreyWSebgm07HakrfJU1NPh_kZRribv4mZo-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.single
    operation: Apply
    time: "2026-12-31T16:41:00Z"
  name: settings
  namespace: single
  uid: 4db294f2-855a-4d06-8174-dfbf4aab8d5e
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:00Z","changes":{"created":1},"result":"applied"}]}'
  state: '{"roots":["release-1.yaml"],"revision":"r1","paths":[{"path":"single/release-1.yaml","git":true,"file":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:00Z"
  labels:
    applyset.kubernetes.io/id: applyset-JKGv60zKvreyWSebgm07HakrfJU1NPh_kZRribv4mZo-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.single
    operation: Apply
    time: "2026-12-31T16:41:00Z"
  name: tend.single
  namespace: single
  uid: 89b631e2-5c2f-4cdb-87ed-0c498f44ff58
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:eypBIhuamvz3FfY7Ze2uwRR2
    kubetend.io/id: ConfigMap/sites/settings of af7b8e99-565b-4950-b254-f27f5c854849
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-ZEAP9sN46EgWyJJu4DgwTO2831nf7vcvqp_nfpOclF4-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          .: {}
          f:applyset.kubernetes.io/part-of: {}
    manager: copier
    operation: Update
    time: "2026-12-31T16:40:59Z"
  name: copy
  namespace: sites
  uid: 281afb11-3f6c-41af-ae6c-fc9c34396dcd
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:8UMh98qwfUuAnQ6QPuIVvUvf
    kubetend.io/id: ConfigMap/sites/keepsake of af7b8e99-565b-4950-b254-f27f5c854849
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T16:40:58Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-ZEAP9sN46EgWyJJu4DgwTO2831nf7vcvqp_nfpOclF4-v1
    kubetend.io/prune: never
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
          f:kubetend.io/prune: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T16:40:58Z"
  name: keepsake
  namespace: sites
  uid: 231c51fe-6e8c-4788-ba8f-ddabaf9535a0
---
apiVersion: v1
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-ZEAP9sN46EgWyJJu4DgwTO2831nf7vcvqp_nfpOclF4-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:applyset.kubernetes.io/part-of: {}
    manager: copier
    operation: Update
    time: "2026-12-31T16:40:59Z"
  name: labelled
  namespace: sites
  uid: 25b7831f-3a1c-4909-8740-629f5f65f22d
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:eypBIhuamvz3FfY7Ze2uwRR2
    kubetend.io/id: ConfigMap/sites/settings of af7b8e99-565b-4950-b254-f27f5c854849
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T16:40:58Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-ZEAP9sN46EgWyJJu4DgwTO2831nf7vcvqp_nfpOclF4-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
        f:ownerReferences:
          k:{"uid":"af7b8e99-565b-4950-b254-f27f5c854849"}: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T16:40:58Z"
  name: settings
  namespace: sites
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Site
    name: home
    uid: af7b8e99-565b-4950-b254-f27f5c854849
  uid: 6307231b-f7fb-486e-87d0-01d23b308e7d
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/released: ConfigMap/sites/souvenir of applyset-ZEAP9sN46EgWyJJu4DgwTO2831nf7vcvqp_nfpOclF4-v1
  creationTimestamp: "2026-12-31T16:40:58Z"
  labels:
    kubetend.io/prune: never
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:labels:
          f:kubetend.io/prune: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T16:40:58Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/released: {}
    manager: site-operator
    operation: Update
    time: "2026-12-31T16:40:58Z"
  name: souvenir
  namespace: sites
  uid: 0ec45bd3-c2ef-4cda-90cb-9a60e57b174e
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:BR8YSb7OzfWOqKiG00vuCZbw
    kubetend.io/id: ConfigMap/skipping/copied
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-TGqAbniYk0sziu6TMu9s-c7iWZmgj128eCK2p_-KSMU-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.skipping
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: copied
  namespace: skipping
  uid: 19c8d1b2-6c4e-41ae-9ca8-feb6d4b81793
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:tfR0Lc_ssvEelPc7F1cLZblH
    kubetend.io/id: ConfigMap/skipping/moved
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-TGqAbniYk0sziu6TMu9s-c7iWZmgj128eCK2p_-KSMU-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.skipping
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: moved
  namespace: skipping
  uid: 0ec658d4-5199-40b0-9a88-a49507b79b40
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:69kbenVC9lX0zzKNN1i_4N7L
    kubetend.io/id: ConfigMap/skipping/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-TGqAbniYk0sziu6TMu9s-c7iWZmgj128eCK2p_-KSMU-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.skipping
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: stays
  namespace: skipping
  uid: 85d1c10a-b716-4f88-9ec4-5fa08e56577c
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:02Z","changes":{"created":3},"result":"applied"}]}'
  state: '{"roots":["skipping"],"revision":"r1","paths":[{"path":"skipping","git":true}],"skipped":["dnQfAIkx"]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/id: applyset-TGqAbniYk0sziu6TMu9s-c7iWZmgj128eCK2p_-KSMU-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.skipping
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: tend.skipping
  namespace: skipping
  uid: edb4bbbe-899b-47f3-9d04-a8896dc0c1f5
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:41:03Z","changes":{"created":1},"result":"failed","cause":"web.yaml:4:
    Service stuck/web: spec.clusterIP cannot change (spec.clusterIP: it has left the
    file, but the server keeps the old value, which a new object would not have);
    add the annotation kubetend.io/replace: on-immutable to recreate it"}]}'
  state: '{"roots":["stuck"],"revision":"r1","paths":[{"path":"stuck","git":true}],"errors":[{"source":"web.yaml","line":4,"message":"Service
    stuck/web: spec.clusterIP cannot change (spec.clusterIP: it has left the file,
    but the server keeps the old value, which a new object would not have); add the
    annotation kubetend.io/replace: on-immutable to recreate it"}],"missing":[{"object":"ConfigMap/stuck/later","version":"v1","source":"web.yaml"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,Service
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:03Z"
  labels:
    applyset.kubernetes.io/id: applyset-xSH4Cnm4Szwv1wWh8fNeE_wPgYmlvKo48r8CMGRygl4-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.stuck
    operation: Apply
    time: "2026-12-31T16:41:03Z"
  name: tend.stuck
  namespace: stuck
  uid: 8396501b-6efa-4d91-901d-0a303c6e50d1
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:RhWpFLniy7F8-RR4T48SdWpK
    kubetend.io/id: ConfigMap/synced/settings
    kubetend.io/source: settings.yaml
  creationTimestamp: "2026-12-31T16:40:56Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-DilHm6134zvwCYZmBhedzHK_Kqqm0iXsALYRmEtXpEQ-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.synced
    operation: Apply
    time: "2026-12-31T16:40:56Z"
  name: settings
  namespace: synced
  uid: fea23bde-9af1-497b-a7d8-6aad32cf7594
---
apiVersion: v1
data:
  state: '{"roots":["synced"],"paths":[{"path":"synced","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,PersistentVolumeClaim,Secret
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:40:56Z"
  labels:
    applyset.kubernetes.io/id: applyset-DilHm6134zvwCYZmBhedzHK_Kqqm0iXsALYRmEtXpEQ-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.synced
    operation: Apply
    time: "2026-12-31T16:40:56Z"
  name: tend.synced
  namespace: synced
  uid: 3121efaf-dd0c-4edd-920d-c137656e9506
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:xvEJgs2hZpT8LBF9ZwqJMlti
    kubetend.io/id: ConfigMap/synced/web
    kubetend.io/source: apps/web.yaml
  creationTimestamp: "2026-12-31T16:40:56Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-DilHm6134zvwCYZmBhedzHK_Kqqm0iXsALYRmEtXpEQ-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.synced
    operation: Apply
    time: "2026-12-31T16:40:56Z"
  name: web
  namespace: synced
  uid: e853ff7e-2678-40f4-ab17-87318199f87b
---
apiVersion: v1
data:
  state: '{"roots":["taker"],"paths":[{"path":"taker","git":true}],"errors":[{"source":"gifts.yaml","line":1,"message":"ConfigMap
    giver/wanted: it belongs to the set giver of the namespace giver, which hands
    it over once it has left that set''s files"},{"source":"gifts.yaml","line":6,"message":"ConfigMap
    giver/forgotten: it belongs to the set giver of the namespace giver, which hands
    it over once it has left that set''s files"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: giver
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/id: applyset-EGcGG86M5c4K83xEqjVsrzoH8cSHg8DvXdHfPU3jLlU-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.taker
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: tend.taker
  namespace: taker
  uid: 2aa2bfea-8be0-494e-bcc5-e987d896feec
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:brrLdT-z1GEHq9yR0cOouq7w
    kubetend.io/id: ConfigMap/uninstalled/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T16:41:07Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-1SYeYeBKR3kx1mGdqmopUrm2MU6AxmBI562xQg7L1rA-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.uninstalled
    operation: Apply
    time: "2026-12-31T16:41:07Z"
  name: stays
  namespace: uninstalled
  uid: 0f025d5b-3027-4e18-adcf-23746ed2b4ef
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","charts":{"uninstalled/app":"1.0.0"},"time":"2026-12-31T16:41:07Z","changes":{"created":10,"deleted":3},"result":"applied"}]}'
  state: '{"roots":["uninstalled"],"revision":"r1","paths":[{"path":"uninstalled","git":true}],"held":{"data":["4b2cb352-1521-40f4-b74c-87f49e51ec9e","9c13f6a6-caae-41c8-9645-08df7d770357","b89ae3e2-4aa2-4cb3-8a8f-f43462fede19"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,PersistentVolumeClaim,Secret
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:41:07Z"
  labels:
    applyset.kubernetes.io/id: applyset-1SYeYeBKR3kx1mGdqmopUrm2MU6AxmBI562xQg7L1rA-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.uninstalled
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  name: tend.uninstalled
  namespace: uninstalled
  uid: 602808d6-883b-4d75-98e1-4cfa268d1eaf
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:yJ32DoZjZaldOTDpQk0Erfck
    kubetend.io/id: ConfigMap/used/confirmed
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-PU7dKgRN7jwhoeUYObjBZKvhxt3vKBQ_kVIdO7rTsU4-v1
    kubetend.io/prune: confirm
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
          f:kubetend.io/prune: {}
    manager: tend.used
    operation: Apply
    time: "2026-12-31T16:40:59Z"
  name: confirmed
  namespace: used
  uid: a42c61a6-b975-4a5c-95c2-e76f5ca00f6d
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:UHze7HEdO4totwyFdfJTtm-U
    kubetend.io/id: ConfigMap/used/left
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-PU7dKgRN7jwhoeUYObjBZKvhxt3vKBQ_kVIdO7rTsU4-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.used
    operation: Apply
    time: "2026-12-31T16:40:59Z"
  name: left
  namespace: used
  uid: b1a26c63-f841-4efb-b895-ce1e551681d0
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T16:40:59Z","changes":{"created":3},"result":"applied"}]}'
  state: '{"roots":["used"],"revision":"r1","paths":[{"path":"used","git":true}],"held":{"in-use":["a42c61a6-b975-4a5c-95c2-e76f5ca00f6d","b1a26c63-f841-4efb-b895-ce1e551681d0"]},"waiting":{"a42c61a6-b975-4a5c-95c2-e76f5ca00f6d":{"approval":"confirmed"},"b1a26c63-f841-4efb-b895-ce1e551681d0":{"approval":"allowed"}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,Deployment.apps
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    applyset.kubernetes.io/id: applyset-PU7dKgRN7jwhoeUYObjBZKvhxt3vKBQ_kVIdO7rTsU4-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:history: {}
        f:state: {}
      f:metadata:
        f:annotations:
          f:applyset.kubernetes.io/additional-namespaces: {}
          f:applyset.kubernetes.io/contains-group-kinds: {}
          f:applyset.kubernetes.io/tooling: {}
        f:labels:
          f:applyset.kubernetes.io/id: {}
    manager: tend.used
    operation: Apply
    time: "2026-12-31T16:41:00Z"
  name: tend.used
  namespace: used
  uid: 14617d04-5b3d-404b-820e-e362570f7682
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    crd.kubetend.io/installed: 68f8b6bf6e03d446
  creationTimestamp: "2026-12-31T16:40:56Z"
  generation: 1
  managedFields:
  - apiVersion: apiextensions.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:crd.kubetend.io/installed: {}
      f:spec:
        f:group: {}
        f:names:
          f:kind: {}
          f:plural: {}
        f:scope: {}
        f:versions: {}
    manager: tend
    operation: Apply
    time: "2026-12-31T16:40:56Z"
  - apiVersion: apiextensions.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:acceptedNames:
          f:kind: {}
          f:listKind: {}
          f:plural: {}
          f:singular: {}
        f:conditions:
          k:{"type":"Established"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"NamesAccepted"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
    manager: kube-apiserver
    operation: Update
    subresource: status
    time: "2026-12-31T16:40:56Z"
  name: addons.kubetend.io
  uid: c07a6809-abc0-4955-ae24-2c855ec40d3c
spec:
  conversion:
    strategy: None
  group: kubetend.io
  names:
    kind: Addon
    listKind: AddonList
    plural: addons
    singular: addon
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.set
      name: Set
      priority: 1
      type: string
    - jsonPath: .spec.source
      name: Source
      type: string
    - jsonPath: .status.objects
      name: Objects
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: State
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      type: string
    name: v1
    schema:
      openAPIV3Schema:
        description: 'One file of a set that tend sync keeps applied. It is only a
          view: editing or deleting it changes nothing else.'
        properties:
          spec:
            properties:
              checksum:
                description: The SHA-256 of the file. If the file holds a Secret,
                  it is that of its objects without the Secret's values. A file that
                  is not wholly applied has none.
                type: string
              set:
                description: The name of the set.
                type: string
              source:
                description: The path of the file, relative to the directory that
                  is synced.
                type: string
            type: object
          status:
            properties:
              conditions:
                description: Ready, whose reason is Applied, Failed, Waiting, Skipped,
                  Paused or Held, and whose message is the first fault.
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      type: string
                    message:
                      type: string
                    reason:
                      type: string
                    status:
                      type: string
                    type:
                      type: string
                  required:
                  - type
                  - status
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              kinds:
                description: The kinds of those objects.
                items:
                  type: string
                type: array
              objects:
                description: How many objects the file has in the set.
                type: integer
            type: object
        type: object
    served: true
    storage: true
status:
  acceptedNames:
    kind: Addon
    listKind: AddonList
    plural: addons
    singular: addon
  conditions:
  - lastTransitionTime: "2026-12-31T16:40:56Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T16:40:56Z"
    message: the initial names have been accepted
    reason: InitialNamesAccepted
    status: "True"
    type: Established
  storedVersions:
  - v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    crd.kubetend.io/installed: 13a4fb2c5178811c
  creationTimestamp: "2026-12-31T16:41:03Z"
  generation: 1
  managedFields:
  - apiVersion: apiextensions.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:crd.kubetend.io/installed: {}
      f:spec:
        f:group: {}
        f:names:
          f:kind: {}
          f:listKind: {}
          f:plural: {}
          f:singular: {}
        f:scope: {}
        f:versions: {}
    manager: tend
    operation: Apply
    time: "2026-12-31T16:41:03Z"
  - apiVersion: apiextensions.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:acceptedNames:
          f:kind: {}
          f:listKind: {}
          f:plural: {}
          f:singular: {}
        f:conditions:
          k:{"type":"Established"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"NamesAccepted"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
    manager: kube-apiserver
    operation: Update
    subresource: status
    time: "2026-12-31T16:41:03Z"
  name: databases.example.com
  uid: 02f20b8e-12b6-4668-b7ed-a4d63eb2d28d
spec:
  conversion:
    strategy: None
  group: example.com
  names:
    kind: Database
    listKind: DatabaseList
    plural: databases
    singular: database
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1
    schema:
      openAPIV3Schema:
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            properties:
              parts:
                items:
                  type: string
                type: array
            type: object
          status:
            properties:
              conditions:
                description: Ready sums up the children.
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      type: string
                    message:
                      type: string
                    observedGeneration:
                      format: int64
                      type: integer
                    reason:
                      type: string
                    status:
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      type: string
                  required:
                  - type
                  - status
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              observedGeneration:
                description: The generation that the operator has last acted on.
                format: int64
                type: integer
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
status:
  acceptedNames:
    kind: Database
    listKind: DatabaseList
    plural: databases
    singular: database
  conditions:
  - lastTransitionTime: "2026-12-31T16:41:03Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T16:41:03Z"
    message: the initial names have been accepted
    reason: InitialNamesAccepted
    status: "True"
    type: Established
  storedVersions:
  - v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    kubetend.io/hash: 1:aFGPacCkIA94hrQSa7Ms0rDn
    kubetend.io/id: CustomResourceDefinition.apiextensions.k8s.io/gadgets.example.com
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:41:00Z"
  generation: 1
  labels:
    applyset.kubernetes.io/part-of: applyset-fsdq5h1UYYgOUS840zht7kxIzyGTYpYUNgvBYYAfUGI-v1
  managedFields:
  - apiVersion: apiextensions.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:group: {}
        f:names:
          f:kind: {}
          f:plural: {}
        f:scope: {}
        f:versions: {}
    manager: tend.finalizing
    operation: Apply
    time: "2026-12-31T16:41:00Z"
  - apiVersion: apiextensions.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:acceptedNames:
          f:kind: {}
          f:listKind: {}
          f:plural: {}
          f:singular: {}
        f:conditions:
          k:{"type":"Established"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"NamesAccepted"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
    manager: kube-apiserver
    operation: Update
    subresource: status
    time: "2026-12-31T16:41:00Z"
  name: gadgets.example.com
  uid: 17a0f61f-939f-4a19-8157-4dc93a9bf497
spec:
  conversion:
    strategy: None
  group: example.com
  names:
    kind: Gadget
    listKind: GadgetList
    plural: gadgets
    singular: gadget
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        type: object
    served: true
    storage: true
status:
  acceptedNames:
    kind: Gadget
    listKind: GadgetList
    plural: gadgets
    singular: gadget
  conditions:
  - lastTransitionTime: "2026-12-31T16:41:00Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T16:41:00Z"
    message: the initial names have been accepted
    reason: InitialNamesAccepted
    status: "True"
    type: Established
  storedVersions:
  - v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    crd.kubetend.io/installed: 2e554add80b8b701
    crd.kubetend.io/revision: "3"
  creationTimestamp: "2026-12-31T16:40:56Z"
  generation: 1
  managedFields:
  - apiVersion: apiextensions.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:crd.kubetend.io/installed: {}
          f:crd.kubetend.io/revision: {}
      f:spec:
        f:group: {}
        f:names:
          f:kind: {}
          f:listKind: {}
          f:plural: {}
          f:singular: {}
        f:scope: {}
        f:versions: {}
    manager: tend
    operation: Apply
    time: "2026-12-31T16:40:56Z"
  - apiVersion: apiextensions.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:acceptedNames:
          f:kind: {}
          f:listKind: {}
          f:plural: {}
          f:singular: {}
        f:conditions:
          k:{"type":"Established"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"NamesAccepted"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
    manager: kube-apiserver
    operation: Update
    subresource: status
    time: "2026-12-31T16:40:56Z"
  name: sites.example.com
  uid: 10ddb615-c29a-48c8-b80d-84c90775558b
spec:
  conversion:
    strategy: None
  group: example.com
  names:
    kind: Site
    listKind: SiteList
    plural: sites
    singular: site
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.parts
      name: Parts
      type: integer
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1
    schema:
      openAPIV3Schema:
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            default:
              replicas: 1
            properties:
              parts:
                items:
                  type: string
                type: array
              replicas:
                default: 1
                format: int32
                minimum: 0
                type: integer
            type: object
          status:
            properties:
              conditions:
                description: Ready sums up the children.
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      type: string
                    message:
                      type: string
                    observedGeneration:
                      format: int64
                      type: integer
                    reason:
                      type: string
                    status:
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      type: string
                  required:
                  - type
                  - status
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              observedGeneration:
                description: The generation that the operator has last acted on.
                format: int64
                type: integer
              parts:
                format: int32
                type: integer
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
status:
  acceptedNames:
    kind: Site
    listKind: SiteList
    plural: sites
    singular: site
  conditions:
  - lastTransitionTime: "2026-12-31T16:40:56Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T16:40:56Z"
    message: the initial names have been accepted
    reason: InitialNamesAccepted
    status: "True"
    type: Established
  storedVersions:
  - v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    kubetend.io/hash: 1:yfHqZSDZKgY0HZsb6xeuUjKF
    kubetend.io/id: CustomResourceDefinition.apiextensions.k8s.io/widgets.example.com
    kubetend.io/source: widgets.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  generation: 1
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
  managedFields:
  - apiVersion: apiextensions.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:group: {}
        f:names:
          f:kind: {}
          f:plural: {}
        f:scope: {}
        f:versions: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  - apiVersion: apiextensions.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:acceptedNames:
          f:kind: {}
          f:listKind: {}
          f:plural: {}
          f:singular: {}
        f:conditions:
          k:{"type":"Established"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"NamesAccepted"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
    manager: kube-apiserver
    operation: Update
    subresource: status
    time: "2026-12-31T16:40:54Z"
  name: widgets.example.com
  uid: 733c5b0e-6060-4742-8b45-082770759bf4
spec:
  conversion:
    strategy: None
  group: example.com
  names:
    kind: Widget
    listKind: WidgetList
    plural: widgets
    singular: widget
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          spec:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
status:
  acceptedNames:
    kind: Widget
    listKind: WidgetList
    plural: widgets
    singular: widget
  conditions:
  - lastTransitionTime: "2026-12-31T16:40:54Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T16:40:54Z"
    message: the initial names have been accepted
    reason: InitialNamesAccepted
    status: "True"
    type: Established
  storedVersions:
  - v1
---
apiVersion: example.com/v1
kind: Database
metadata:
  annotations:
    state.kubetend.io/database-operator: '{"ran":{"Job.batch/databases/migrate":{"hash":"1:Ze1TzKni_wpT0BKEbC9Kk-aZ","source":"Database.example.com/databases/main","state":"failed"}}}'
  creationTimestamp: "2026-12-31T16:41:05Z"
  generation: 1
  managedFields:
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:state.kubetend.io/database-operator: {}
    manager: database-operator
    operation: Update
    time: "2026-12-31T16:41:05Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:parts: {}
    manager: kubectl-create
    operation: Update
    time: "2026-12-31T16:41:05Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions:
          .: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:observedGeneration: {}
    manager: database-operator
    operation: Update
    subresource: status
    time: "2026-12-31T16:41:06Z"
  name: main
  namespace: databases
  uid: 2376b1cb-783b-4441-8203-64eddad33823
spec:
  parts:
  - server
  - password
  - migrate
status:
  conditions:
  - lastTransitionTime: "2026-12-31T16:41:05Z"
    message: 'Job databases/migrate is not ready: Job Failed, and it has been removed;
      tend rerun Database.example.com/databases/main Job/migrate runs it again, or
      with --done accepts it as completed (and 1 more)'
    observedGeneration: 1
    reason: Waiting
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: example.com/v1
kind: Database
metadata:
  annotations:
    state.kubetend.io/database-operator: '{"kindsElsewhere":["ConfigMap"]}'
  creationTimestamp: "2026-12-31T16:41:05Z"
  finalizers:
  - kubetend.io/database-operator
  generation: 1
  managedFields:
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:state.kubetend.io/database-operator: {}
        f:finalizers:
          .: {}
          v:"kubetend.io/database-operator": {}
    manager: database-operator
    operation: Update
    time: "2026-12-31T16:41:05Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions:
          .: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:observedGeneration: {}
    manager: database-operator
    operation: Update
    subresource: status
    time: "2026-12-31T16:41:05Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:parts: {}
    manager: kubectl-create
    operation: Update
    time: "2026-12-31T16:41:05Z"
  name: orphaned
  namespace: databases
  uid: d2a14ca9-0289-4c88-835d-fcdea6a51e09
spec:
  parts:
  - address
status:
  conditions:
  - lastTransitionTime: "2026-12-31T16:41:05Z"
    message: 1 of 1 children are ready
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
---
apiVersion: example.com/v1
kind: Database
metadata:
  annotations:
    state.kubetend.io/database-operator: '{"kindsElsewhere":["ConfigMap"]}'
  creationTimestamp: "2026-12-31T16:41:05Z"
  finalizers:
  - kubetend.io/database-operator
  generation: 1
  managedFields:
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:state.kubetend.io/database-operator: {}
        f:finalizers:
          .: {}
          v:"kubetend.io/database-operator": {}
    manager: database-operator
    operation: Update
    time: "2026-12-31T16:41:05Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions:
          .: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:observedGeneration: {}
    manager: database-operator
    operation: Update
    subresource: status
    time: "2026-12-31T16:41:05Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:parts: {}
    manager: kubectl-create
    operation: Update
    time: "2026-12-31T16:41:05Z"
  name: swept
  namespace: databases
  uid: 77a16bee-f96e-47a4-95bf-68d63172cdd6
spec:
  parts:
  - address
status:
  conditions:
  - lastTransitionTime: "2026-12-31T16:41:05Z"
    message: 1 of 1 children are ready
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    kubetend.io/hash: 1:ZdVLmhuRxA1t0MXkPCpzjTgb
    kubetend.io/id: Deployment.apps/finalizing/controller
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:41:00Z"
  generation: 1
  labels:
    applyset.kubernetes.io/part-of: applyset-fsdq5h1UYYgOUS840zht7kxIzyGTYpYUNgvBYYAfUGI-v1
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:selector: {}
        f:template:
          f:metadata:
            f:labels:
              f:app: {}
          f:spec:
            f:containers:
              k:{"name":"controller"}:
                .: {}
                f:image: {}
                f:name: {}
    manager: tend.finalizing
    operation: Apply
    time: "2026-12-31T16:41:00Z"
  name: controller
  namespace: finalizing
  uid: e2cd894c-9556-4dce-b369-d524c2260b14
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: controller
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: controller
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: controller
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    kubetend.io/hash: 1:1SpPwK-RoSiRp-VacisZEcS6
    kubetend.io/id: Deployment.apps/shop/web
    kubetend.io/ignore: /spec/replicas, /spec/minReadySeconds
    kubetend.io/source: web.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  generation: 4
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:minReadySeconds: {}
    manager: tend.shop.ignored
    operation: Apply
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/ignore: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:selector: {}
        f:template:
          f:metadata:
            f:labels:
              f:app: {}
          f:spec:
            f:containers:
              k:{"name":"web"}:
                .: {}
                f:args: {}
                f:env:
                  k:{"name":"DEBUG"}:
                    .: {}
                    f:name: {}
                    f:value: {}
                f:image: {}
                f:name: {}
                f:ports:
                  k:{"containerPort":8080,"protocol":"TCP"}:
                    .: {}
                    f:containerPort: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:replicas: {}
    manager: scaler
    operation: Update
    subresource: scale
  name: web
  namespace: shop
  uid: 50e40651-dbfe-4caa-bc38-c0a18e1986a1
spec:
  minReadySeconds: 7
  progressDeadlineSeconds: 600
  replicas: 5
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - args:
        - --greeting
        - <größer & kleiner>
        env:
        - name: DEBUG
          value: "on"
        image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: web
        ports:
        - containerPort: 8080
          protocol: TCP
        resources:
          requests:
            cpu: 500m
            memory: 1Gi
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    kubetend.io/hash: 1:ZJ7NXlgk4L3fiGfpskEUF5_3
    kubetend.io/id: Deployment.apps/sites/web of af7b8e99-565b-4950-b254-f27f5c854849
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T16:40:58Z"
  generation: 1
  labels:
    applyset.kubernetes.io/part-of: applyset-ZEAP9sN46EgWyJJu4DgwTO2831nf7vcvqp_nfpOclF4-v1
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
        f:ownerReferences:
          k:{"uid":"af7b8e99-565b-4950-b254-f27f5c854849"}: {}
      f:spec:
        f:replicas: {}
        f:selector: {}
        f:template:
          f:metadata:
            f:labels:
              f:app: {}
          f:spec:
            f:containers:
              k:{"name":"app"}:
                .: {}
                f:image: {}
                f:name: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T16:40:58Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:availableReplicas: {}
        f:conditions:
          .: {}
          k:{"type":"Available"}:
            .: {}
            f:lastTransitionTime: {}
            f:lastUpdateTime: {}
            f:status: {}
            f:type: {}
          k:{"type":"Progressing"}:
            .: {}
            f:lastTransitionTime: {}
            f:lastUpdateTime: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:observedGeneration: {}
        f:readyReplicas: {}
        f:replicas: {}
        f:updatedReplicas: {}
    manager: controller
    operation: Update
    subresource: status
    time: "2026-12-31T16:40:58Z"
  name: web
  namespace: sites
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Site
    name: home
    uid: af7b8e99-565b-4950-b254-f27f5c854849
  uid: 9d22fa9d-7eca-4b20-81e7-29d1ffa68391
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: null
    lastUpdateTime: null
    status: "True"
    type: Available
  - lastTransitionTime: null
    lastUpdateTime: null
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    kubetend.io/hash: 1:udzEQdP0UkBy5a1V1vFOxbCN
    kubetend.io/id: Deployment.apps/used/web
    kubetend.io/source: web.yaml
  creationTimestamp: "2026-12-31T16:40:59Z"
  generation: 1
  labels:
    applyset.kubernetes.io/part-of: applyset-PU7dKgRN7jwhoeUYObjBZKvhxt3vKBQ_kVIdO7rTsU4-v1
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:selector: {}
        f:template:
          f:metadata:
            f:labels:
              f:app: {}
          f:spec:
            f:containers:
              k:{"name":"web"}:
                .: {}
                f:envFrom: {}
                f:image: {}
                f:name: {}
    manager: tend.used
    operation: Apply
    time: "2026-12-31T16:40:59Z"
  name: web
  namespace: used
  uid: deb81d66-4982-428d-ad7e-e0e4a719ca78
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - envFrom:
        - configMapRef:
            name: left
        - configMapRef:
            name: confirmed
        image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: web
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
---
apiVersion: example.com/v1
kind: Gadget
metadata:
  annotations:
    kubetend.io/hash: 1:zZd_5vzJj2smFYTiQyq6Kb5e
    kubetend.io/id: Gadget.example.com/finalizing/lever
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:41:00Z"
  finalizers:
  - example.com/cleanup
  generation: 1
  labels:
    applyset.kubernetes.io/part-of: applyset-fsdq5h1UYYgOUS840zht7kxIzyGTYpYUNgvBYYAfUGI-v1
    kubetend.io/prune: confirm
  managedFields:
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
          f:kubetend.io/prune: {}
    manager: tend.finalizing
    operation: Apply
    time: "2026-12-31T16:41:00Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"example.com/cleanup": {}
    manager: controller
    operation: Update
    time: "2026-12-31T16:41:00Z"
  name: lever
  namespace: finalizing
  uid: 3512f227-81f8-41e2-87b5-12c110d31680
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    helm.sh/hook: post-install
    kubetend.io/hash: 1:RbRNwQQWwYiOXbPN9jbMpG2t
    kubetend.io/id: Job.batch/hooked/failed
    kubetend.io/run: 286ff507b9ff62508375493b/post
    kubetend.io/source: hooks.yaml
  creationTimestamp: "2026-12-31T16:40:59Z"
  generation: 1
  labels:
    applyset.kubernetes.io/part-of: applyset-3RK3upCcU_HNWF30FLJpUdwoN_qAESTuzbaSe680CTA-v1
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:helm.sh/hook: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/run: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:template:
          f:spec:
            f:containers:
              k:{"name":"job"}:
                .: {}
                f:image: {}
                f:name: {}
            f:restartPolicy: {}
    manager: tend.hooked
    operation: Apply
    time: "2026-12-31T16:40:59Z"
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:conditions: {}
        f:failed: {}
        f:startTime: {}
    manager: controller
    operation: Update
    subresource: status
    time: "2026-12-31T16:40:59Z"
  name: failed
  namespace: hooked
  uid: 738141b3-e1cc-411b-bf3a-98b954bcf993
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 738141b3-e1cc-411b-bf3a-98b954bcf993
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 738141b3-e1cc-411b-bf3a-98b954bcf993
        batch.kubernetes.io/job-name: failed
        controller-uid: 738141b3-e1cc-411b-bf3a-98b954bcf993
        job-name: failed
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: job
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: FailureTarget
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: Failed
  failed: 1
  startTime: "2020-01-01T00:00:00Z"
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    kubetend.io/chart: installed/app
    kubetend.io/file: app/templates/hooks.yaml
    kubetend.io/hash: 1:_edLqkfWwMHfSiDUjtRiRtOX
    kubetend.io/id: Job.batch/installed/migrate
    kubetend.io/run: 1-1798735266/pre
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T16:41:06Z"
  generation: 1
  labels:
    applyset.kubernetes.io/part-of: applyset-1zMkvUpn48jgKAZNTf8W_D_AUmso2cMd2HBGgdIgx2M-v1
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:helm.sh/hook: {}
          f:kubetend.io/chart: {}
          f:kubetend.io/file: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/run: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:template:
          f:spec:
            f:containers:
              k:{"name":"job"}:
                .: {}
                f:image: {}
                f:name: {}
            f:restartPolicy: {}
    manager: tend.installed
    operation: Apply
    time: "2026-12-31T16:41:06Z"
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:completionTime: {}
        f:conditions: {}
        f:startTime: {}
        f:succeeded: {}
    manager: controller
    operation: Update
    subresource: status
    time: "2026-12-31T16:41:06Z"
  name: migrate
  namespace: installed
  uid: 90b9d92e-9810-4940-b473-e5a80a51ca38
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 90b9d92e-9810-4940-b473-e5a80a51ca38
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 90b9d92e-9810-4940-b473-e5a80a51ca38
        batch.kubernetes.io/job-name: migrate
        controller-uid: 90b9d92e-9810-4940-b473-e5a80a51ca38
        job-name: migrate
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: job
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  completionTime: "2020-01-01T00:00:01Z"
  conditions:
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: Complete
  startTime: "2020-01-01T00:00:00Z"
  succeeded: 1
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    helm.sh/hook: post-install
    kubetend.io/chart: installed/app
    kubetend.io/file: app/templates/hooks.yaml
    kubetend.io/hash: 1:wDSprTKm3ubcbERiCVOpaqUU
    kubetend.io/id: Job.batch/installed/seed
    kubetend.io/run: 1-1798735266/post
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T16:41:06Z"
  generation: 1
  labels:
    applyset.kubernetes.io/part-of: applyset-1zMkvUpn48jgKAZNTf8W_D_AUmso2cMd2HBGgdIgx2M-v1
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:helm.sh/hook: {}
          f:kubetend.io/chart: {}
          f:kubetend.io/file: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/run: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:template:
          f:spec:
            f:containers:
              k:{"name":"job"}:
                .: {}
                f:image: {}
                f:name: {}
            f:restartPolicy: {}
    manager: tend.installed
    operation: Apply
    time: "2026-12-31T16:41:06Z"
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:completionTime: {}
        f:conditions: {}
        f:startTime: {}
        f:succeeded: {}
    manager: controller
    operation: Update
    subresource: status
    time: "2026-12-31T16:41:06Z"
  name: seed
  namespace: installed
  uid: f3189577-3272-4e8a-97ee-3d585a891c76
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: f3189577-3272-4e8a-97ee-3d585a891c76
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: f3189577-3272-4e8a-97ee-3d585a891c76
        batch.kubernetes.io/job-name: seed
        controller-uid: f3189577-3272-4e8a-97ee-3d585a891c76
        job-name: seed
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: job
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  completionTime: "2020-01-01T00:00:01Z"
  conditions:
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: Complete
  startTime: "2020-01-01T00:00:00Z"
  succeeded: 1
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    kubetend.io/hash: 1:fqff38jF0fjq0wLT2ddrpAFz
    kubetend.io/id: Job.batch/jobs/accepted
    kubetend.io/source: jobs.yaml
  creationTimestamp: "2026-12-31T16:40:59Z"
  generation: 1
  labels:
    applyset.kubernetes.io/part-of: applyset-AkXyv-4GkBOVEfmrg8dFkJiYiiV0Ai1A8LMm1-HX9ms-v1
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:template:
          f:spec:
            f:containers:
              k:{"name":"job"}:
                .: {}
                f:image: {}
                f:name: {}
            f:restartPolicy: {}
    manager: tend.jobs
    operation: Apply
    time: "2026-12-31T16:40:59Z"
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:conditions: {}
        f:failed: {}
        f:startTime: {}
    manager: controller
    operation: Update
    subresource: status
    time: "2026-12-31T16:40:59Z"
  name: accepted
  namespace: jobs
  uid: a8e7891c-0dbd-405c-a81a-6a79ef25f2fa
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: a8e7891c-0dbd-405c-a81a-6a79ef25f2fa
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: a8e7891c-0dbd-405c-a81a-6a79ef25f2fa
        batch.kubernetes.io/job-name: accepted
        controller-uid: a8e7891c-0dbd-405c-a81a-6a79ef25f2fa
        job-name: accepted
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: job
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: FailureTarget
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: Failed
  failed: 1
  startTime: "2020-01-01T00:00:00Z"
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    helm.sh/hook: pre-delete
    kubetend.io/run: 15dc5dfc-6546-48a9-a788-3425d972eddf/1-1798735266/pre-delete
  creationTimestamp: "2026-12-31T16:41:07Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: b0b6f077-c79c-4e80-8936-940eefc9f8be
    batch.kubernetes.io/job-name: drain
    controller-uid: b0b6f077-c79c-4e80-8936-940eefc9f8be
    job-name: drain
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:helm.sh/hook: {}
          f:kubetend.io/run: {}
      f:spec:
        f:template:
          f:spec:
            f:containers:
              k:{"name":"job"}:
                .: {}
                f:image: {}
                f:name: {}
            f:restartPolicy: {}
    manager: tend.leaving
    operation: Apply
    time: "2026-12-31T16:41:07Z"
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:completionTime: {}
        f:conditions: {}
        f:startTime: {}
        f:succeeded: {}
    manager: controller
    operation: Update
    subresource: status
    time: "2026-12-31T16:41:07Z"
  name: drain
  namespace: leaving
  uid: b0b6f077-c79c-4e80-8936-940eefc9f8be
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: b0b6f077-c79c-4e80-8936-940eefc9f8be
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: b0b6f077-c79c-4e80-8936-940eefc9f8be
        batch.kubernetes.io/job-name: drain
        controller-uid: b0b6f077-c79c-4e80-8936-940eefc9f8be
        job-name: drain
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: job
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  completionTime: "2020-01-01T00:00:01Z"
  conditions:
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: Complete
  startTime: "2020-01-01T00:00:00Z"
  succeeded: 1
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    helm.sh/hook: post-delete
    kubetend.io/run: 15dc5dfc-6546-48a9-a788-3425d972eddf/1-1798735266/post-delete
  creationTimestamp: "2026-12-31T16:41:07Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 74a26c1f-1735-4a02-b343-5f53dac79ef9
    batch.kubernetes.io/job-name: sweep
    controller-uid: 74a26c1f-1735-4a02-b343-5f53dac79ef9
    job-name: sweep
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:helm.sh/hook: {}
          f:kubetend.io/run: {}
      f:spec:
        f:template:
          f:spec:
            f:containers:
              k:{"name":"job"}:
                .: {}
                f:image: {}
                f:name: {}
            f:restartPolicy: {}
    manager: tend.leaving
    operation: Apply
    time: "2026-12-31T16:41:07Z"
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:conditions: {}
        f:failed: {}
        f:startTime: {}
    manager: controller
    operation: Update
    subresource: status
    time: "2026-12-31T16:41:07Z"
  name: sweep
  namespace: leaving
  uid: 74a26c1f-1735-4a02-b343-5f53dac79ef9
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 74a26c1f-1735-4a02-b343-5f53dac79ef9
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 74a26c1f-1735-4a02-b343-5f53dac79ef9
        batch.kubernetes.io/job-name: sweep
        controller-uid: 74a26c1f-1735-4a02-b343-5f53dac79ef9
        job-name: sweep
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: job
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: FailureTarget
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: Failed
  failed: 1
  startTime: "2020-01-01T00:00:00Z"
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    helm.sh/hook: pre-delete
    kubetend.io/run: 4b2cb352-1521-40f4-b74c-87f49e51ec9e/1-1798735267/pre-delete
  creationTimestamp: "2026-12-31T16:41:08Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: e722ed6d-c08b-476a-8ee7-75407019bfe8
    batch.kubernetes.io/job-name: drain
    controller-uid: e722ed6d-c08b-476a-8ee7-75407019bfe8
    job-name: drain
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:helm.sh/hook: {}
          f:kubetend.io/run: {}
      f:spec:
        f:template:
          f:spec:
            f:containers:
              k:{"name":"job"}:
                .: {}
                f:image: {}
                f:name: {}
            f:restartPolicy: {}
    manager: tend.uninstalled
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:completionTime: {}
        f:conditions: {}
        f:startTime: {}
        f:succeeded: {}
    manager: controller
    operation: Update
    subresource: status
    time: "2026-12-31T16:41:08Z"
  name: drain
  namespace: uninstalled
  uid: e722ed6d-c08b-476a-8ee7-75407019bfe8
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: e722ed6d-c08b-476a-8ee7-75407019bfe8
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: e722ed6d-c08b-476a-8ee7-75407019bfe8
        batch.kubernetes.io/job-name: drain
        controller-uid: e722ed6d-c08b-476a-8ee7-75407019bfe8
        job-name: drain
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: job
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  completionTime: "2020-01-01T00:00:01Z"
  conditions:
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: Complete
  startTime: "2020-01-01T00:00:00Z"
  succeeded: 1
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    helm.sh/hook: post-delete
    kubetend.io/run: 4b2cb352-1521-40f4-b74c-87f49e51ec9e/1-1798735267/post-delete
  creationTimestamp: "2026-12-31T16:41:08Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 31938f11-84d8-4d57-822f-e70281778b67
    batch.kubernetes.io/job-name: sweep
    controller-uid: 31938f11-84d8-4d57-822f-e70281778b67
    job-name: sweep
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:helm.sh/hook: {}
          f:kubetend.io/run: {}
      f:spec:
        f:template:
          f:spec:
            f:containers:
              k:{"name":"job"}:
                .: {}
                f:image: {}
                f:name: {}
            f:restartPolicy: {}
    manager: tend.uninstalled
    operation: Apply
    time: "2026-12-31T16:41:08Z"
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:completionTime: {}
        f:conditions: {}
        f:startTime: {}
        f:succeeded: {}
    manager: controller
    operation: Update
    subresource: status
    time: "2026-12-31T16:41:08Z"
  name: sweep
  namespace: uninstalled
  uid: 31938f11-84d8-4d57-822f-e70281778b67
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 31938f11-84d8-4d57-822f-e70281778b67
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 31938f11-84d8-4d57-822f-e70281778b67
        batch.kubernetes.io/job-name: sweep
        controller-uid: 31938f11-84d8-4d57-822f-e70281778b67
        job-name: sweep
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: job
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  completionTime: "2020-01-01T00:00:01Z"
  conditions:
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: null
    lastTransitionTime: null
    status: "True"
    type: Complete
  startTime: "2020-01-01T00:00:00Z"
  succeeded: 1
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:02Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: tend.adopted
  namespace: adopted
  uid: 5e6a55ff-1e70-47ce-8fef-cd56dd2febac
spec:
  acquireTime: "2026-12-31T16:41:02.539757Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:41:02.545593Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:40:55Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:40:55Z"
  name: tend.broken
  namespace: broken
  uid: f8829c01-e766-4d20-82b2-0a0f281ca9e0
spec:
  acquireTime: "2026-12-31T16:40:55.984364Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:40:55.986446Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:40:54Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:40:55Z"
  name: tend.bulk
  namespace: bulk
  uid: 0ba58e25-2b9b-42f3-93c2-57d125303f86
spec:
  acquireTime: "2026-12-31T16:40:55.885046Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:40:55.887117Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:40:59Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:40:59Z"
  name: tend.chart
  namespace: chart
  uid: 5e022e7f-a8f8-4ced-8aa1-29919277ff26
spec:
  acquireTime: "2026-12-31T16:40:59.617862Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:40:59.619887Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:00Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:00Z"
  name: tend.checkout
  namespace: checkout
  uid: 397d441c-dfe8-4cdc-bf53-1921f6e4835b
spec:
  acquireTime: "2026-12-31T16:41:00.896745Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:41:00.900706Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:01Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:01Z"
  name: tend.cloned
  namespace: cloned
  uid: 6cb9c0df-6e38-4da4-beb4-d6d3ddedb158
spec:
  acquireTime: "2026-12-31T16:41:01.603244Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:41:01.605293Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:02Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: tend.database
  namespace: database
  uid: 5f6a521c-8322-4881-81ae-03f049a4447b
spec:
  acquireTime: "2026-12-31T16:41:02.596787Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:41:02.598577Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:03Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:06Z"
  name: database-operator
  namespace: databases
  uid: 5f6104ee-5352-49be-b4a7-5cf1aa0bb35c
spec:
  acquireTime: "2026-12-31T16:41:06.137127Z"
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: "2026-12-31T16:41:06.139410Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:01Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:01Z"
  name: tend.dot
  namespace: dot
  uid: b22711ac-814c-4b82-b7a0-0758c228bc41
spec:
  acquireTime: "2026-12-31T16:41:01.406068Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:41:01.408343Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:00Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:00Z"
  name: tend.finalizing
  namespace: finalizing
  uid: baed44b8-c738-4bb4-852a-f3223b768aed
spec:
  acquireTime: "2026-12-31T16:41:00.299836Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:41:00.302120Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:40:55Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:40:55Z"
  name: tend.frozen
  namespace: frozen
  uid: 3522c79a-65cd-4f5b-aa08-60622558cdad
spec:
  acquireTime: "2026-12-31T16:40:55.379156Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:40:55.381143Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:02Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: tend.giver
  namespace: giver
  uid: 4506dc89-2ee1-4996-a097-242eb78ae570
spec:
  acquireTime: "2026-12-31T16:41:02.740779Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:41:02.744845Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:40:55Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:40:56Z"
  name: tend.gone
  namespace: gone
  uid: 2c1fa346-13aa-4b28-b252-d6416cf04eea
spec:
  acquireTime: "2026-12-31T16:40:56.198264Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:40:56.200184Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:40:59Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:40:59Z"
  name: tend.hooked
  namespace: hooked
  uid: e9376b23-a810-47d6-9e55-c7bb8ef73424
spec:
  acquireTime: "2026-12-31T16:40:59.720939Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:40:59.723636Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:06Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:06Z"
  name: tend.installed
  namespace: installed
  uid: e5eca496-3553-4d09-814d-f59aa223c6bc
spec:
  acquireTime: "2026-12-31T16:41:06.613597Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:41:06.616565Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:40:59Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:40:59Z"
  name: tend.jobs
  namespace: jobs
  uid: 6332fe39-16e9-4085-a6d5-677ee50fe407
spec:
  acquireTime: "2026-12-31T16:40:59.294912Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:40:59.296808Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:02Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: tend.joined
  namespace: joined
  uid: 4e7d8c45-9356-4092-8630-b5bab410eca2
spec:
  acquireTime: "2026-12-31T16:41:02.204319Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:41:02.207321Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:40:59Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:40:59Z"
  name: tend.killed
  namespace: killed
  uid: 2b35bf68-561a-40a4-9eb2-027613ca5355
spec:
  acquireTime: "2026-12-31T16:40:59.514439Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:40:59.518122Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:03Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:03Z"
  name: tend.large
  namespace: large
  uid: 1bdcf2c5-6a62-4ce4-b515-1cc64b39b7ed
spec:
  acquireTime: "2026-12-31T16:41:03.422177Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:41:03.424702Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:00Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:00Z"
  name: tend.layered
  namespace: layered
  uid: af5e58ec-d842-4d1c-a34e-de3a1f075008
spec:
  acquireTime: "2026-12-31T16:41:00.494218Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:41:00.496351Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:06Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:07Z"
  name: tend.leaving
  namespace: leaving
  uid: 99e48e23-12e2-40e1-b84f-3af575c4613a
spec:
  acquireTime: "2026-12-31T16:41:07.439036Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:41:07.441317Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:40:55Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:40:56Z"
  name: tend.moved
  namespace: moved
  uid: 9792c64e-4378-45ca-ac3b-a5e06d948705
spec:
  acquireTime: "2026-12-31T16:40:56.085404Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:40:56.087401Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:08Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:08Z"
  name: tend.pinned
  namespace: pinned
  uid: 28553f7c-c027-495d-a006-75eab048b70d
spec:
  acquireTime: "2026-12-31T16:41:08.855101Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:41:08.857047Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:01Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:01Z"
  name: tend.piped
  namespace: piped
  uid: 824bbe87-9205-469a-9780-b868d5315a4d
spec:
  acquireTime: "2026-12-31T16:41:01.205194Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:41:01.211743Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:08Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:08Z"
  name: tend.project.platform
  namespace: platform
  uid: a30ddc4a-1036-49f8-9d59-ba2010c94e7a
spec:
  acquireTime: "2026-12-31T16:41:08.563730Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:41:08.568355Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:01Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:01Z"
  name: tend.rendered
  namespace: rendered
  uid: 30cf165c-1a8a-4096-8ea3-45e40e96f085
spec:
  acquireTime: "2026-12-31T16:41:01.806802Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:41:01.809028Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:02Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: tend.shared
  namespace: shared
  uid: 3026390a-dd54-4dcb-983b-ce2fd6a5c132
spec:
  acquireTime: "2026-12-31T16:41:02.365005Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:41:02.372288Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:40:54Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:40:54Z"
  name: tend.shop
  namespace: shop
  uid: a54ef737-6374-47e2-a5ea-f91f66ce9129
spec:
  acquireTime: "2026-12-31T16:40:54.826957Z"
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: "2026-12-31T16:40:54.829023Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:00Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:00Z"
  name: tend.single
  namespace: single
  uid: de56126a-b92c-43dc-8308-6eec727c79fb
spec:
  acquireTime: "2026-12-31T16:41:00.695512Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:41:00.702905Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:40:56Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:40:59Z"
  name: site-operator
  namespace: sites
  uid: 1477a8c6-bb8e-44fd-873f-03786c759789
spec:
  acquireTime: "2026-12-31T16:40:59.009011Z"
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: "2026-12-31T16:40:59.011078Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:02Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: tend.skipping
  namespace: skipping
  uid: c0ed3b45-9a04-48c2-804a-8f47f2b601e3
spec:
  acquireTime: "2026-12-31T16:41:02.008710Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:41:02.011536Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:03Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:03Z"
  name: tend.stuck
  namespace: stuck
  uid: 6fcd2d2d-cfcb-4239-b7a3-a6ee356fd4f9
spec:
  acquireTime: "2026-12-31T16:41:03.209080Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:41:03.214093Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    kubetend.io/checksum: cb8a9555bf7e17e9
  creationTimestamp: "2026-12-31T16:40:56Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubetend.io/checksum: {}
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:40:56Z"
  name: tend.synced
  namespace: synced
  uid: 0e483a3e-c491-44bd-9acd-610e9f5b15c6
spec:
  acquireTime: "2026-12-31T16:40:56.387882Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:40:56.389572Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    kubetend.io/checksum: 8b2a3daf68c7948a
  creationTimestamp: "2026-12-31T16:41:02Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubetend.io/checksum: {}
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: tend.taker
  namespace: taker
  uid: 36ee8c7f-f0a5-4b4c-ad53-0b0344c2ccbf
spec:
  acquireTime: "2026-12-31T16:41:02.849368Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T16:41:02.861083Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:41:07Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:07Z"
  name: tend.uninstalled
  namespace: uninstalled
  uid: 34a9a03a-1f32-4301-95ca-44bfdf44dc4b
spec:
  acquireTime: "2026-12-31T16:41:07.921387Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:41:07.923679Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T16:40:59Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:acquireTime: {}
        f:leaseDurationSeconds: {}
        f:leaseTransitions: {}
        f:renewTime: {}
    manager: tend
    operation: Update
    time: "2026-12-31T16:41:00Z"
  name: tend.used
  namespace: used
  uid: d9de017b-b71e-42ac-9634-5766e6bbd3c2
spec:
  acquireTime: "2026-12-31T16:41:00.194372Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T16:41:00.196418Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    kubernetes.io/metadata.name: adopted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
    manager: installer
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: adopted
  uid: c8b32261-3136-4c64-8500-2a7e389bccc6
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    kubetend.io/hash: 1:e7Nn7tOlGWyb4rXP3L_qg-oY
    kubetend.io/id: Namespace/archive
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
    kubernetes.io/metadata.name: archive
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: archive
  uid: fa9ee956-c32b-4caa-8179-128bcba94b4c
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:40:55Z"
  labels:
    kubernetes.io/metadata.name: broken
  name: broken
  uid: 86438b10-ef5a-4aba-aec0-963407fe00f5
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    kubernetes.io/metadata.name: bulk
  name: bulk
  uid: a17b152e-f4fe-4014-8431-b2babbfcad53
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    kubernetes.io/metadata.name: chart
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
    manager: helm
    operation: Update
    time: "2026-12-31T16:40:59Z"
  name: chart
  uid: 413b04dc-0115-454d-a0e9-f0618ebaecc5
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:00Z"
  labels:
    kubernetes.io/metadata.name: checkout
  name: checkout
  uid: ac79e824-58cb-4622-bf09-f7de1356dedb
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    kubernetes.io/metadata.name: cloned
  name: cloned
  uid: 43303f94-ab2a-460d-b8ac-123aa1f8fd3a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    kubernetes.io/metadata.name: database
  name: database
  uid: 96a21d78-a24c-45b0-8460-e75ef46f63cd
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:03Z"
  labels:
    kubernetes.io/metadata.name: databases
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
    manager: kubectl-create
    operation: Update
    time: "2026-12-31T16:41:03Z"
  name: databases
  uid: a0e22cde-fc42-4342-abba-575dc82d19bc
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    kubetend.io/hash: 1:1N_kAtqv0LtZtisC-8rSOyGp
    kubetend.io/id: Namespace/depot
    kubetend.io/source: elsewhere.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
    kubernetes.io/metadata.name: depot
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: depot
  uid: 871e81a8-e619-4dbd-a8db-41b7c3c21109
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    kubernetes.io/metadata.name: dot
  name: dot
  uid: eed559de-cb9c-4325-acf3-31aaeb6842e5
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    kubernetes.io/metadata.name: finalizing
  name: finalizing
  uid: c43e0469-dd1c-4853-b5da-225d99c960f6
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:40:55Z"
  labels:
    kubernetes.io/metadata.name: frozen
  name: frozen
  uid: 17275727-343c-4062-a87f-c5bf3c50eefb
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    kubernetes.io/metadata.name: giver
  name: giver
  uid: e74d9609-5dba-4ed1-8293-b08a9a74ca26
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:40:55Z"
  labels:
    kubernetes.io/metadata.name: gone
  name: gone
  uid: a4a4b7b8-1b52-490e-868b-ae6498254cd4
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    kubernetes.io/metadata.name: hooked
  name: hooked
  uid: 79ffe4c3-890a-4c45-b1d6-6ded42493be9
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:06Z"
  labels:
    kubernetes.io/metadata.name: installed
  name: installed
  uid: 6374a6a2-9704-438f-80d1-eb5a70f4da49
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    kubernetes.io/metadata.name: jobs
  name: jobs
  uid: 2392c6b2-9ffb-46f5-9f02-d141d24df90c
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    kubernetes.io/metadata.name: joined
  name: joined
  uid: a9de9b5d-5b36-4fd7-aa3f-b55416cea576
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    kubernetes.io/metadata.name: killed
  name: killed
  uid: a71cdaf0-16ce-4f18-b7a3-54b62b145657
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:03Z"
  labels:
    kubernetes.io/metadata.name: large
  name: large
  uid: 052d649b-cde5-4c80-9c0c-1da3ad17fc9e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:00Z"
  labels:
    kubernetes.io/metadata.name: layered
  name: layered
  uid: 9033828e-75dc-4dc4-af9c-42b24b0e92a5
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:06Z"
  labels:
    kubernetes.io/metadata.name: leaving
  name: leaving
  uid: fe223c2e-9ac5-4a4f-b00a-33e09fd86a68
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:40:55Z"
  labels:
    kubernetes.io/metadata.name: moved
  name: moved
  uid: 75d11ff7-1b61-44de-b49f-8de9a717147f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:08Z"
  labels:
    kubernetes.io/metadata.name: pinned
  name: pinned
  uid: 87ba5ed8-34a8-433c-befd-462c4cfaade5
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    kubernetes.io/metadata.name: piped
  name: piped
  uid: 3842d8a6-3429-4f90-9654-2f98f536d876
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:08Z"
  labels:
    kubernetes.io/metadata.name: platform
  name: platform
  uid: 3e52c92a-65cd-4588-a542-6f89d790fa75
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    kubernetes.io/metadata.name: rendered
  name: rendered
  uid: 759b4643-fe44-4091-856f-d1adf08b2e4b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    kubernetes.io/metadata.name: shared
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
    manager: installer
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: shared
  uid: 54f951f2-fba8-454e-bf0f-387b44ab0f0c
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    kubetend.io/hash: 1:LHJOe5aRbtRltFYzTSk0e38r
    kubetend.io/id: Namespace/shop
    kubetend.io/source: base.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
    kubernetes.io/metadata.name: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: shop
  uid: 8e0b82e5-1cc7-4b1a-a23f-1f1e9c0f66b2
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:00Z"
  labels:
    kubernetes.io/metadata.name: single
  name: single
  uid: 8ebd3e4f-0859-4358-8765-0356a6e82089
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:40:56Z"
  labels:
    kubernetes.io/metadata.name: sites
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
    manager: kubectl-create
    operation: Update
    time: "2026-12-31T16:40:56Z"
  name: sites
  uid: a169ee64-93c1-4cfc-914c-e7b70b0a08eb
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:01Z"
  labels:
    kubernetes.io/metadata.name: skipping
  name: skipping
  uid: eaa13141-d3c5-4b5c-8c22-7c5cbf898e06
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:03Z"
  labels:
    kubernetes.io/metadata.name: stuck
  name: stuck
  uid: f6f3a459-3913-46dd-93c6-6c4987c71d5b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:40:56Z"
  labels:
    kubernetes.io/metadata.name: synced
  name: synced
  uid: a6218a46-1895-4211-a065-cd4f77578a7c
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    kubernetes.io/metadata.name: taker
  name: taker
  uid: d94833ee-7bc0-4538-b40d-1955cae56b6d
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:41:07Z"
  labels:
    kubernetes.io/metadata.name: uninstalled
  name: uninstalled
  uid: 46043999-5241-4486-a6dd-96616f048eac
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T16:40:59Z"
  labels:
    kubernetes.io/metadata.name: used
  name: used
  uid: 184feb06-4c0e-45d1-b741-d5f85105a026
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  creationTimestamp: "2026-12-31T16:41:02Z"
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            .: {}
            f:storage: {}
        f:volumeMode: {}
    manager: kube-controller-manager
    operation: Update
    time: "2026-12-31T16:41:02Z"
  name: data-store-0
  namespace: database
  uid: f37cc9a6-8a02-4ccc-8b78-9a595e098951
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    kubetend.io/hash: 1:tDkjGSlbu8DUDGJxUo38bwfE
    kubetend.io/id: PersistentVolumeClaim/gone/data
    kubetend.io/source: data.yaml
  creationTimestamp: "2026-12-31T16:40:55Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    applyset.kubernetes.io/part-of: applyset-jpcnTeXLIUNSw_9pqNHpkolfi7cfO52mpXEruTheblo-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            f:storage: {}
    manager: tend.gone
    operation: Apply
    time: "2026-12-31T16:40:55Z"
  name: data
  namespace: gone
  uid: 51490230-a9c3-4d39-9049-b7bd4297dbf5
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    kubetend.io/chart: installed/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:sjNvVJl1dYWNgeEyFhIqkJdO
    kubetend.io/id: PersistentVolumeClaim/installed/data
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T16:41:06Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    applyset.kubernetes.io/part-of: applyset-1zMkvUpn48jgKAZNTf8W_D_AUmso2cMd2HBGgdIgx2M-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/chart: {}
          f:kubetend.io/file: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            f:storage: {}
    manager: tend.installed
    operation: Apply
    time: "2026-12-31T16:41:06Z"
  name: data
  namespace: installed
  uid: f47127b4-10ed-482d-b642-d825f5c2d929
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    kubetend.io/chart: leaving/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:kmHZZNp77MM-uuZsnbaAU-sR
    kubetend.io/id: PersistentVolumeClaim/leaving/data
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T16:41:06Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    applyset.kubernetes.io/part-of: applyset-i7vHQZzW7lDHIRpS19CrudWgWZzJPu2MNFXjFxAiPeM-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/chart: {}
          f:kubetend.io/file: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            f:storage: {}
    manager: tend.leaving
    operation: Apply
    time: "2026-12-31T16:41:06Z"
  name: data
  namespace: leaving
  uid: 7cd0c6dc-bbed-44c0-b4e3-3612b740d8db
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    kubetend.io/hash: 1:tGP33PmD6AIQ3dgE5fsW2FQH
    kubetend.io/id: PersistentVolumeClaim/shop/data
    kubetend.io/source: controls.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            f:storage: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: data
  namespace: shop
  uid: 884ceaae-a6a7-4733-b0b6-611e6df7dc4e
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    kubetend.io/hash: 1:90-iBrgAkb7NlUqd_CLfgR74
    kubetend.io/id: PersistentVolumeClaim/shop/old
    kubetend.io/source: left.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            f:storage: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: old
  namespace: shop
  uid: 33322c2c-2512-4450-a23a-ea9b3e8e0bc1
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    kubetend.io/hash: 1:Q6CR3lY3eqPtk5Wnu8Yl8XB8
    kubetend.io/id: PersistentVolumeClaim/shop/scratch
    kubetend.io/source: controls.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
    kubetend.io/prune: always
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
          f:kubetend.io/prune: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            f:storage: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: scratch
  namespace: shop
  uid: a20c01b2-61e4-4bda-8984-0bc77c1145d2
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    kubetend.io/hash: 1:dPBEYuh_MmRd1TAaDnfARjFX
    kubetend.io/id: PersistentVolumeClaim/sites/data of af7b8e99-565b-4950-b254-f27f5c854849
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T16:40:58Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    applyset.kubernetes.io/part-of: applyset-ZEAP9sN46EgWyJJu4DgwTO2831nf7vcvqp_nfpOclF4-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            f:storage: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T16:40:58Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:phase: {}
    manager: controller
    operation: Update
    subresource: status
    time: "2026-12-31T16:40:58Z"
  name: data
  namespace: sites
  uid: 4f935df1-bfaf-4593-bfe0-74e4f99bcc7c
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeMode: Filesystem
status:
  phase: Bound
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    kubetend.io/hash: 1:ezHSq_GBGaEAuFE1BTzQ_maO
    kubetend.io/id: PersistentVolumeClaim/synced/data
    kubetend.io/source: data.yaml
  creationTimestamp: "2026-12-31T16:40:56Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    applyset.kubernetes.io/part-of: applyset-DilHm6134zvwCYZmBhedzHK_Kqqm0iXsALYRmEtXpEQ-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            f:storage: {}
    manager: tend.synced
    operation: Apply
    time: "2026-12-31T16:40:56Z"
  name: data
  namespace: synced
  uid: 7f5a6290-449f-42aa-869e-b1f1a4d810cf
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    kubetend.io/chart: uninstalled/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:TWmwfdoQr02lIRZiOPB4dIlG
    kubetend.io/id: PersistentVolumeClaim/uninstalled/data
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T16:41:07Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    applyset.kubernetes.io/part-of: applyset-1SYeYeBKR3kx1mGdqmopUrm2MU6AxmBI562xQg7L1rA-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/chart: {}
          f:kubetend.io/file: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            f:storage: {}
    manager: tend.uninstalled
    operation: Apply
    time: "2026-12-31T16:41:07Z"
  name: data
  namespace: uninstalled
  uid: b89ae3e2-4aa2-4cb3-8a8f-f43462fede19
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: v1
data:
  password: WmszdlE4c0x3MlhoN1RuQg==
kind: Secret
metadata:
  annotations:
    kubetend.io/hash: 1:5WePM7_X7LjWQHpGNF5Xp00L
    kubetend.io/id: Secret/database/credentials
    kubetend.io/password-for: data-store-*
    kubetend.io/source: chart.yaml
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-SxJPG-ndGTeMMUWXDtZzFlQIODtrdy3eRueuygZo29Q-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:password: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/password-for: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.database
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: credentials
  namespace: database
  uid: 9b3351c6-f2a0-4116-ad09-e4155a16be55
type: Opaque
---
apiVersion: v1
data:
  secret-key: SHE2bUQxeVJjOVZwNEphRQ==
kind: Secret
metadata:
  annotations:
    kubetend.io/chart-claims: data-store-*
    kubetend.io/hash: 1:CmOcy80Iz36Sz0Qlcdc4FdsQ
    kubetend.io/id: Secret/database/signing
    kubetend.io/source: chart.yaml
  creationTimestamp: "2026-12-31T16:41:02Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-SxJPG-ndGTeMMUWXDtZzFlQIODtrdy3eRueuygZo29Q-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:secret-key: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/chart-claims: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.database
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: signing
  namespace: database
  uid: b754ebdb-0763-43d6-a9c7-4627300ad3fc
type: Opaque
---
apiVersion: v1
data:
  password: ZXhhbXBsZQ==
kind: Secret
metadata:
  annotations:
    kubetend.io/hash: 1:U4gbpdNCJsMJ5hRI4G61NaZW
    kubetend.io/id: Secret/databases/password of 2376b1cb-783b-4441-8203-64eddad33823
    kubetend.io/mode: create-only
    kubetend.io/source: Database.example.com/databases/main
  creationTimestamp: "2026-12-31T16:41:05Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-OalCCYWNgBcUbi8rqSbSJ-8Ezm81GrDJxIMyVwmHBLw-v1
    kubetend.io/on-parent-delete: keep
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:password: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/mode: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
          f:kubetend.io/on-parent-delete: {}
    manager: database-operator
    operation: Apply
    time: "2026-12-31T16:41:05Z"
  name: password
  namespace: databases
  uid: dbcef5e5-5eaf-426e-b2b9-ae9b59abaa08
type: Opaque
---
apiVersion: v1
data:
  password: MHdzRWx6U3lqSTZkT3AxZTRHUnY=
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: installed/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:pWstehi_PzkZhfJXCRB_qgxt
    kubetend.io/id: Secret/installed/login
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T16:41:06Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-1zMkvUpn48jgKAZNTf8W_D_AUmso2cMd2HBGgdIgx2M-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:password: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/chart: {}
          f:kubetend.io/file: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.installed
    operation: Apply
    time: "2026-12-31T16:41:06Z"
  name: login
  namespace: installed
  uid: bd15c0a6-eef7-423b-97b9-79f679281d81
type: Opaque
---
apiVersion: v1
data:
  record: H4sIAAAAAAAA/8xTW0/0NhD9K2iewybOxdmN1AeEqlIkKIKFqlQ8TOzJrlnHdmNnl4vy3yvvAkW0/Z6+h+8t47mcc2ZOXqGzQ48BGpbAQFvllTX7QBkfUGtowjBSDN0YPDQg5sUcS+xoLmpiddXxHMsyZxmhxFwiL6qizAizmsqizpFT2VVtt8jaOuNMckjA2B00kGc5P2b5ccGWjDclazJ+DwmsyNCAgSQ0r4DOpYF6pzGQT237SCL42TP2+mhAI0+0W+Pl2B+VC2K8qvKKWtnmvDtisXuLeiRoINv5n/XLzfPjr1z+5hiVv1xvIQGnUcT0m1KSqbYrZVKH3u/sIGGaEvAkBorCX7/WxaeP0gYuzuTL9e9P/LbQf90s7zfL4uTpfnl9dmv++Gk/yY7BjQEaWGCZ51JKzrOORDWv5/OMalnwdlEXC8wX85aVWStyyVmNvBAZY/mi5HWVkSjzGiIr41VQW4okTq3p1OoCXfoPQ08hKLOKB0slBnyjHGkclgjNn99uTODctrMWg1h/SvdqFY/zP1lPJCGBKxq88oFMuLN67OlUo+o/lUVCkMDNfrXp17XGxLBVgk6EsKMJ/4H+kIAkTYHOrN1EKdEp6i7CRvfCgdeWQQIbZeJ1zm0LCfQUcA8erWWMDRiUNfvjrkn3M79O19ZuoAE30PEBIu7MYB+NIgfc84uhd1/ME+u8IxGHvVs2fr+/CWsCKkPDga/qcRX76Ql7p2kmbJ+icw2DD7hH28L0EH9LH3AIV1Yr8QwNXNKWBpimaUq+v27rw7+F+x2R+5GEP0x/BwAA//9mVyUtuQQAAA==
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: installed/app
    kubetend.io/hash: 1:zq4CDoWyZ52CcL_NwxUK8JA-
    kubetend.io/id: Secret/installed/tend.installed.installed.app
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T16:41:06Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-1zMkvUpn48jgKAZNTf8W_D_AUmso2cMd2HBGgdIgx2M-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:record: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/chart: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:type: {}
    manager: tend.installed
    operation: Apply
    time: "2026-12-31T16:41:06Z"
  name: tend.installed.installed.app
  namespace: installed
  uid: 05fe6b6b-c9d2-4017-b87d-eea038d02e6b
type: kubetend.io/chart
---
apiVersion: v1
data:
  password: b0tvRG5reGFpWVdOajk2WUVMZ2M=
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: leaving/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:godpO-sKEakb6XH3pDDIdUwW
    kubetend.io/id: Secret/leaving/login
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T16:41:06Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-i7vHQZzW7lDHIRpS19CrudWgWZzJPu2MNFXjFxAiPeM-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:password: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/chart: {}
          f:kubetend.io/file: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.leaving
    operation: Apply
    time: "2026-12-31T16:41:06Z"
  name: login
  namespace: leaving
  uid: 4193bf69-f1ea-42ab-bc2f-5c1ea8d7389e
type: Opaque
---
apiVersion: v1
data:
  record: H4sIAAAAAAAA/8yTS0/kOBDHvwqqc+jEeSfSHhC7y4odGDSPRjDiUHEqaXcntmU7AYTy3UfuHlpCjOY0h7mlXq5fVf3zAp0yIzqoWQCGZmGFkntDSOtwGKB2ZiJv6slZqIGXSYkpdlTygliRdXmMaRqziLDFuMU8yZI0IowKSpMixpzSLmu6KmqKKGdtDgFI9Qg1xFGcn7L4NGFfWF6nrI7yewigJ0kGHbVQvwBqHToa9YCObKiaLXFnV884DicGZXs26A1eT+NJWhHLsyzOqGmbOO9OmK+ecZgIalD/q7/l7gnF3e31tsrv/vnQcwhAD8h9eCCchezDQfVChhqtfVSmhWUJwBI35Md+eZvlHcfEGprIzZ8uMkMX/+rbdfsRt7v49uv66j6++mv/jpqcnhzUkLQtVZh1HWsKynlSFWWTYJFWWRVXcVrmJfGsYBg3OXUVi4s0orZs8jLpWFdlBXgmaYUTM3mIcyU70V+hDl/5LDknZO9PFbbo8AewhzisD+pvvyoL4FI1qwYd3xyDo+j9SX4as0QtBHBDxgrrSLq1GqaRzgcU4zHJg0AAn/frDN+u0rvNLDidca4m6d51fQigpYEc/afUzuN7XYi1b+i1CgeemUEAOyH9PS5VAwGM5HDf2AtJSuXQCSX3x9zQMK7sJtwotYMatKHTQwu/J4mjl0VrcE/nTavfSMVnWU3cP/UqT//96uNKOhSSzIFWjNj7anrCUQ+04moMUeuawbHZVjWwPPhf0Do07kYNgj9DDdc0k4FlWZbg90+trHs/tn0k0n/O2A/L9wAAAP//DRlZ5KMEAAA=
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: leaving/app
    kubetend.io/hash: 1:iaoe5rsR5w1o-ryhL0z_fKLW
    kubetend.io/id: Secret/leaving/tend.leaving.leaving.app
    kubetend.io/source: app.yaml
    kubetend.io/uninstall: after-pre-delete
  creationTimestamp: "2026-12-31T16:41:06Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-i7vHQZzW7lDHIRpS19CrudWgWZzJPu2MNFXjFxAiPeM-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:record: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/chart: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:type: {}
    manager: tend.leaving
    operation: Apply
    time: "2026-12-31T16:41:06Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/uninstall: {}
    manager: tend.leaving
    operation: Update
    time: "2026-12-31T16:41:07Z"
  name: tend.leaving.leaving.app
  namespace: leaving
  uid: 15dc5dfc-6546-48a9-a788-3425d972eddf
type: kubetend.io/chart
---
apiVersion: v1
data:
  password: ZXhhbXBsZQ==
  user: c2hvcA==
kind: Secret
metadata:
  annotations:
    kubetend.io/hash: 1:F_k8_M2OxtuWVqbxrcfnmnbi
    kubetend.io/id: Secret/shop/token
    kubetend.io/source: secret.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:password: {}
        f:user: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: token
  namespace: shop
  uid: 8cdbf3c6-7dfa-4a67-9e5f-c246d58f70df
type: Opaque
---
apiVersion: v1
data:
  password: ZXhhbXBsZQ==
kind: Secret
metadata:
  annotations:
    kubetend.io/hash: 1:hk3QxJM7DSh9vkFwj4KIM3XG
    kubetend.io/id: Secret/sites/password of af7b8e99-565b-4950-b254-f27f5c854849
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T16:40:58Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-ZEAP9sN46EgWyJJu4DgwTO2831nf7vcvqp_nfpOclF4-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:password: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
        f:ownerReferences:
          k:{"uid":"af7b8e99-565b-4950-b254-f27f5c854849"}: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T16:40:58Z"
  name: password
  namespace: sites
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Site
    name: home
    uid: af7b8e99-565b-4950-b254-f27f5c854849
  uid: ee75dcf8-97ac-424d-8b3d-e9af0cd4fac2
type: Opaque
---
apiVersion: v1
data:
  password: ZXhhbXBsZQ==
  user: c2hvcA==
kind: Secret
metadata:
  annotations:
    kubetend.io/hash: 1:aQy51QJTM7f2JrPo36OMPLTe
    kubetend.io/id: Secret/synced/token
    kubetend.io/source: apps/web.yaml
  creationTimestamp: "2026-12-31T16:40:56Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-DilHm6134zvwCYZmBhedzHK_Kqqm0iXsALYRmEtXpEQ-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:password: {}
        f:user: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.synced
    operation: Apply
    time: "2026-12-31T16:40:56Z"
  name: token
  namespace: synced
  uid: 7aa559b0-c104-4a79-902b-f860ee272a14
type: Opaque
---
apiVersion: v1
data:
  password: MVhzOVNLM3RrN0hBTkViTXM4NTY=
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: uninstalled/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:U3znJ-YmR0paR7c1h7BshW_A
    kubetend.io/id: Secret/uninstalled/login
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T16:41:07Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-1SYeYeBKR3kx1mGdqmopUrm2MU6AxmBI562xQg7L1rA-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:password: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/chart: {}
          f:kubetend.io/file: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
    manager: tend.uninstalled
    operation: Apply
    time: "2026-12-31T16:41:07Z"
  name: login
  namespace: uninstalled
  uid: 9c13f6a6-caae-41c8-9645-08df7d770357
type: Opaque
---
apiVersion: v1
data:
  record: H4sIAAAAAAAA/8yTz27bOBDGXyWYs2KJ+msJ2EM2WCDIrr1BYxhpixyG5MhmLJGESDlNA717QTsJGrhFLz30JnKGM79v5tMztGbo0UPDIhhor5wy+nBQ2nnsOmj8MFI42tE7aEDMsznm2NJcVMSqoi1TzPOUJYQSU4llVmR5QphUlGdViiXlbcHbOuFVUjJZQgTaPEIDaZKW5yw9z9iKlU3OmqT6BBFsSNOAniQ0z4DWxp5626EnFxv+QMK72RP23dmAWl50dovLsT/La2JlUaQFccnTsj1j4fUeu5GgAXbn6tt/M7+rri6W//CFmxcBw3YoQnjUL1pJxp3ZKB1bdO7RDBKmKQJHYqAg/fk0M1y+JTewWG+//r9e/rfIPgzLZPv3ardWq7tFvlx9/OtQy4zejh4aqIo6qRPBE6rKNqu5QGSMy1LWhazalLIiQ9nysiiYaIuaZ8mc5nmRcFnkVSsIApd2yqs9BYhLo1u1WaCNv2d05L3Sm7C2WKLHF+gAchwlNJ9/9TSCa8NnHL3Yvkvo1Sas6adxRyQhghsanHKetF+bbuzpskPVv0sMYBDB7WHM8emIQ2jYK0EXQphR+x9S3EcgqSNPV8bsgqzgHbUOzYOf4ci3ZxDBTumwq2vDIYKePB4Agtm0Nh69Mvqw7C11/cxt460xO2jADnR+bBHmp7EP1pEDHgjD0dkTO4VMZ0mEcq82Dt+vd8Joj0rTcCRWPW5CBfqCve1oJkwfo7UNg7eGD4bDdB9+Vedx8DemU+IJGljSngaYpmmKfr9y4/ypdPdIZP8s6ffTtwAAAP//3oeq288EAAA=
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: uninstalled/app
    kubetend.io/hash: 1:WJ-rWDWMlGGovFfSFD0fnF_n
    kubetend.io/id: Secret/uninstalled/tend.uninstalled.uninstalled.app
    kubetend.io/source: app.yaml
    kubetend.io/uninstall: done
  creationTimestamp: "2026-12-31T16:41:07Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-1SYeYeBKR3kx1mGdqmopUrm2MU6AxmBI562xQg7L1rA-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:record: {}
      f:metadata:
        f:annotations:
          f:kubetend.io/chart: {}
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:type: {}
    manager: tend.uninstalled
    operation: Apply
    time: "2026-12-31T16:41:07Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/uninstall: {}
    manager: tend.uninstalled
    operation: Update
    time: "2026-12-31T16:41:08Z"
  name: tend.uninstalled.uninstalled.app
  namespace: uninstalled
  uid: 4b2cb352-1521-40f4-b74c-87f49e51ec9e
type: kubetend.io/chart
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    component: apiserver
    provider: kubernetes
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:component: {}
          f:provider: {}
      f:spec:
        f:clusterIP: {}
        f:internalTrafficPolicy: {}
        f:ipFamilyPolicy: {}
        f:ports:
          .: {}
          k:{"port":443,"protocol":"TCP"}:
            .: {}
            f:name: {}
            f:port: {}
            f:protocol: {}
            f:targetPort: {}
        f:sessionAffinity: {}
        f:type: {}
    manager: kube-apiserver
    operation: Update
    time: "2026-12-31T16:40:54Z"
  name: kubernetes
  namespace: default
  uid: 1c5ddc81-ec74-4e96-ab8c-52e7ff213bec
spec:
  clusterIP: 127.96.0.1
  clusterIPs:
  - 127.96.0.1
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: https
    port: 443
    protocol: TCP
    targetPort: 20373
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    kubetend.io/hash: 1:p-19DQRdlabM4b7hOpyMfWHZ
    kubetend.io/id: Service/shop/web
    kubetend.io/source: web.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:clusterIP: {}
        f:ports:
          k:{"port":80,"protocol":"TCP"}:
            .: {}
            f:name: {}
            f:port: {}
            f:targetPort: {}
        f:selector: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: web
  namespace: shop
  uid: 8d63af27-31b1-46c1-b333-7db337fbfba7
spec:
  clusterIP: None
  clusterIPs:
  - None
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 8080
  selector:
    app: web
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    kubetend.io/hash: 1:4fK4cAzZGCFZ1H8M5BCuHzN5
    kubetend.io/id: Service/sites/web of af7b8e99-565b-4950-b254-f27f5c854849
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T16:40:58Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-ZEAP9sN46EgWyJJu4DgwTO2831nf7vcvqp_nfpOclF4-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
        f:ownerReferences:
          k:{"uid":"af7b8e99-565b-4950-b254-f27f5c854849"}: {}
      f:spec:
        f:clusterIP: {}
        f:ports:
          k:{"port":80,"protocol":"TCP"}:
            .: {}
            f:port: {}
        f:selector: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T16:40:58Z"
  name: web
  namespace: sites
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Site
    name: home
    uid: af7b8e99-565b-4950-b254-f27f5c854849
  uid: 2e69190b-25d9-4cce-a68a-202dc0653ad0
spec:
  clusterIP: None
  clusterIPs:
  - None
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: web
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    kubetend.io/hash: 1:nJYx7OdydANNd29IXm4R_vgQ-unfinished
    kubetend.io/id: Service/stuck/web
    kubetend.io/source: web.yaml
  creationTimestamp: "2026-12-31T16:41:03Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-xSH4Cnm4Szwv1wWh8fNeE_wPgYmlvKo48r8CMGRygl4-v1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:clusterIP: {}
        f:ports:
          k:{"port":80,"protocol":"TCP"}:
            .: {}
            f:port: {}
        f:selector: {}
    manager: tend.stuck
    operation: Apply
    time: "2026-12-31T16:41:03Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
    manager: tend.stuck
    operation: Update
    time: "2026-12-31T16:41:03Z"
  name: web
  namespace: stuck
  uid: 52b5292d-5e18-47fd-9bd5-274b94c9e0b8
spec:
  clusterIP: None
  clusterIPs:
  - None
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: web
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: example.com/v1
kind: Site
metadata:
  annotations:
    state.kubetend.io/site-operator: '{"released":["ConfigMap/sites/souvenir"],"kindsElsewhere":["ClusterRole.rbac.authorization.k8s.io","ConfigMap"],"ran":{"Job.batch/sites/migrate":{"hash":"1:dn00XzVd0_tDVFqSX9LgK8EB","source":"Site.example.com/sites/home"}}}'
  creationTimestamp: "2026-12-31T16:40:58Z"
  finalizers:
  - kubetend.io/site-operator
  generation: 2
  managedFields:
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:replicas: {}
    manager: kubectl-create
    operation: Update
    time: "2026-12-31T16:40:58Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:parts: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T16:40:58Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:state.kubetend.io/site-operator: {}
        f:finalizers:
          .: {}
          v:"kubetend.io/site-operator": {}
    manager: site-operator
    operation: Update
    time: "2026-12-31T16:40:58Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions:
          .: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:observedGeneration: {}
        f:parts: {}
    manager: site-operator
    operation: Update
    subresource: status
    time: "2026-12-31T16:40:59Z"
  name: home
  namespace: sites
  uid: af7b8e99-565b-4950-b254-f27f5c854849
spec:
  parts:
  - web
  - service
  - settings
  - password
  - data
  - keepsake
  - migrate
  - reader
  - mirror
  replicas: 1
status:
  conditions:
  - lastTransitionTime: "2026-12-31T16:40:59Z"
    message: 9 of 9 children are ready
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 2
  parts: 9
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    kubetend.io/hash: 1:RIAXHlBUBvwk-YZSN0EmVeJG
    kubetend.io/id: StatefulSet.apps/database/store
    kubetend.io/source: chart.yaml
  creationTimestamp: "2026-12-31T16:41:02Z"
  generation: 1
  labels:
    applyset.kubernetes.io/part-of: applyset-SxJPG-ndGTeMMUWXDtZzFlQIODtrdy3eRueuygZo29Q-v1
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:replicas: {}
        f:selector: {}
        f:template:
          f:metadata:
            f:labels:
              f:app: {}
          f:spec:
            f:containers:
              k:{"name":"store"}:
                .: {}
                f:envFrom: {}
                f:image: {}
                f:name: {}
        f:volumeClaimTemplates: {}
    manager: tend.database
    operation: Apply
    time: "2026-12-31T16:41:02Z"
  name: store
  namespace: database
  uid: 0e08040a-7c94-4cfa-b24b-c379af024b81
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: OrderedReady
  replicas: 0
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: store
  serviceName: ""
  template:
    metadata:
      labels:
        app: store
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: credentials
        image: example.com/store:1
        imagePullPolicy: IfNotPresent
        name: store
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
  updateStrategy:
    rollingUpdate:
      maxUnavailable: 1
      partition: 0
    type: RollingUpdate
  volumeClaimTemplates:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: data
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      volumeMode: Filesystem
    status:
      phase: Pending
status:
  availableReplicas: 0
  replicas: 0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    kubetend.io/hash: 1:YwWvB3jmi5IlrnZrvuE7bK8J
    kubetend.io/id: StatefulSet.apps/databases/server of 2376b1cb-783b-4441-8203-64eddad33823
    kubetend.io/source: Database.example.com/databases/main
  creationTimestamp: "2026-12-31T16:41:05Z"
  generation: 1
  labels:
    applyset.kubernetes.io/part-of: applyset-OalCCYWNgBcUbi8rqSbSJ-8Ezm81GrDJxIMyVwmHBLw-v1
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
        f:ownerReferences:
          k:{"uid":"2376b1cb-783b-4441-8203-64eddad33823"}: {}
      f:spec:
        f:selector: {}
        f:serviceName: {}
        f:template:
          f:metadata:
            f:labels:
              f:app: {}
          f:spec:
            f:containers:
              k:{"name":"app"}:
                .: {}
                f:image: {}
                f:name: {}
        f:volumeClaimTemplates: {}
    manager: database-operator
    operation: Apply
    time: "2026-12-31T16:41:05Z"
  name: server
  namespace: databases
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Database
    name: main
    uid: 2376b1cb-783b-4441-8203-64eddad33823
  uid: 14fe06d9-9c1e-4fff-ba93-4847a25ea50e
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: OrderedReady
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  serviceName: ""
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
  updateStrategy:
    rollingUpdate:
      maxUnavailable: 1
      partition: 0
    type: RollingUpdate
  volumeClaimTemplates:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: data
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      volumeMode: Filesystem
    status:
      phase: Pending
status:
  availableReplicas: 0
  replicas: 0
---
apiVersion: example.com/v1
kind: Widget
metadata:
  annotations:
    kubetend.io/hash: 1:3scdUmsvudxdep-LWZ7HfplE
    kubetend.io/id: Widget.example.com/shop/gear
    kubetend.io/source: widgets.yaml
  creationTimestamp: "2026-12-31T16:40:54Z"
  generation: 1
  labels:
    applyset.kubernetes.io/part-of: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
  managedFields:
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
          f:kubetend.io/id: {}
          f:kubetend.io/source: {}
        f:labels:
          f:applyset.kubernetes.io/part-of: {}
      f:spec:
        f:oiled: {}
        f:ratio: {}
        f:sizes: {}
        f:teeth: {}
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T16:40:54Z"
  name: gear
  namespace: shop
  uid: 5713fd26-a666-45a9-b007-4ba0a32d3d0e
spec:
  oiled: true
  ratio: 1.5
  sizes:
  - 3
  - 1
  - 2
  teeth: 9007199254740993
