apiVersion: kubetend.io/v1
kind: Addon
metadata:
  creationTimestamp: "2026-12-31T23:32:46Z"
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
          k:{"uid":"acca2e47-8743-47ed-8f1b-4e6e573acf16"}: {}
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
    time: "2026-12-31T23:32:46Z"
  name: synced.apps-web-c84c07e4ca
  namespace: synced
  ownerReferences:
  - apiVersion: v1
    kind: ConfigMap
    name: tend.synced
    uid: acca2e47-8743-47ed-8f1b-4e6e573acf16
  uid: 7fe44761-c8e5-4cbc-8493-f8a55047063a
spec:
  checksum: sha256:94aa7d78ffda8c52dc660239aed94a5e59a1fcc74edc2710ad37e79a566c95f3
  set: synced
  source: apps/web.yaml
status:
  conditions:
  - lastTransitionTime: "2026-12-31T23:32:46Z"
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
  creationTimestamp: "2026-12-31T23:32:46Z"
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
          k:{"uid":"acca2e47-8743-47ed-8f1b-4e6e573acf16"}: {}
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
    time: "2026-12-31T23:32:46Z"
  name: synced.data-3d941c6239
  namespace: synced
  ownerReferences:
  - apiVersion: v1
    kind: ConfigMap
    name: tend.synced
    uid: acca2e47-8743-47ed-8f1b-4e6e573acf16
  uid: 3532fc4e-0196-4250-8aca-b158379ec2b8
spec:
  checksum: sha256:3a8d5270841e447960901e876080a79df63ac7b470cbd6f33af64e6d102a4c93
  set: synced
  source: data.yaml
status:
  conditions:
  - lastTransitionTime: "2026-12-31T23:32:46Z"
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
  creationTimestamp: "2026-12-31T23:32:46Z"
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
          k:{"uid":"acca2e47-8743-47ed-8f1b-4e6e573acf16"}: {}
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
    time: "2026-12-31T23:32:46Z"
  name: synced.settings-4af1a49588
  namespace: synced
  ownerReferences:
  - apiVersion: v1
    kind: ConfigMap
    name: tend.synced
    uid: acca2e47-8743-47ed-8f1b-4e6e573acf16
  uid: cab2fafa-e620-4561-ba2e-39f7a7a3910a
spec:
  checksum: sha256:04a60da881b8edd42d75402fbe2067172edc91ebcf4aec111405d46a88b31ea7
  set: synced
  source: settings.yaml
status:
  conditions:
  - lastTransitionTime: "2026-12-31T23:32:46Z"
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
          k:{"uid":"2e917b61-8a19-487b-8d10-d58b64274057"}: {}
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
    time: "2026-12-31T23:32:52Z"
  name: taker.gifts-0c87c93097
  namespace: taker
  ownerReferences:
  - apiVersion: v1
    kind: ConfigMap
    name: tend.taker
    uid: 2e917b61-8a19-487b-8d10-d58b64274057
  uid: 6d058853-3094-4666-963b-23ea8257875f
spec:
  set: taker
  source: gifts.yaml
status:
  conditions:
  - lastTransitionTime: "2026-12-31T23:32:52Z"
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: shop:reader
  uid: 17cc6db0-6b2e-412b-8264-1aea176f7823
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
    kubetend.io/hash: 1:MwDwIoayPhhK539kf6B8NNVz
    kubetend.io/id: ClusterRole.rbac.authorization.k8s.io/site-reader of f34d8873-ed1c-40fc-8a8e-891658fd835e
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T23:32:48Z"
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
    time: "2026-12-31T23:32:48Z"
  name: site-reader
  uid: 4acac8dd-2acd-46d1-ae9c-ab7b0a589b4b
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:v: {}
    manager: installer
    operation: Update
    time: "2026-12-31T23:32:52Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:added: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T23:32:52Z"
  name: extended
  namespace: adopted
  uid: d19eb636-da5b-4b47-804d-6332cf29f5ca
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:v: {}
    manager: installer
    operation: Update
    time: "2026-12-31T23:32:52Z"
  name: plain
  namespace: adopted
  uid: 827deaab-35d0-4c4a-ac92-97f9255b1ad5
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: stays
  namespace: adopted
  uid: 8688445c-76c3-4358-af41-77455238af9c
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: taken
  namespace: adopted
  uid: 88120696-4f24-4af9-a301-c2db1e23272c
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:52Z","changes":{"created":1,"changed":4},"result":"applied"}]}'
  state: '{"roots":["adopted"],"revision":"r1","paths":[{"path":"adopted","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: tend.adopted
  namespace: adopted
  uid: ca47cfa0-2adc-46fb-9147-3286ed40d298
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: ledger
  namespace: archive
  uid: 65b17001-afce-4772-9174-442efc772aa8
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: left
  namespace: broken
  uid: a3060856-eb82-447e-8b89-6bb070a6214d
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: stays
  namespace: broken
  uid: c7abc9e1-8504-407e-b90d-12251b01e4aa
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:44Z","changes":{"created":2},"result":"failed","cause":"bad.yaml:3:
    ConfigMap broken/bad: kubetend.io/prune cannot be \"maybe\"; write \"never\" or
    \"confirm\" or \"always\", or remove it"}]}'
  state: '{"roots":["broken"],"revision":"r1","paths":[{"path":"broken","git":true}],"held":{"failed":["a3060856-eb82-447e-8b89-6bb070a6214d"]},"errors":[{"source":"bad.yaml","line":3,"message":"ConfigMap
    broken/bad: kubetend.io/prune cannot be \"maybe\"; write \"never\" or \"confirm\"
    or \"always\", or remove it"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:45Z"
  name: tend.broken
  namespace: broken
  uid: 73875f5b-aec3-4162-ad60-d43487f4872f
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: left-1
  namespace: bulk
  uid: 6e56e320-e58f-406e-9114-7de27985491b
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: left-10
  namespace: bulk
  uid: 90f72cb5-8389-4c1d-a7cd-ea820db5198b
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: left-11
  namespace: bulk
  uid: 5a80de3d-45d3-4be3-bee3-431c3fe25453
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: left-2
  namespace: bulk
  uid: abb65499-dd16-4c21-9def-ed99a047382b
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: left-3
  namespace: bulk
  uid: 7ba329c3-cc34-40df-a341-c583e80d83f9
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: left-4
  namespace: bulk
  uid: 068c338f-5873-458a-9c4e-85e6d3e9db7a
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: left-5
  namespace: bulk
  uid: bbfa2e17-dc90-4acf-ab6c-81d8d1af377f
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: left-6
  namespace: bulk
  uid: 24042abc-6dc7-4b4a-ba05-3384d3a8862a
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: left-7
  namespace: bulk
  uid: eb60de3f-7323-4a73-9612-76e4256cddcd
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: left-8
  namespace: bulk
  uid: 628d3c40-5da5-404b-bacf-40198915ed71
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: left-9
  namespace: bulk
  uid: 77795396-7b46-47d9-a73f-3319a26ae180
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: stays
  namespace: bulk
  uid: 91662d7f-cafd-4e26-987d-8f4c7b5962e3
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:44Z","changes":{"created":12},"result":"failed","cause":"left.yaml:
    ConfigMap bulk/left-1: more than half of the set would go at once; confirm the
    delete with tend prune"}]}'
  state: '{"roots":["bulk"],"revision":"r1","paths":[{"path":"bulk","git":true}],"size":12,"held":{"bulk":["068c338f-5873-458a-9c4e-85e6d3e9db7a","24042abc-6dc7-4b4a-ba05-3384d3a8862a","5a80de3d-45d3-4be3-bee3-431c3fe25453","628d3c40-5da5-404b-bacf-40198915ed71","6e56e320-e58f-406e-9114-7de27985491b","77795396-7b46-47d9-a73f-3319a26ae180","7ba329c3-cc34-40df-a341-c583e80d83f9","90f72cb5-8389-4c1d-a7cd-ea820db5198b","abb65499-dd16-4c21-9def-ed99a047382b","bbfa2e17-dc90-4acf-ab6c-81d8d1af377f","eb60de3f-7323-4a73-9612-76e4256cddcd"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:45Z"
  name: tend.bulk
  namespace: bulk
  uid: 7626a4d4-a3ac-4ad4-a3ab-b46b3897bcd6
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
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: settings
  namespace: chart
  uid: e95a4488-e17f-4c78-a18f-bb75d533518c
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:49Z","changes":{"changed":1},"result":"applied"}]}'
  state: '{"roots":["chart"],"revision":"r1","paths":[{"path":"chart","git":true}],"ran":{"Job.batch/chart/install":{"hash":"b73b6e0a03ed635b9d13dd8e","source":"chart.yaml","phase":"idle"}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,Job.batch
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: tend.chart
  namespace: chart
  uid: b9fc131b-9501-4f62-9c53-db30291df2e8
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
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:50Z"
  name: settings
  namespace: checkout
  uid: 67ce3bbd-7246-4a62-8cca-b4a21ef04336
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:50Z","changes":{"created":1},"result":"applied"}]}'
  state: '{"roots":["checkout"],"revision":"r1","paths":[{"path":".","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:50Z"
  name: tend.checkout
  namespace: checkout
  uid: 9d338041-5f6c-4f1f-9535-6fed051a2891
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
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: settings
  namespace: cloned
  uid: cd72a481-1407-4ca3-b2ed-605e9239effb
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:51Z","changes":{"created":1},"result":"applied"}]}'
  state: '{"roots":["cloned"],"revision":"r1","paths":[{"path":".","git":true,"repo":"shop"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: tend.cloned
  namespace: cloned
  uid: 7341dbd1-74c2-4150-ac3e-d16311e15732
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:52Z","changes":{"created":3},"result":"applied"}]}'
  state: '{"roots":["database"],"revision":"r1","paths":[{"path":"database","git":true}],"fileEndings":{"chart.yaml":{"newline":true,"tail":[{"object":"Secret/credentials","lines":4,"marks":"rcMECnMoosim+mEl"},{"object":"Secret/signing","lines":4,"marks":"4UwahHrKosim+mEl"},{"object":"StatefulSet.apps/store","lines":16,"marks":"UD8agMupGPpzEtcz1nErCqks6xPwFWNwEj+7EAUGAqJwaq0O7+gv4QgQosim+mEl"}]}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: Secret,StatefulSet.apps
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: tend.database
  namespace: database
  uid: 73fdcb25-de9c-43ae-9313-34e12eb9872d
---
apiVersion: v1
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T23:32:55Z"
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
          k:{"uid":"7df4f8e4-bd21-4d90-a19e-700b54188709"}: {}
    manager: database-operator
    operation: Update
    time: "2026-12-31T23:32:55Z"
  name: database-operator.7df4f8e4-bd21-4d90-a19e-700b54188709
  namespace: databases
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Database
    name: orphaned
    uid: 7df4f8e4-bd21-4d90-a19e-700b54188709
  uid: 2eebcb3b-d80a-45ff-8bfd-661c451121ca
---
apiVersion: v1
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T23:32:55Z"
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
          k:{"uid":"c0b18d4e-e1e1-42c8-a663-ca0179408267"}: {}
    manager: database-operator
    operation: Update
    time: "2026-12-31T23:32:55Z"
  name: database-operator.c0b18d4e-e1e1-42c8-a663-ca0179408267
  namespace: databases
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Database
    name: swept
    uid: c0b18d4e-e1e1-42c8-a663-ca0179408267
  uid: e0402150-57b2-42e7-8a88-8046f1b223ad
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:X7gD2l-uUV7HcgH1Jqy7j5id
    kubetend.io/id: ConfigMap/default/mirror of f34d8873-ed1c-40fc-8a8e-891658fd835e
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T23:32:48Z"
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
    time: "2026-12-31T23:32:48Z"
  name: mirror
  namespace: default
  uid: 900ad56f-b900-403d-bafe-b75728f5ad06
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:L0tOdCa8zxyzB_834Nrim_rb
    kubetend.io/id: ConfigMap/default/orphaned of 7df4f8e4-bd21-4d90-a19e-700b54188709
    kubetend.io/source: Database.example.com/databases/orphaned
  creationTimestamp: "2026-12-31T23:32:55Z"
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
    time: "2026-12-31T23:32:55Z"
  name: orphaned
  namespace: default
  uid: 6832986c-13c3-4f92-9497-fa6d309895e3
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:pZ6uQIB8dwE34hZSv-nUcrCk
    kubetend.io/id: ConfigMap/default/swept of c0b18d4e-e1e1-42c8-a663-ca0179408267
    kubetend.io/source: Database.example.com/databases/swept
  creationTimestamp: "2026-12-31T23:32:55Z"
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
    time: "2026-12-31T23:32:55Z"
  name: swept
  namespace: default
  uid: 53678e4f-baef-4bb1-beb9-b2825e35b589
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: stock
  namespace: depot
  uid: bb168adb-6284-45b7-8d0f-f74eb523cd79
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
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: settings
  namespace: dot
  uid: d927f0b2-bda6-4338-9709-632c22b26ea6
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:51Z","changes":{"created":1},"result":"applied"}]}'
  state: '{"roots":["project"],"revision":"r1","paths":[{"path":".","name":"project"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: tend.dot
  namespace: dot
  uid: 634b993b-ff78-423a-bb7a-08d405d91571
---
apiVersion: v1
data:
  v: "1"
kind: ConfigMap
metadata:
  annotations:
    selector.kubetend.io/editor: role=parent
  creationTimestamp: "2026-12-31T23:32:58Z"
  finalizers:
  - kubetend.io/editor
  labels:
    role: parent
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:selector.kubetend.io/editor: {}
        f:finalizers:
          .: {}
          v:"kubetend.io/editor": {}
    manager: editor
    operation: Update
    time: "2026-12-31T23:32:58Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:v: {}
      f:metadata:
        f:labels:
          .: {}
          f:role: {}
    manager: kubectl-create
    operation: Update
    time: "2026-12-31T23:32:58Z"
  name: parent
  namespace: edits
  uid: 81ce50e6-d0bb-40c5-bc2c-62b6c27c8596
---
apiVersion: v1
data:
  added: "1"
  v: overwritten
kind: ConfigMap
metadata:
  annotations:
    edit.kubetend.io/46330fd9f8e63597: '{"operator":"editor","parent":"ConfigMap/edits/parent","hash":"7c981268a2d0c4b7","added":{"f:data":{"f:added":{}}}}'
  creationTimestamp: "2026-12-31T23:32:58Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:added: {}
        f:v: {}
      f:metadata:
        f:annotations:
          f:edit.kubetend.io/46330fd9f8e63597: {}
    manager: editor.edit.46330fd9f8e63597
    operation: Apply
    time: "2026-12-31T23:32:58Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data: {}
    manager: installer
    operation: Update
    time: "2026-12-31T23:32:58Z"
  name: theirs
  namespace: edits
  uid: 54e37fb5-bfd4-4ca0-8ddb-bc2b7965e218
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
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: stays
  namespace: finalizing
  uid: d0ea5ba9-90df-40e8-9581-ec485e02bd22
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:49Z","changes":{"created":4},"result":"applied"}]}'
  state: '{"roots":["finalizing"],"revision":"r1","paths":[{"path":"finalizing","git":true}],"held":{"data":["8cdf1e77-c3e8-4735-936a-7c2cd270f13c","f4dcd081-2132-42d1-86ff-562cf57cb43c"],"finalizing":["4fa942d5-2dac-4fa5-8fab-1bb951ed3823"]},"waiting":{"4fa942d5-2dac-4fa5-8fab-1bb951ed3823":{"approval":"allowed","batch":1},"f4dcd081-2132-42d1-86ff-562cf57cb43c":{"batch":1}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,CustomResourceDefinition.apiextensions.k8s.io,Deployment.apps,Gadget.example.com
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:50Z"
  name: tend.finalizing
  namespace: finalizing
  uid: bf3b111d-af7f-4119-b9bf-a0eb8569f62c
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
  creationTimestamp: "2026-12-31T23:32:45Z"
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
    time: "2026-12-31T23:32:45Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T23:32:45Z"
  name: stays
  namespace: frozen
  uid: 35a46109-3c8e-47d5-8b65-fcb452a7e1be
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:45Z","changes":{"created":1},"result":"applied"}]}'
  state: '{"roots":["frozen"],"revision":"r1","paths":[{"path":"frozen","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:45Z"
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
    time: "2026-12-31T23:32:45Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kubetend.io/pause: {}
    manager: tend
    operation: Update
    time: "2026-12-31T23:32:45Z"
  name: tend.frozen
  namespace: frozen
  uid: 673e4e24-ad69-490e-bc4f-661932ed2373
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
    kubetend.io/wanted-by: taker/taker 2026-12-31T23:32:52Z
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/wanted-by: {}
    manager: tend.taker
    operation: Update
    time: "2026-12-31T23:32:52Z"
  name: forgotten
  namespace: giver
  uid: 7cec52f1-faa9-4bca-9b9f-83b2a5817728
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: stays
  namespace: giver
  uid: d041bdc3-3c83-464e-9015-2cbd56672778
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:52Z","changes":{"created":3},"result":"applied"}]}'
  state: '{"roots":["giver"],"revision":"r1","paths":[{"path":"giver","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: tend.giver
  namespace: giver
  uid: 2c95897b-c16e-4ce8-8d86-a544ccc2e3b8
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
    kubetend.io/wanted-by: taker/taker 2026-12-31T23:32:52Z
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/wanted-by: {}
    manager: tend.taker
    operation: Update
    time: "2026-12-31T23:32:52Z"
  name: wanted
  namespace: giver
  uid: 28257fcf-da06-4a21-9130-fcca2e6c06cf
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:45Z","changes":{"created":2},"result":"applied"}]}'
  state: '{"roots":["gone"],"revision":"r1","paths":[{"path":"gone","git":true}],"held":{"data":["f4981ef3-956a-4522-aff0-f72e11d40f67"]},"deleted":true}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,PersistentVolumeClaim
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:45Z"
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
    time: "2026-12-31T23:32:46Z"
  name: tend.gone
  namespace: gone
  uid: 00ce4751-380d-4b13-a390-8891552d1ff1
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:49Z","changes":{"created":2},"result":"failed","cause":"hooks.yaml:11:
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
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: tend.hooked
  namespace: hooked
  uid: 575085de-fa0a-4fa0-88d0-c271b9c841d8
---
apiVersion: v1
data:
  colour: red
  login: 90b9f8a45520116ff364fecf4ac43ada8c6bf819638ff5e9f242db64adf64cf5
  release: 1 install
  since: "1798759976"
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/chart: installed/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:gfEYNF_1_5GLH6Bm2cH1s9f8
    kubetend.io/id: ConfigMap/installed/settings
    kubetend.io/sensitive: /data/login
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  name: settings
  namespace: installed
  uid: 84ac8799-83ca-42ed-99bc-db3576b800d0
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","charts":{"installed/app":"1.0.0"},"time":"2026-12-31T23:32:56Z","changes":{"created":7},"result":"applied"}]}'
  state: '{"roots":["installed"],"revision":"r1","paths":[{"path":"installed","git":true}],"ran":{"Job.batch/installed/migrate":{"hash":"1-1798759976","source":"app.yaml","phase":"pre","install":true},"Job.batch/installed/seed":{"hash":"1-1798759976","source":"app.yaml","phase":"post","install":true},"ServiceAccount/installed/migrate":{"hash":"1-1798759976","source":"app.yaml","phase":"pre","install":true}},"charts":{"installed/app":{"name":"app","version":"1.0.0","source":"app.yaml","revision":1,"since":"2026-12-31T23:32:56Z","install":true,"succeeded":true}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,Job.batch,PersistentVolumeClaim,Secret,ServiceAccount
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  name: tend.installed
  namespace: installed
  uid: ca023334-9353-48cb-bfef-0f151cc412af
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:49Z","changes":{"created":5},"result":"applied"}]}'
  state: '{"roots":["jobs"],"revision":"r1","paths":[{"path":"jobs","git":true}],"ran":{"Job.batch/jobs/accepted":{"hash":"","source":"jobs.yaml","uid":"4ce0e06b-afa3-4725-9d48-b386ee3694fb"},"Job.batch/jobs/completed":{"hash":"1:fxgM4bVtAG2C7uYzJ9SZv_lP","source":"jobs.yaml"},"Job.batch/jobs/due":{"hash":"1:9BF45X0pfsCYu9P467cmK4SR","source":"jobs.yaml","state":"due","uid":"5e5a9c0c-c7db-4af4-af8f-d800a733663a"},"Job.batch/jobs/failed":{"hash":"1:i46u5U8dxrFPLxo6A-juZFlO","source":"jobs.yaml","state":"failed"},"Job.batch/jobs/unseen":{"hash":"1:7TbqkgPEF1NdvxRs0MLHWfX8","source":"jobs.yaml","state":"started"}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: Job.batch
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: tend.jobs
  namespace: jobs
  uid: f5b24fec-c39f-4ca4-8717-039aa84b7b50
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: db-1
  namespace: joined
  uid: 79eedca0-fa98-45b5-b9f1-8e2ac5e7c77c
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: db-2
  namespace: joined
  uid: fdc472ad-23a6-4b4e-9115-a6b7e61e61eb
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: plain-1
  namespace: joined
  uid: ac9a81e9-96ed-4e5d-9327-06faf279704d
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: plain-2
  namespace: joined
  uid: 64027136-cadf-4b17-a7f8-19d005c92623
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: plain-3
  namespace: joined
  uid: 671f1db0-b5b9-4763-aa54-33f93da7c935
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: plain-4
  namespace: joined
  uid: bd2ff487-4a57-4f89-bebc-67df69131e78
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: plain-5
  namespace: joined
  uid: 162f315f-75c9-40bb-bb46-cd9c8022f1b1
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:52Z","changes":{"created":9},"result":"applied"}]}'
  state: '{"roots":["-"],"revision":"r1","endings":{"-":{"newline":true,"tail":[{"object":"ConfigMap/web-1","lines":7,"marks":"8naY5/lfUOS1YKBe12dlosim+mEl"},{"object":"ConfigMap/web-2","lines":7,"marks":"8naY6xX5xaXfrSKB12dlosim+mEl"},{"object":"ConfigMap/db-1","lines":7,"marks":"8naYKTSTTaB5WI5H12dlosim+mEl"},{"object":"ConfigMap/db-2","lines":7,"marks":"8naY57oH9B7RE1Qa12dlosim+mEl"}],"head":[{"object":"ConfigMap/plain-1"},{"object":"ConfigMap/plain-2"},{"object":"ConfigMap/plain-3"},{"object":"ConfigMap/plain-4"}],"parts":[{"newline":true,"tail":[{"object":"ConfigMap/plain-2","lines":7,"marks":"8naYd3y7BKoc6cSw12dlosim+mEl"},{"object":"ConfigMap/plain-3","lines":7,"marks":"8naYdS1Kyq0PJZ0W12dlosim+mEl"},{"object":"ConfigMap/plain-4","lines":7,"marks":"8naYY2iD78qfmcI712dlosim+mEl"},{"object":"ConfigMap/plain-5","lines":7,"marks":"8naYgO8xJ5fEM5kN12dlosim+mEl"}]},{"newline":true,"tail":[{"object":"ConfigMap/web-1","lines":7,"marks":"8naY5/lfUOS1YKBe12dlosim+mEl"},{"object":"ConfigMap/web-2","lines":7,"marks":"8naY6xX5xaXfrSKB12dlosim+mEl"}]},{"newline":true,"tail":[{"object":"ConfigMap/db-1","lines":7,"marks":"8naYKTSTTaB5WI5H12dlosim+mEl"},{"object":"ConfigMap/db-2","lines":7,"marks":"8naY57oH9B7RE1Qa12dlosim+mEl"}]}],"blanks":1}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: tend.joined
  namespace: joined
  uid: f95ef0a8-5caf-4f70-8c7a-578855429ef1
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: web-1
  namespace: joined
  uid: c7f12cc2-9c2d-4652-88ca-7176ddcd1a4d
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: web-2
  namespace: joined
  uid: f34d3cb2-e6b8-409a-a510-6f9e1287aca6
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:49Z","result":"applying"}]}'
  state: '{"roots":["killed"],"revision":"r1","paths":[{"path":"killed","git":true}],"ran":{"Job.batch/killed/migrate":{"hash":"1:F6AArqz_bu0WOUMqTx0INSGE","source":"job.yaml","state":"creating","kept":1798759999}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: Job.batch
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: tend.killed
  namespace: killed
  uid: 4378df19-0034-415d-9af2-faf6059d16d7
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1r1","time":"2026-12-31T23:32:53Z","result":"failed","cause":"stdin:3:
    ConfigMap large/bad: kubetend.io/prune cannot be \"maybe\"; write \"never\" or
    \"confirm\" or \"always\", or remove it"}]}'
  state: '{"gzip":"H4sIAAAAAAAA/+zbwW7TWBhH8VeJ7hZ38JfEie1ZjUazZF6AduG0l46HxEZ22opBffdR0FSwCUU6Wczi6CchFYmLY/0F9B7xJU3jeJxT+z5dpZsiTfmxn/txSG2aQpIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZL0f5CKlIe7frifU/slXZ1+GPLTvh9yao/TQy7Ssev3qX3/JY27v/PtMbXp93H40N+/6z693XfHPF1Fs01FOv2aObXrIh266eOc2nR8+m13aP7ZjHN/eHP4Y5+eix+eUp895c0+/vzZU5qzp/T5w93PnbIsy7OnVNW8+3bKTZH+yt3duRe06+5+/DuVr3ycV54zPd88PxcpT9M4zV8fYh4fptuc2nT13ydI7apIhzzP3X3+/ojFvpvu8+kJ28XHh10+5uHul358+2l6GPLithuG8bjY5cV1OnSfd/k6/bp4mvrj6SeG/Jin67QYp8V1uj0dOB1evuz2T93n+ToVpy+nfBgf86I/fn1Rh36e++H+/JhOz/PyWor0mKe5H4fUpsfTTL/7YGffybcDgh6wpAes6AFrekBFD9jQA7b0gJoe0OAh8SniLQYeY+A1Bp5j4D0GHmTgRQaeZOBNLvEml/zPR7zJJd7kEm9yiTe5xJtc4k0u8SaXeJMrvMkV3uSK/6WNN7nCm1zhTa7wJld4kyu8yRXe5Bpvco03ucabXPN/SeJNrvEm13iTa7zJNd7kGm+ywpus8CYrvMkKb7Li397gTVZ4kxXeZIU3WeFNbvAmN3iTG7zJDd7kBm9yw7/nxpvc4E1u8CY3eJNbvMkt3uQWb3KLN7nFm9ziTW75RRDe5BZvcos3WeNN1niTNd5kjTdZ403WeJM13mTNbyfxJmu8yQZvssGbbPAmG7zJBm+ywZts8CYbvMmGX5lf4M6cX5qX/Na85NfmJb83L/nFeclvzkt+dV7yu/OSX56XfJ2XSDp8nReIOheoOhfIOhfoOhcIOxcoOxdIO7ztBI87wetO8LwTvO8EDzzBC0/wxBO88QSPPMErT/DME7zzBA89wUtP8NQTvPUEjz3Ba0/w3BO89wQPPsGLT/DkE7z5BI8+watP8OwTvPsEDz/By0/w9BO8/QSPP8HrT/D8E7z/BA9AwQtQ8AQUvAEFj0DBK1DwDBS8AwUPQcFLUPAUFLwFBY9BwWtQ8BwUvAcFD0LBi1DwJBS8CQWPQsGrUPAsFLwLBQ9DwctQ8DQUvA0Fj0PB61DwPBS8DwUPRMELUfBEFLwRBY9EwStR8EwUvBMFD0XBS1HwVBSvtaKbIh3GKb97+Z8/8fxvAAAA//+FS1sMjHYBAA=="}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T23:32:53Z"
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
    time: "2026-12-31T23:32:53Z"
  name: tend.large
  namespace: large
  uid: 5b880a46-a7cc-4a19-ac69-d0d27766b7e7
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
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:50Z"
  name: live-settings
  namespace: layered
  uid: f5e86b9e-3b30-45eb-8f6a-f046832a47c6
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:50Z","changes":{"created":1},"result":"applied"}]}'
  state: '{"roots":["layered"],"revision":"r1","paths":[{"path":"layered","git":true}],"bases":["layered/base"]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:50Z"
  name: tend.layered
  namespace: layered
  uid: 2e0e2164-4013-499d-80e1-1828c8c91930
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:2dh7OSm4VXhPVlH4phJAex2Q
    kubetend.io/id: ConfigMap/leaving/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  name: stays
  namespace: leaving
  uid: 3be93d1f-7a55-442f-8276-e3354341ae58
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","charts":{"leaving/app":"1.0.0"},"time":"2026-12-31T23:32:56Z","changes":{"created":9,"deleted":3},"result":"failed","cause":"app.yaml:
    Job leaving/sweep: this post-delete hook of the chart leaving/app has failed;
    have it run again with kubectl delete job -n leaving sweep --cascade=foreground,
    or skip the hooks with --no-hooks"}]}'
  state: '{"roots":["leaving"],"revision":"r1","paths":[{"path":"leaving","git":true}],"held":{"data":["70ba6d97-4902-4421-81b4-3e73eebd4c31","b5c1fcbd-e31b-402f-8d08-f2301a1a006b","ba440812-e95d-4daa-90b6-e4d0e2efffea"]},"ran":{"ServiceAccount/leaving/migrate":{"hash":"1-1798759976","source":"app.yaml","phase":"pre","install":true}},"errors":[{"source":"app.yaml","message":"Job
    leaving/sweep: this post-delete hook of the chart leaving/app has failed; have
    it run again with kubectl delete job -n leaving sweep --cascade=foreground, or
    skip the hooks with --no-hooks"}],"charts":{"leaving/app":{"name":"app","version":"1.0.0","source":"app.yaml","revision":1,"since":"2026-12-31T23:32:56Z","install":true,"succeeded":true}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,PersistentVolumeClaim,Secret
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:57Z"
  name: tend.leaving
  namespace: leaving
  uid: 55087caa-9553-43b6-8ae7-ac8405b37480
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
  creationTimestamp: "2026-12-31T23:32:45Z"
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
    time: "2026-12-31T23:32:45Z"
  name: left
  namespace: moved
  uid: 3c2d9b72-b8af-489d-b65e-de8f969af6b0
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
  creationTimestamp: "2026-12-31T23:32:45Z"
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
    time: "2026-12-31T23:32:45Z"
  name: stays
  namespace: moved
  uid: 68f2c357-8e0b-4a68-bd6c-5add97aba3f6
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:45Z","result":"failed","cause":"left.yaml:
    ConfigMap moved/left: the paths are not those that the set was applied from; confirm
    the delete with tend prune"}]}'
  state: '{"roots":["moved"],"revision":"r1","paths":[{"path":"moved","git":true}],"newRoots":true,"held":{"roots":["3c2d9b72-b8af-489d-b65e-de8f969af6b0"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:45Z"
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
    time: "2026-12-31T23:32:45Z"
  name: tend.moved
  namespace: moved
  uid: b0750227-879c-4828-945e-d8a76ac8045c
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
  creationTimestamp: "2026-12-31T23:32:58Z"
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
    time: "2026-12-31T23:32:58Z"
  name: stays
  namespace: pinned
  uid: 977fb2ed-1d35-441b-90a1-a768cec09d4b
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"2222222222222222222222222222222222222222","time":"2026-12-31T23:32:58Z","result":"applied"},{"revision":"1111111111111111111111111111111111111111","time":"2026-12-31T23:32:58Z","changes":{"created":1},"result":"applied"}],"pin":{"revision":"1111111111111111111111111111111111111111","since":"2026-12-31T23:32:58Z"}}'
  state: '{"roots":["pinned"],"revision":"2222222222222222222222222222222222222222","paths":[{"path":"pinned","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T23:32:58Z"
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
    time: "2026-12-31T23:32:58Z"
  name: tend.pinned
  namespace: pinned
  uid: b1cbb1bf-5658-4dc3-b401-f40edd5b3469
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
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:50Z"
  name: end-1
  namespace: piped
  uid: 8745eebf-bca4-4880-af34-75541b3304c3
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
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:50Z"
  name: end-2
  namespace: piped
  uid: 971027a8-1808-4f06-b109-80c1801b9804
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
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:50Z"
  name: end-3
  namespace: piped
  uid: 1fc50271-2181-46a4-bd98-7f07a008e35b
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
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:50Z"
  name: end-4
  namespace: piped
  uid: cb99a51f-4872-4fea-a40e-90dacabc001f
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
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:50Z"
  name: stays
  namespace: piped
  uid: 0043993a-c0eb-47ed-945f-fa7c075c8fe5
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:50Z","changes":{"created":5},"result":"failed","cause":"stdin:
    ConfigMap piped/end-1: the input may have been cut short; confirm the delete with
    tend prune"}]}'
  state: '{"roots":["-"],"revision":"r1","endings":{"-":{"newline":true,"tail":[{"object":"ConfigMap/end-1","lines":7,"marks":"8naYFbqsojmI449x12dlosim+mEl"},{"object":"ConfigMap/end-2","lines":7,"marks":"8naY4zzMuj5Z9QkV12dlosim+mEl"},{"object":"ConfigMap/end-3","lines":7,"marks":"8naYL5mObhVXKHqg12dlosim+mEl"},{"object":"ConfigMap/end-4","lines":7,"marks":"8naYymYYSECIju4a12dlosim+mEl"}],"head":[{"object":"ConfigMap/stays"},{"object":"ConfigMap/end-1"},{"object":"ConfigMap/end-2"},{"object":"ConfigMap/end-3"}]}},"held":{"cut":["1fc50271-2181-46a4-bd98-7f07a008e35b","8745eebf-bca4-4880-af34-75541b3304c3","971027a8-1808-4f06-b109-80c1801b9804","cb99a51f-4872-4fea-a40e-90dacabc001f"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:51Z"
  name: tend.piped
  namespace: piped
  uid: ee753243-7b71-4fb6-b75f-4b3120764a2a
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
  creationTimestamp: "2026-12-31T23:32:58Z"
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
    time: "2026-12-31T23:32:58Z"
  name: extra
  namespace: platform
  uid: f1ef402d-84d5-4546-8e72-7c28471c3209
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
  creationTimestamp: "2026-12-31T23:32:58Z"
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
    time: "2026-12-31T23:32:58Z"
  name: legacy
  namespace: platform
  uid: dc898657-86e4-4128-8568-9b03a7103848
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
  creationTimestamp: "2026-12-31T23:32:58Z"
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
    time: "2026-12-31T23:32:58Z"
  name: notes
  namespace: platform
  uid: 48f46a64-1c07-45c1-8182-a08e6ff329e2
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
  creationTimestamp: "2026-12-31T23:32:58Z"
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
    time: "2026-12-31T23:32:58Z"
  name: page
  namespace: platform
  uid: d8e7f48e-bb3b-433f-bf22-adea610786e9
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
  creationTimestamp: "2026-12-31T23:32:58Z"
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
    time: "2026-12-31T23:32:58Z"
  name: settings
  namespace: platform
  uid: a0a7dd3e-965b-4050-98a8-a2db3086b293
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
  creationTimestamp: "2026-12-31T23:32:58Z"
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
    time: "2026-12-31T23:32:58Z"
  name: tend.base
  namespace: platform
  uid: 8fb629e1-a0b1-4e72-9dce-23dfd867f219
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
  creationTimestamp: "2026-12-31T23:32:58Z"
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
    time: "2026-12-31T23:32:58Z"
  name: tend.flaky
  namespace: platform
  uid: 8b46e30d-118b-4373-b8b2-a08305712c51
---
apiVersion: v1
data:
  state: '{"roots":["old"],"project":"platform/platform","left":true,"epochs":{"dc898657-86e4-4128-8568-9b03a7103848":1},"paths":[{"path":"platform/old","git":true}],"held":{"unread":["dc898657-86e4-4128-8568-9b03a7103848"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T23:32:58Z"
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
    time: "2026-12-31T23:32:58Z"
  name: tend.old
  namespace: platform
  uid: 16eba4fb-63a7-4d63-93cf-233ed655c903
---
apiVersion: v1
data:
  state: '{"revision":"r2","ended":true,"epoch":1,"apps":[{"name":"base","namespace":"platform","phase":"applied","applied":"4813ee7ad6eaaad3","ready":true},{"name":"flaky","namespace":"platform","unreadableSince":1,"live":{"project":"r1"},"phase":"failed","cause":"broken.yaml:1:
    invalid YAML: did not find expected node content; check the indentation and the
    quotes here","applied":"dc22f43335ca9bc6"},{"name":"old","namespace":"platform","left":true},{"name":"web","namespace":"platform","after":["base"],"phase":"applied","applied":"922187fe3a61fc78"}],"history":[{"revision":"r2","time":"2026-12-31T23:32:58Z","result":"failed","cause":"the
    app flaky: broken.yaml:1: invalid YAML: did not find expected node content; check
    the indentation and the quotes here"},{"revision":"r1","time":"2026-12-31T23:32:58Z","changes":{"created":5},"result":"applied"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T23:32:58Z"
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
    time: "2026-12-31T23:32:58Z"
  name: tend.project.platform
  namespace: platform
  uid: 5f053984-e4ac-4666-9a74-ef0fe4617188
---
apiVersion: v1
data:
  state: '{"roots":["web"],"project":"platform/platform","epochs":{"f1ef402d-84d5-4546-8e72-7c28471c3209":1},"paths":[{"path":"platform/web","git":true}],"held":{"unread":["f1ef402d-84d5-4546-8e72-7c28471c3209"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T23:32:58Z"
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
    time: "2026-12-31T23:32:58Z"
  name: tend.web
  namespace: platform
  uid: 94ac8d20-086d-4b8c-b741-6ec0c8e213f6
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:51Z","changes":{"created":5},"result":"applied"}]}'
  state: '{"roots":["rendered"],"revision":"r1","paths":[{"path":"rendered","git":true}],"fileEndings":{"chart.yaml":{"newline":true,"tail":[{"object":"ConfigMap/web-2","lines":7,"marks":"8naY6xX5xaXfrSKB12dlosim+mEl"},{"object":"ConfigMap/web-3","lines":7,"marks":"8naYcgCAHsYryt6L12dlosim+mEl"},{"object":"ConfigMap/web-4","lines":7,"marks":"8naYBAIH3yWTRPwp12dlosim+mEl"},{"object":"ConfigMap/web-5","lines":7,"marks":"8naY72Wuj6NXLfHn12dlosim+mEl"}]}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: tend.rendered
  namespace: rendered
  uid: 05400630-59ec-4a32-9b7c-7180aa9bd02f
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
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: web-1
  namespace: rendered
  uid: ea5036fc-fe11-47fa-abaa-e5300e54ae9b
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
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: web-2
  namespace: rendered
  uid: 905248db-995b-4c6c-a2e1-e65113b834fb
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
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: web-3
  namespace: rendered
  uid: c00b2b00-6e55-4518-b232-fb0d3c1accd3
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
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: web-4
  namespace: rendered
  uid: e27969e9-9b9e-44fa-beb3-92cc42f6282b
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
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: web-5
  namespace: rendered
  uid: 0fadb9fd-f294-4042-9223-8a68cdde8c64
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:other: {}
    manager: installer
    operation: Update
    time: "2026-12-31T23:32:52Z"
  name: left
  namespace: shared
  uid: 5c5a1b1d-c894-4138-b072-2df2e8fa6812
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:other: {}
    manager: installer
    operation: Update
    time: "2026-12-31T23:32:52Z"
  name: part
  namespace: shared
  uid: 69373fdc-0bf0-400f-b0b5-1fa85b8012a5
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: stays
  namespace: shared
  uid: cf1b806a-843e-46ba-b195-5aee622095ac
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:52Z","changes":{"created":1,"changed":2},"result":"applied"}]}'
  state: '{"roots":["shared"],"revision":"r1","paths":[{"path":"shared","git":true}],"released":["ConfigMap/shared/left"]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: tend.shared
  namespace: shared
  uid: 84204437-1f22-4657-97db-1d129c1ffe48
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:3UAMjXExPzx5cKO2Nqm4QpXw
    kubetend.io/id: ConfigMap/shop/settings
    kubetend.io/source: base.yaml
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: copy
  namespace: shop
  uid: b4eb3c23-7f06-407f-8c24-d5a8f9609aff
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: keepsake
  namespace: shop
  uid: 1e165c5e-a7e9-4126-ac13-306e53ee8ca0
---
apiVersion: v1
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: labelled
  namespace: shop
  uid: 50569764-b205-4c4d-b184-c0ddcc107bf5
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T23:32:44Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kubetend.io/pause: {}
    manager: tend
    operation: Update
    time: "2026-12-31T23:32:44Z"
  name: paused
  namespace: shop
  uid: 5417cace-8d39-42eb-8caa-9c0b8cb4ca9a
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T23:32:44Z"
  name: seed
  namespace: shop
  uid: 7e75a455-09bc-4314-b393-46925f293fa7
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:added: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T23:32:44Z"
  name: settings
  namespace: shop
  uid: 0323f3d8-6ad4-4766-9a0f-4608513278b1
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:44Z","changes":{"created":19},"result":"applied"}]}'
  state: '{"roots":["shop"],"revision":"r1","paths":[{"path":"shop","git":true}],"held":{"data":["964816b7-bd06-4a43-9be4-ca1bc734c9bf"],"needed":["fbb64b4d-73cb-4961-bf34-2b3f3cf74686"]},"released":["ConfigMap/archive/ledger"],"ran":{"Job.batch/shop/migrate":{"hash":"1:Ojx-1vMWUAXzUTdSzvnq5Zm_","source":"migrate.yaml"}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: depot
    applyset.kubernetes.io/contains-group-kinds: ClusterRole.rbac.authorization.k8s.io,ConfigMap,CustomResourceDefinition.apiextensions.k8s.io,Deployment.apps,Job.batch,Namespace,PersistentVolumeClaim,Secret,Service,Widget.example.com
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: tend.shop
  namespace: shop
  uid: ea02c935-7ce2-4ee8-87e4-70c290efa791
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
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:50Z"
  name: settings
  namespace: single
  uid: 393f4dfc-7fe5-4f36-afc6-65d0a3a24980
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:50Z","changes":{"created":1},"result":"applied"}]}'
  state: '{"roots":["release-1.yaml"],"revision":"r1","paths":[{"path":"single/release-1.yaml","git":true,"file":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:50Z"
  name: tend.single
  namespace: single
  uid: 5d09b0b8-2525-4727-b006-f85fb160553f
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:SeHTWCd0X35u04fsPiziC7GW
    kubetend.io/id: ConfigMap/sites/settings of f34d8873-ed1c-40fc-8a8e-891658fd835e
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: copy
  namespace: sites
  uid: 44dbb9ae-a335-4836-9e21-df719e157f30
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:0oT59QSsn2x5aLF0TBSLwTE8
    kubetend.io/id: ConfigMap/sites/keepsake of f34d8873-ed1c-40fc-8a8e-891658fd835e
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T23:32:48Z"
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
    time: "2026-12-31T23:32:48Z"
  name: keepsake
  namespace: sites
  uid: 51a5ef51-f5e4-419b-8cb7-f67f483c307f
---
apiVersion: v1
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: labelled
  namespace: sites
  uid: 8f143a2d-5b10-4dcd-aef1-fa50868f3e81
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:SeHTWCd0X35u04fsPiziC7GW
    kubetend.io/id: ConfigMap/sites/settings of f34d8873-ed1c-40fc-8a8e-891658fd835e
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T23:32:48Z"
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
          k:{"uid":"f34d8873-ed1c-40fc-8a8e-891658fd835e"}: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T23:32:48Z"
  name: settings
  namespace: sites
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Site
    name: home
    uid: f34d8873-ed1c-40fc-8a8e-891658fd835e
  uid: 816083d9-eeaa-476a-92a6-4da6e304b7db
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/released: ConfigMap/sites/souvenir of applyset-ZEAP9sN46EgWyJJu4DgwTO2831nf7vcvqp_nfpOclF4-v1
  creationTimestamp: "2026-12-31T23:32:48Z"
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
    time: "2026-12-31T23:32:48Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/released: {}
    manager: site-operator
    operation: Update
    time: "2026-12-31T23:32:48Z"
  name: souvenir
  namespace: sites
  uid: 993888cf-1580-485a-84e0-4a2128f8cd01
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
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: copied
  namespace: skipping
  uid: 9f017c67-8470-48ba-8fd4-79e37b8d9ba2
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
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: moved
  namespace: skipping
  uid: c7c76294-6c23-4786-a4eb-c970dde3547c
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
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: stays
  namespace: skipping
  uid: a8f48017-a075-4e7f-be22-92eea794e687
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:51Z","changes":{"created":3},"result":"applied"}]}'
  state: '{"roots":["skipping"],"revision":"r1","paths":[{"path":"skipping","git":true}],"skipped":["dnQfAIkx"]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: tend.skipping
  namespace: skipping
  uid: e5f933e6-b2cb-4376-8fcf-63185c0a2616
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:52Z","changes":{"created":1},"result":"failed","cause":"web.yaml:4:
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:53Z"
  name: tend.stuck
  namespace: stuck
  uid: 4240879e-0877-4e3a-8ddf-862f596d39e1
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
  creationTimestamp: "2026-12-31T23:32:46Z"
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
    time: "2026-12-31T23:32:46Z"
  name: settings
  namespace: synced
  uid: 03b1a7c1-e8aa-43f4-9d59-bdfc42ae4787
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
  creationTimestamp: "2026-12-31T23:32:46Z"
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
    time: "2026-12-31T23:32:46Z"
  name: tend.synced
  namespace: synced
  uid: acca2e47-8743-47ed-8f1b-4e6e573acf16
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
  creationTimestamp: "2026-12-31T23:32:46Z"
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
    time: "2026-12-31T23:32:46Z"
  name: web
  namespace: synced
  uid: e2ef8a18-1b6c-43be-932a-02d2bdc05476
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: tend.taker
  namespace: taker
  uid: 2e917b61-8a19-487b-8d10-d58b64274057
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:brrLdT-z1GEHq9yR0cOouq7w
    kubetend.io/id: ConfigMap/uninstalled/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  name: stays
  namespace: uninstalled
  uid: 94647ee0-e8b0-4a63-ad31-0e9651a3aff6
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","charts":{"uninstalled/app":"1.0.0"},"time":"2026-12-31T23:32:56Z","changes":{"created":10,"deleted":3},"result":"applied"}]}'
  state: '{"roots":["uninstalled"],"revision":"r1","paths":[{"path":"uninstalled","git":true}],"held":{"data":["caae7cc4-9848-4c70-b83d-624a7a0fe8b3","cb695e72-5e99-46a7-bece-78430fedd624","dd17529e-2890-46c0-b7c0-d7bb98369422"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,PersistentVolumeClaim,Secret
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:57Z"
  name: tend.uninstalled
  namespace: uninstalled
  uid: 49b404d8-e585-452e-b1e1-edb355c16465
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
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: confirmed
  namespace: used
  uid: fb54243e-6937-476a-b74c-27ba7a87c494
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
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: left
  namespace: used
  uid: 66e620a4-9c3f-46fe-8346-a226c358cd48
---
apiVersion: v1
data:
  history: '{"history":[{"revision":"r1","time":"2026-12-31T23:32:49Z","changes":{"created":3},"result":"applied"}]}'
  state: '{"roots":["used"],"revision":"r1","paths":[{"path":"used","git":true}],"held":{"in-use":["66e620a4-9c3f-46fe-8346-a226c358cd48","fb54243e-6937-476a-b74c-27ba7a87c494"]},"waiting":{"66e620a4-9c3f-46fe-8346-a226c358cd48":{"approval":"allowed"},"fb54243e-6937-476a-b74c-27ba7a87c494":{"approval":"confirmed"}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,Deployment.apps
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:50Z"
  name: tend.used
  namespace: used
  uid: 362f3be7-f1ed-43ad-8e59-d72a98d28418
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    crd.kubetend.io/installed: 68f8b6bf6e03d446
  creationTimestamp: "2026-12-31T23:32:46Z"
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
    time: "2026-12-31T23:32:46Z"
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
    time: "2026-12-31T23:32:46Z"
  name: addons.kubetend.io
  uid: 8bd80a73-d467-403d-b8fa-193015d440fb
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
  - lastTransitionTime: "2026-12-31T23:32:46Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T23:32:46Z"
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
  creationTimestamp: "2026-12-31T23:32:53Z"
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
    time: "2026-12-31T23:32:53Z"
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
    time: "2026-12-31T23:32:53Z"
  name: databases.example.com
  uid: 06a8731f-21ae-42dd-9e8d-eba6734a1194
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
  - lastTransitionTime: "2026-12-31T23:32:53Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T23:32:53Z"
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
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: gadgets.example.com
  uid: f4dcd081-2132-42d1-86ff-562cf57cb43c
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
  - lastTransitionTime: "2026-12-31T23:32:49Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T23:32:49Z"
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
  creationTimestamp: "2026-12-31T23:32:46Z"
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
    time: "2026-12-31T23:32:46Z"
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
    time: "2026-12-31T23:32:46Z"
  name: sites.example.com
  uid: a6da6d7b-8d31-4e90-bc3a-846b76514ff0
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
  - lastTransitionTime: "2026-12-31T23:32:46Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T23:32:46Z"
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: widgets.example.com
  uid: 0e21b109-56e4-48a1-838c-28d0b5344a90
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
  - lastTransitionTime: "2026-12-31T23:32:44Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T23:32:44Z"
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
  creationTimestamp: "2026-12-31T23:32:55Z"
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
    time: "2026-12-31T23:32:55Z"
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
    time: "2026-12-31T23:32:55Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:parts: {}
    manager: kubectl-create
    operation: Update
    time: "2026-12-31T23:32:55Z"
  name: main
  namespace: databases
  uid: 7acf0d25-65b7-4e28-b79c-09723630ed7d
spec:
  parts:
  - server
  - password
  - migrate
status:
  conditions:
  - lastTransitionTime: "2026-12-31T23:32:55Z"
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
  creationTimestamp: "2026-12-31T23:32:55Z"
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
    time: "2026-12-31T23:32:55Z"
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
    time: "2026-12-31T23:32:55Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:parts: {}
    manager: kubectl-create
    operation: Update
    time: "2026-12-31T23:32:55Z"
  name: orphaned
  namespace: databases
  uid: 7df4f8e4-bd21-4d90-a19e-700b54188709
spec:
  parts:
  - address
status:
  conditions:
  - lastTransitionTime: "2026-12-31T23:32:55Z"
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
  creationTimestamp: "2026-12-31T23:32:55Z"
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
    time: "2026-12-31T23:32:55Z"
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
    time: "2026-12-31T23:32:55Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:parts: {}
    manager: kubectl-create
    operation: Update
    time: "2026-12-31T23:32:55Z"
  name: swept
  namespace: databases
  uid: c0b18d4e-e1e1-42c8-a663-ca0179408267
spec:
  parts:
  - address
status:
  conditions:
  - lastTransitionTime: "2026-12-31T23:32:55Z"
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
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: controller
  namespace: finalizing
  uid: 4fa942d5-2dac-4fa5-8fab-1bb951ed3823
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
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
  uid: 16978aa4-16d9-4ddc-9e5d-1e78ef01e615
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
    kubetend.io/hash: 1:frbSXfWkqr7IetZE6turnuXE
    kubetend.io/id: Deployment.apps/sites/web of f34d8873-ed1c-40fc-8a8e-891658fd835e
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T23:32:48Z"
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
          k:{"uid":"f34d8873-ed1c-40fc-8a8e-891658fd835e"}: {}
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
    time: "2026-12-31T23:32:48Z"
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
    time: "2026-12-31T23:32:48Z"
  name: web
  namespace: sites
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Site
    name: home
    uid: f34d8873-ed1c-40fc-8a8e-891658fd835e
  uid: b72d3b34-f46e-4c1f-b2a7-cd75f0c75725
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
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: web
  namespace: used
  uid: ea4b63a4-8ef2-47ae-902d-ffc17b63f8c8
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
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"example.com/cleanup": {}
    manager: controller
    operation: Update
    time: "2026-12-31T23:32:50Z"
  name: lever
  namespace: finalizing
  uid: 8cdf1e77-c3e8-4735-936a-7c2cd270f13c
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
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: failed
  namespace: hooked
  uid: 75ca728c-ab97-491f-a112-44fe501dcfd6
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 75ca728c-ab97-491f-a112-44fe501dcfd6
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 75ca728c-ab97-491f-a112-44fe501dcfd6
        batch.kubernetes.io/job-name: failed
        controller-uid: 75ca728c-ab97-491f-a112-44fe501dcfd6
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
    kubetend.io/run: 1-1798759976/pre
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  name: migrate
  namespace: installed
  uid: 5766b611-0553-4396-a30e-9af00caad243
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 5766b611-0553-4396-a30e-9af00caad243
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 5766b611-0553-4396-a30e-9af00caad243
        batch.kubernetes.io/job-name: migrate
        controller-uid: 5766b611-0553-4396-a30e-9af00caad243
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
    kubetend.io/run: 1-1798759976/post
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  name: seed
  namespace: installed
  uid: 2fbb296b-8d46-4cad-8588-d2d1e769f63b
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 2fbb296b-8d46-4cad-8588-d2d1e769f63b
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 2fbb296b-8d46-4cad-8588-d2d1e769f63b
        batch.kubernetes.io/job-name: seed
        controller-uid: 2fbb296b-8d46-4cad-8588-d2d1e769f63b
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
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: accepted
  namespace: jobs
  uid: 4ce0e06b-afa3-4725-9d48-b386ee3694fb
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 4ce0e06b-afa3-4725-9d48-b386ee3694fb
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 4ce0e06b-afa3-4725-9d48-b386ee3694fb
        batch.kubernetes.io/job-name: accepted
        controller-uid: 4ce0e06b-afa3-4725-9d48-b386ee3694fb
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
    kubetend.io/run: b5c1fcbd-e31b-402f-8d08-f2301a1a006b/1-1798759976/pre-delete
  creationTimestamp: "2026-12-31T23:32:57Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 736ac0f3-59bd-4c73-8972-464ca6ce20d5
    batch.kubernetes.io/job-name: drain
    controller-uid: 736ac0f3-59bd-4c73-8972-464ca6ce20d5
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
    time: "2026-12-31T23:32:57Z"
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
    time: "2026-12-31T23:32:57Z"
  name: drain
  namespace: leaving
  uid: 736ac0f3-59bd-4c73-8972-464ca6ce20d5
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 736ac0f3-59bd-4c73-8972-464ca6ce20d5
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 736ac0f3-59bd-4c73-8972-464ca6ce20d5
        batch.kubernetes.io/job-name: drain
        controller-uid: 736ac0f3-59bd-4c73-8972-464ca6ce20d5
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
    kubetend.io/run: b5c1fcbd-e31b-402f-8d08-f2301a1a006b/1-1798759976/post-delete
  creationTimestamp: "2026-12-31T23:32:57Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: fe116a00-0229-4f7a-9f2d-5b3686423a74
    batch.kubernetes.io/job-name: sweep
    controller-uid: fe116a00-0229-4f7a-9f2d-5b3686423a74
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
    time: "2026-12-31T23:32:57Z"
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
    time: "2026-12-31T23:32:57Z"
  name: sweep
  namespace: leaving
  uid: fe116a00-0229-4f7a-9f2d-5b3686423a74
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: fe116a00-0229-4f7a-9f2d-5b3686423a74
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: fe116a00-0229-4f7a-9f2d-5b3686423a74
        batch.kubernetes.io/job-name: sweep
        controller-uid: fe116a00-0229-4f7a-9f2d-5b3686423a74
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
    kubetend.io/run: dd17529e-2890-46c0-b7c0-d7bb98369422/1-1798759976/pre-delete
  creationTimestamp: "2026-12-31T23:32:57Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 62a03132-b505-4263-8e8d-41f35895c1f1
    batch.kubernetes.io/job-name: drain
    controller-uid: 62a03132-b505-4263-8e8d-41f35895c1f1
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
    time: "2026-12-31T23:32:57Z"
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
    time: "2026-12-31T23:32:57Z"
  name: drain
  namespace: uninstalled
  uid: 62a03132-b505-4263-8e8d-41f35895c1f1
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 62a03132-b505-4263-8e8d-41f35895c1f1
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 62a03132-b505-4263-8e8d-41f35895c1f1
        batch.kubernetes.io/job-name: drain
        controller-uid: 62a03132-b505-4263-8e8d-41f35895c1f1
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
    kubetend.io/run: dd17529e-2890-46c0-b7c0-d7bb98369422/1-1798759976/post-delete
  creationTimestamp: "2026-12-31T23:32:57Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: e29881c6-2ad9-4058-92c5-d17b103a5ec6
    batch.kubernetes.io/job-name: sweep
    controller-uid: e29881c6-2ad9-4058-92c5-d17b103a5ec6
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
    time: "2026-12-31T23:32:57Z"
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
    time: "2026-12-31T23:32:57Z"
  name: sweep
  namespace: uninstalled
  uid: e29881c6-2ad9-4058-92c5-d17b103a5ec6
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: e29881c6-2ad9-4058-92c5-d17b103a5ec6
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: e29881c6-2ad9-4058-92c5-d17b103a5ec6
        batch.kubernetes.io/job-name: sweep
        controller-uid: e29881c6-2ad9-4058-92c5-d17b103a5ec6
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: tend.adopted
  namespace: adopted
  uid: 418111cf-9f6b-4268-bd77-c696b98a1ee9
spec:
  acquireTime: "2026-12-31T23:32:52.391276Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:52.394225Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:45Z"
  name: tend.broken
  namespace: broken
  uid: fad442f9-b77e-4aef-b2b0-bcb052100000
spec:
  acquireTime: "2026-12-31T23:32:45.689320Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:45.692177Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:45Z"
  name: tend.bulk
  namespace: bulk
  uid: 01eafe92-6f80-48f3-853a-364583fdfe14
spec:
  acquireTime: "2026-12-31T23:32:45.586369Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:45.588582Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: tend.chart
  namespace: chart
  uid: efee31fa-0d32-4fbc-a6b5-dcfc185a4100
spec:
  acquireTime: "2026-12-31T23:32:49.469413Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:49.471755Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:50Z"
  name: tend.checkout
  namespace: checkout
  uid: 690969ce-c2fc-4af7-b452-19087b0a8fbf
spec:
  acquireTime: "2026-12-31T23:32:50.778891Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:50.782118Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: tend.cloned
  namespace: cloned
  uid: 76f070e8-d192-46a3-9b3f-23c130c4f2e5
spec:
  acquireTime: "2026-12-31T23:32:51.482269Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:51.485015Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: tend.database
  namespace: database
  uid: efc55784-17ea-4ea1-a8c6-2eed0d7640df
spec:
  acquireTime: "2026-12-31T23:32:52.426765Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:52.429256Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:53Z"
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
    time: "2026-12-31T23:32:55Z"
  name: database-operator
  namespace: databases
  uid: 4fe13be4-46b2-4cd7-bcbd-40f5c173d0ca
spec:
  acquireTime: "2026-12-31T23:32:55.751294Z"
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: "2026-12-31T23:32:55.753421Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: tend.dot
  namespace: dot
  uid: 7d5c0186-948d-47e1-bcfa-c941dfc5d7bb
spec:
  acquireTime: "2026-12-31T23:32:51.282592Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:51.285495Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:58Z"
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
    time: "2026-12-31T23:32:58Z"
  name: editor
  namespace: edits
  uid: 79c65738-4c42-4fc6-ac1c-607f6158680d
spec:
  acquireTime: "2026-12-31T23:32:58.538394Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:58.539932Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:50Z"
  name: tend.finalizing
  namespace: finalizing
  uid: 1b8769b7-08d6-4a11-97ad-5bb0d54083b1
spec:
  acquireTime: "2026-12-31T23:32:50.178714Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:50.181213Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:45Z"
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
    time: "2026-12-31T23:32:45Z"
  name: tend.frozen
  namespace: frozen
  uid: b045c2e7-c757-4f4c-b103-2039eaf7cd05
spec:
  acquireTime: "2026-12-31T23:32:45.081430Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:45.083837Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: tend.giver
  namespace: giver
  uid: 38c12214-e515-461c-9ef4-c8c4822208f5
spec:
  acquireTime: "2026-12-31T23:32:52.588908Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:52.591372Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:45Z"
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
    time: "2026-12-31T23:32:45Z"
  name: tend.gone
  namespace: gone
  uid: 19a0047e-dc96-4f9c-9186-1b9a06f674ff
spec:
  acquireTime: "2026-12-31T23:32:45.904710Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:45.906800Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: tend.hooked
  namespace: hooked
  uid: dfa30e25-fea5-49f7-92da-74f442bd49e9
spec:
  acquireTime: "2026-12-31T23:32:49.575853Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:49.579842Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  name: tend.installed
  namespace: installed
  uid: 4001df16-3ab3-429f-9f31-850b829506fb
spec:
  acquireTime: "2026-12-31T23:32:56.216749Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:56.219520Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: tend.jobs
  namespace: jobs
  uid: 6d39a2f7-3cfd-4448-aa1e-277586a8004c
spec:
  acquireTime: "2026-12-31T23:32:49.141171Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:49.147346Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: tend.joined
  namespace: joined
  uid: b1963775-5e87-4bc1-8bd1-b5a5111ef7ed
spec:
  acquireTime: "2026-12-31T23:32:52.086375Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:52.089501Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: tend.killed
  namespace: killed
  uid: eff3467f-67ef-42b2-86b1-4f3fc414a12a
spec:
  acquireTime: "2026-12-31T23:32:49.364872Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:49.367215Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:53Z"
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
    time: "2026-12-31T23:32:53Z"
  name: tend.large
  namespace: large
  uid: 9fa62249-310b-476a-9729-99a82edebe93
spec:
  acquireTime: "2026-12-31T23:32:53.204740Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:53.208395Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:50Z"
  name: tend.layered
  namespace: layered
  uid: e9878d3f-f96b-4d86-8c67-fdf42bf30096
spec:
  acquireTime: "2026-12-31T23:32:50.376402Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:50.379562Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:57Z"
  name: tend.leaving
  namespace: leaving
  uid: 2e08884e-a1e1-4d31-83ee-1524830869bb
spec:
  acquireTime: "2026-12-31T23:32:57.031032Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:57.033312Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:45Z"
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
    time: "2026-12-31T23:32:45Z"
  name: tend.moved
  namespace: moved
  uid: 7299d30f-0733-4677-9130-0de125c434d5
spec:
  acquireTime: "2026-12-31T23:32:45.788134Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:45.790685Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:58Z"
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
    time: "2026-12-31T23:32:58Z"
  name: tend.pinned
  namespace: pinned
  uid: 7f58a6c4-afb9-41c4-9ad7-f3b5450a2a4e
spec:
  acquireTime: "2026-12-31T23:32:58.429481Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:58.431979Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:51Z"
  name: tend.piped
  namespace: piped
  uid: 18c4dc7b-6687-4d46-b3d6-95629ce3f85a
spec:
  acquireTime: "2026-12-31T23:32:51.083801Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:51.086370Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:57Z"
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
    time: "2026-12-31T23:32:58Z"
  name: tend.project.platform
  namespace: platform
  uid: 9e3cee86-f9aa-4d2b-ade3-305b4773508e
spec:
  acquireTime: "2026-12-31T23:32:58.132172Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:58.134653Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: tend.rendered
  namespace: rendered
  uid: e0d459e8-ed48-43fa-a470-3cc72515cab8
spec:
  acquireTime: "2026-12-31T23:32:51.683721Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:51.686537Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: tend.shared
  namespace: shared
  uid: 665a8ee6-889f-4532-89c2-fa7284d652b7
spec:
  acquireTime: "2026-12-31T23:32:52.189405Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:52.193102Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: tend.shop
  namespace: shop
  uid: 222bb037-eb00-4468-82c5-23240a36f616
spec:
  acquireTime: "2026-12-31T23:32:44.554018Z"
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: "2026-12-31T23:32:44.556340Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:50Z"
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
    time: "2026-12-31T23:32:50Z"
  name: tend.single
  namespace: single
  uid: 3fbffde7-5d1e-4816-842a-edcfee8ce904
spec:
  acquireTime: "2026-12-31T23:32:50.577312Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:50.580041Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:46Z"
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
    time: "2026-12-31T23:32:48Z"
  name: site-operator
  namespace: sites
  uid: 73d62f7e-1f0c-4828-a006-f26772ccdf05
spec:
  acquireTime: "2026-12-31T23:32:48.814301Z"
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: "2026-12-31T23:32:48.824085Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:51Z"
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
    time: "2026-12-31T23:32:51Z"
  name: tend.skipping
  namespace: skipping
  uid: e6bab625-87d4-498e-9c80-b392dfde64c7
spec:
  acquireTime: "2026-12-31T23:32:51.884502Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:51.886998Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:53Z"
  name: tend.stuck
  namespace: stuck
  uid: 446a5a4a-dca0-4b68-928e-7fb3a093ef04
spec:
  acquireTime: "2026-12-31T23:32:53.008091Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:53.010778Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    kubetend.io/checksum: cb8a9555bf7e17e9
  creationTimestamp: "2026-12-31T23:32:46Z"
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
    time: "2026-12-31T23:32:46Z"
  name: tend.synced
  namespace: synced
  uid: b5dc465c-4af3-471d-bc56-6df2a3934997
spec:
  acquireTime: "2026-12-31T23:32:46.091391Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:46.093566Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    kubetend.io/checksum: 8b2a3daf68c7948a
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: tend.taker
  namespace: taker
  uid: 5c110c86-605c-4010-a69f-473467bb4f0f
spec:
  acquireTime: "2026-12-31T23:32:52.693531Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T23:32:52.695413Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:57Z"
  name: tend.uninstalled
  namespace: uninstalled
  uid: dd329847-79d3-414d-8525-ca0fcca622b0
spec:
  acquireTime: "2026-12-31T23:32:57.509476Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:57.512498Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:50Z"
  name: tend.used
  namespace: used
  uid: 2f085f43-a282-4f6a-a198-1f41484ddfa8
spec:
  acquireTime: "2026-12-31T23:32:50.076638Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T23:32:50.078835Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: adopted
  uid: 74403920-8b6f-4e5f-943a-c9e9dabe7e01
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: archive
  uid: fbb64b4d-73cb-4961-bf34-2b3f3cf74686
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:44Z"
  labels:
    kubernetes.io/metadata.name: broken
  name: broken
  uid: c8098327-7c3b-4188-8154-2ce81007acf4
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:44Z"
  labels:
    kubernetes.io/metadata.name: bulk
  name: bulk
  uid: 968195a8-130f-443e-913f-6895227bbc9c
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:49Z"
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
    time: "2026-12-31T23:32:49Z"
  name: chart
  uid: 91b01a52-04cd-44d2-a3e2-3490f045ccef
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:50Z"
  labels:
    kubernetes.io/metadata.name: checkout
  name: checkout
  uid: 1b5e69af-dbd4-41ba-a914-9918996fc24f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:51Z"
  labels:
    kubernetes.io/metadata.name: cloned
  name: cloned
  uid: 823a6c8e-bc88-45a7-ba64-ddee0b025243
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:52Z"
  labels:
    kubernetes.io/metadata.name: database
  name: database
  uid: 60141a65-b0b7-4288-bca8-c677b9e3adae
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:53Z"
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
    time: "2026-12-31T23:32:53Z"
  name: databases
  uid: 94df154a-bd7b-49c7-b42c-bde852e171b7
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: depot
  uid: 18eb49ac-33fd-4f4b-b389-01b3372ffe3b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:51Z"
  labels:
    kubernetes.io/metadata.name: dot
  name: dot
  uid: 6a02149f-6a3a-4aef-834d-0e5db1d4548a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:58Z"
  labels:
    kubernetes.io/metadata.name: edits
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
    time: "2026-12-31T23:32:58Z"
  name: edits
  uid: 58f14d65-0d2a-4966-b310-d9187d6cbe8e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:49Z"
  labels:
    kubernetes.io/metadata.name: finalizing
  name: finalizing
  uid: a72f0c56-a313-494d-b747-729d984be3e4
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:44Z"
  labels:
    kubernetes.io/metadata.name: frozen
  name: frozen
  uid: 6156e454-b8ef-43f8-8852-fc127ec14c0e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:52Z"
  labels:
    kubernetes.io/metadata.name: giver
  name: giver
  uid: 9913836f-43bb-4ac2-b3a0-352fec083958
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:45Z"
  labels:
    kubernetes.io/metadata.name: gone
  name: gone
  uid: 3e294f5e-62ac-471b-ad3b-3625a06947dc
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:49Z"
  labels:
    kubernetes.io/metadata.name: hooked
  name: hooked
  uid: e93a5e3f-4f7d-45e7-87d6-d74aaa0eaf57
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:56Z"
  labels:
    kubernetes.io/metadata.name: installed
  name: installed
  uid: c91f4798-5586-4a58-bb1f-4fcf791e6735
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:49Z"
  labels:
    kubernetes.io/metadata.name: jobs
  name: jobs
  uid: 03a9a0de-55ca-4a2b-a2b8-ddde71cbdf9b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:51Z"
  labels:
    kubernetes.io/metadata.name: joined
  name: joined
  uid: 8540eb5f-271d-419d-b8b7-c3673d2ac826
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:49Z"
  labels:
    kubernetes.io/metadata.name: killed
  name: killed
  uid: 42739d3b-d357-4387-b03a-c9d03e65ee37
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:53Z"
  labels:
    kubernetes.io/metadata.name: large
  name: large
  uid: 6d9c0dbd-6435-4b8d-b4b7-b03fbd468c4e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:50Z"
  labels:
    kubernetes.io/metadata.name: layered
  name: layered
  uid: bb61c325-5de6-48bf-9a82-66701a702610
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:56Z"
  labels:
    kubernetes.io/metadata.name: leaving
  name: leaving
  uid: b021ec38-6ec0-4582-8a55-aa94e2329213
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:45Z"
  labels:
    kubernetes.io/metadata.name: moved
  name: moved
  uid: f8638e69-ad43-4893-b17a-7b7cfa05d24b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:58Z"
  labels:
    kubernetes.io/metadata.name: pinned
  name: pinned
  uid: a25464b2-3259-4c98-b41b-02a38d7ef208
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:50Z"
  labels:
    kubernetes.io/metadata.name: piped
  name: piped
  uid: 0ad20a10-0478-4403-9d33-0bbf204b7783
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:57Z"
  labels:
    kubernetes.io/metadata.name: platform
  name: platform
  uid: 348f33db-fe5d-4be1-94a3-0ec8ba280037
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:51Z"
  labels:
    kubernetes.io/metadata.name: rendered
  name: rendered
  uid: 87204450-1f1b-4a28-b0f5-8d592b6bf2e1
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: shared
  uid: a5b2d1b5-f303-4f7f-a83c-40e63a1769b0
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: shop
  uid: 9218cfa5-10f7-4765-858c-3ba0da20424e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:50Z"
  labels:
    kubernetes.io/metadata.name: single
  name: single
  uid: 4efed9ac-0cc0-4af8-9f62-61f53534088e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:46Z"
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
    time: "2026-12-31T23:32:46Z"
  name: sites
  uid: 8a5ac79d-a44b-4f65-8437-b847782d031d
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:51Z"
  labels:
    kubernetes.io/metadata.name: skipping
  name: skipping
  uid: 3b21938e-15d6-451a-ab3b-521c3ac18390
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:52Z"
  labels:
    kubernetes.io/metadata.name: stuck
  name: stuck
  uid: 02f79c1e-7717-49ae-b5f9-c7da659f0073
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:46Z"
  labels:
    kubernetes.io/metadata.name: synced
  name: synced
  uid: 4079f728-3730-4103-85b1-4baf3289e11b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:52Z"
  labels:
    kubernetes.io/metadata.name: taker
  name: taker
  uid: 99def784-6946-4c62-8dcb-eca1efa810bf
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:56Z"
  labels:
    kubernetes.io/metadata.name: uninstalled
  name: uninstalled
  uid: f3a355e8-f4dd-4ec0-a3e2-82786b3228a3
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T23:32:49Z"
  labels:
    kubernetes.io/metadata.name: used
  name: used
  uid: 24c1a472-fc24-4b48-9a2a-37640e99f34f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: data-store-0
  namespace: database
  uid: d9f9a7ae-2fa9-4a6d-a424-bfebb5eeaa19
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
  creationTimestamp: "2026-12-31T23:32:45Z"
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
    time: "2026-12-31T23:32:45Z"
  name: data
  namespace: gone
  uid: f4981ef3-956a-4522-aff0-f72e11d40f67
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
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  name: data
  namespace: installed
  uid: 2454524d-b234-4205-912a-54c3ab9a2ca7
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
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  name: data
  namespace: leaving
  uid: ba440812-e95d-4daa-90b6-e4d0e2efffea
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: data
  namespace: shop
  uid: 1880bc6d-14bc-46e2-a629-825f371d58b8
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: old
  namespace: shop
  uid: 964816b7-bd06-4a43-9be4-ca1bc734c9bf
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: scratch
  namespace: shop
  uid: f2659721-6fef-406f-947d-041fa97570e6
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
    kubetend.io/hash: 1:EOZJCw3nnyUKO5PncZCGbYkI
    kubetend.io/id: PersistentVolumeClaim/sites/data of f34d8873-ed1c-40fc-8a8e-891658fd835e
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T23:32:48Z"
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
    time: "2026-12-31T23:32:48Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:phase: {}
    manager: controller
    operation: Update
    subresource: status
    time: "2026-12-31T23:32:48Z"
  name: data
  namespace: sites
  uid: a00733ab-29c3-4635-a5bb-35223d8070c6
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
  creationTimestamp: "2026-12-31T23:32:46Z"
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
    time: "2026-12-31T23:32:46Z"
  name: data
  namespace: synced
  uid: 078f8031-f0e8-4c98-bb59-67c717562bb4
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
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  name: data
  namespace: uninstalled
  uid: cb695e72-5e99-46a7-bece-78430fedd624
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: credentials
  namespace: database
  uid: a2b53e1f-07f8-4e29-8974-794e5cd337ba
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: signing
  namespace: database
  uid: 7e0afa36-5911-46e3-8051-a8d4c05b54df
type: Opaque
---
apiVersion: v1
data:
  password: ZXhhbXBsZQ==
kind: Secret
metadata:
  annotations:
    kubetend.io/hash: 1:Mvti5CmtSxFIDZraU6o5fCrf
    kubetend.io/id: Secret/databases/password of 7acf0d25-65b7-4e28-b79c-09723630ed7d
    kubetend.io/mode: create-only
    kubetend.io/source: Database.example.com/databases/main
  creationTimestamp: "2026-12-31T23:32:55Z"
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
    time: "2026-12-31T23:32:55Z"
  name: password
  namespace: databases
  uid: 64799c7f-d850-4ffe-a580-ec5901f45e7a
type: Opaque
---
apiVersion: v1
data:
  password: ZXhhbXBsZQ==
kind: Secret
metadata:
  annotations:
    kubetend.io/hash: 1:w7jIJYijBB5QSFsr1MbIp7rA
    kubetend.io/id: Secret/edits/ported of 81ce50e6-d0bb-40c5-bc2c-62b6c27c8596
    kubetend.io/source: ConfigMap/edits/parent
  creationTimestamp: "2026-12-31T23:32:58Z"
  labels:
    applyset.kubernetes.io/part-of: applyset-ePAZ0b0gzPWP-PRaOym9SgHoMbwK0CgeFFc_MbECohU-v1
    old: "1"
    v: "1"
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
          f:v: {}
        f:ownerReferences:
          k:{"uid":"81ce50e6-d0bb-40c5-bc2c-62b6c27c8596"}: {}
    manager: editor
    operation: Apply
    time: "2026-12-31T23:32:58Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:password: {}
      f:metadata:
        f:labels:
          .: {}
          f:old: {}
          f:v: {}
        f:ownerReferences: {}
      f:type: {}
    manager: editor.former
    operation: Update
    time: "2026-12-31T23:32:58Z"
  name: ported
  namespace: edits
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: ConfigMap
    name: parent
    uid: 81ce50e6-d0bb-40c5-bc2c-62b6c27c8596
  uid: 58efcca4-0cf1-4fe4-8c15-6f9e24dba2e0
type: Opaque
---
apiVersion: v1
data:
  password: RDJMWUFtWXQzR1BaZGxTRFFINUg=
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: installed/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:pWstehi_PzkZhfJXCRB_qgxt
    kubetend.io/id: Secret/installed/login
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  name: login
  namespace: installed
  uid: 17ff92e5-575a-4e04-bf71-407631163019
type: Opaque
---
apiVersion: v1
data:
  record: H4sIAAAAAAAA/8xTS0/kOBD+K6jOodNxnkTaAwsCFi2INwsrDpW4kjY4tmU7DQzKfx+5GxjEPE5zmFvK9fi+r+rLC3TaDuihTiKwtBROaLUKhHIepYTa25FCaEbvoIa2SivMsKOqLSkp865gmGUsmRNyZByLNE+zOeG8pCwtGRaUdXnTbc2bcl4kvIAIlH6EGticFZsJ20yTC5bWKavz4hYi6EmRRU8c6hdAY2JPg5HoycW6uafWu9kzDnLDouLb0izweBw2si1KijxnOTW8YUW3kYTuJcqRoIZd9u/N9nDj0/2TWy7Pd08P8gOIwEhsQ/pVKfFY6l6o2KBzj9pymKYIHLWWgvCXz3Xh6b20hrPdw6Pryz1//d/pl7Pkb7zdf7o429v75/iy/2s1SY/ejB5qyKuO86rMtygrKGV5ilWWVrzI06zkXYHpvG2ysiyTtElYVeUZVg2yCquGOCsYQWClnPBiSYHEjlad6I/QxN8YOvJeqD4cLObo8ZVyoLFeItT//7oxgkPdzBr07eJDehB9OM5Pso6IQwQnZJ1wnpS/0nIcaEeiGD6UBUIQwflqtfHntYaEXYqWtttWj8r/AP0uAk6SPB1o/RCkBKeIqwAb3AtrXssEIngQKlznUDcQwUAeV+DBWkppj15otTruguQwc4t4ofUD1GAsba4hws4UDsEo3OKKXwid+WSeUOcMtWHYm2XD99tbq5VHociu+YoB+9BPTzgYSbNWDzEaUyfwDnevG5juwm/pPFp/oqVon6GGY1qShWmapuj369bOfy/cPRKZP0n43fQ1AAD//2KtEQG5BAAA
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: installed/app
    kubetend.io/hash: 1:zq4CDoWyZ52CcL_NwxUK8JA-
    kubetend.io/id: Secret/installed/tend.installed.installed.app
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  name: tend.installed.installed.app
  namespace: installed
  uid: 9593fb3d-245b-412c-ae1d-b29fde05f734
type: kubetend.io/chart
---
apiVersion: v1
data:
  password: aThRaHZZcHk4dThCY0tWM3d0Mlc=
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: leaving/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:godpO-sKEakb6XH3pDDIdUwW
    kubetend.io/id: Secret/leaving/login
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  name: login
  namespace: leaving
  uid: 70ba6d97-4902-4421-81b4-3e73eebd4c31
type: Opaque
---
apiVersion: v1
data:
  record: H4sIAAAAAAAA/8yTTU/0NhDHvwqac9jEzutG6uEpF0QFoi0CQcVhYk82Zh3bip1sEcp3r7xbVkJUPfXQW+bN85uZfz6gt9OIAVqWwESL8sqao6GMD6g1tGGaKZpuDh5aEE3eYIE9NaImVpd9xbEoOMsIJXKJVV7mRUaY1VTkNceKir7s+m3W1VnFZAUJGHuAFnjGq0vGL3P2wPM2521ZvUACOzI0YSAJ7Qegc2mg0WkM5FPbvZEIfvOOo76Y0Mgf2g14N48XxZZYVZa8pE52vOovWKxeUM8ELajm12F5du/N3PwsfnnMD4E/QQJOo4hhTbgos0u13SmTOvT+YCcJ65qAJzFRHPvja1Z0nBNbwIfhN7x+eRHX+0I+DFfPWXi6zWV2q8VPx3fsHNwcoIWMsTqTeVZKyWpebTtW1CyvmyanZrvtimxbV1XNeLOtspKwrzrKuyrvJO8FJ44QmYxXQS0UIa6s6dXuFl36yecpBGV28VSpxIB/A0eI0/qg/ePfyhK4sd2mwyCGc3BUu3iSf4x5IgkJ3NPklQ9kwqPV80hXGtV4ToogkMDvx3WmX1cZ3dOiBP0Qws4mfOv6moAkTYGurd1H/KgL9RgbRq3CiWdhkMBemXiPG9tBAiMFPDaOQjLGBgzKmuMxB9Ljxg/pYO0eWnATXZ5axD0ZHKMs5IRHumh690UqMcs7EvGpT3nG70+fsCagMjSdaNWIu1hNf+LoNG2EHVN0rmVwbvZmO1hf4y/oA07h3mol3qGFO1pognVd1+S/n9r68H1sfyBy/5+xX9e/AgAA///WgEq2owQAAA==
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: leaving/app
    kubetend.io/hash: 1:iaoe5rsR5w1o-ryhL0z_fKLW
    kubetend.io/id: Secret/leaving/tend.leaving.leaving.app
    kubetend.io/source: app.yaml
    kubetend.io/uninstall: after-pre-delete
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/uninstall: {}
    manager: tend.leaving
    operation: Update
    time: "2026-12-31T23:32:57Z"
  name: tend.leaving.leaving.app
  namespace: leaving
  uid: b5c1fcbd-e31b-402f-8d08-f2301a1a006b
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: token
  namespace: shop
  uid: 5403c57f-c91d-44de-ac88-5e6033f95a96
type: Opaque
---
apiVersion: v1
data:
  password: ZXhhbXBsZQ==
kind: Secret
metadata:
  annotations:
    kubetend.io/hash: 1:BoqG4-WZkM6N_GIFQY1SqF3R
    kubetend.io/id: Secret/sites/password of f34d8873-ed1c-40fc-8a8e-891658fd835e
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T23:32:48Z"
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
          k:{"uid":"f34d8873-ed1c-40fc-8a8e-891658fd835e"}: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T23:32:48Z"
  name: password
  namespace: sites
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Site
    name: home
    uid: f34d8873-ed1c-40fc-8a8e-891658fd835e
  uid: dcf83aa7-bfad-43f2-bffa-3abb6ca94ed5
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
  creationTimestamp: "2026-12-31T23:32:46Z"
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
    time: "2026-12-31T23:32:46Z"
  name: token
  namespace: synced
  uid: f43e5473-003d-47ab-9570-852077013417
type: Opaque
---
apiVersion: v1
data:
  password: U1lXN0dMczc3YXFVNTFTQjQ2V2I=
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: uninstalled/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:U3znJ-YmR0paR7c1h7BshW_A
    kubetend.io/id: Secret/uninstalled/login
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  name: login
  namespace: uninstalled
  uid: caae7cc4-9848-4c70-b83d-624a7a0fe8b3
type: Opaque
---
apiVersion: v1
data:
  record: H4sIAAAAAAAA/8yTz07kOBDGXwXVOXT+O+lIe2CR2F20tEBAA7viULEr3QbH9sROMwzKu4/cDWhQz2guc5hb7CpX/b6qLy/QmaFHD00awUAb6aTR24PUzqNS0PhhpHC0o3fQAK/zGgvsqOYVpVXZsQyLIksTQoGZQJaXeZEQJhUVeZUho6Ir226etFXCUsEgAm2eoIEsydhhmh3m6VWWN3nWlOw/iGBFmgb0JKB5AbQ29tRbhZ5cbNoH4t7NnrFXBwNqcaTsGhdjf1DMKWVlmZXUijZj3UEaXm9QjQQNXN7dVH/966oKP12X6eWfBbtpIQKrkIfwqF+1koiVWUkdW3TuyQwCpikCR3ygIP1lPzNcvic3cJ2q20UizvgXnt/dniwXVydXFw8X2TL7549tLTN6O3pooOI1q1nSUV7POa8rzLHLu5zmCbE0QdHN2zqp52knimqOedVmdU0lK4iJlHhXQ+DSTnq5oQBxbHQnV2do428ZHXkv9SqsLRbo8RU6gOxGCc3/P3sawalpZy16vv6Q0MtVWNMP445IQATnNDjpPGm/NGrs6Vih7D8kBjCI4HI75nh/xCE0bCSnI87NqP13Ke4jEKTI09/GPAZZwTtyGZoHP8OOb5NCBI9Sh12dmuCBnjxuAYLZtDYevTR6u+w1qX7m1vHamEdowA50uGsR5qexD9YRA24Jw9HZPTuFTGeJh3JvNg7fb3fcaI9S07Ajlj2uQgX6jL1VNOOmj9HaJoX3hg+mhek+/KrO4+DPjZL8GRpY0IYGmKZpin69cuP8vnT3RGR/L+n309cAAAD//2zxuDXPBAAA
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: uninstalled/app
    kubetend.io/hash: 1:WJ-rWDWMlGGovFfSFD0fnF_n
    kubetend.io/id: Secret/uninstalled/tend.uninstalled.uninstalled.app
    kubetend.io/source: app.yaml
    kubetend.io/uninstall: done
  creationTimestamp: "2026-12-31T23:32:56Z"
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
    time: "2026-12-31T23:32:56Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/uninstall: {}
    manager: tend.uninstalled
    operation: Update
    time: "2026-12-31T23:32:57Z"
  name: tend.uninstalled.uninstalled.app
  namespace: uninstalled
  uid: dd17529e-2890-46c0-b7c0-d7bb98369422
type: kubetend.io/chart
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    kubetend.io/hash: 1:p-19DQRdlabM4b7hOpyMfWHZ
    kubetend.io/id: Service/shop/web
    kubetend.io/source: web.yaml
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: web
  namespace: shop
  uid: 354f4651-01ed-4f1e-8ce8-b43a4623b981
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
    kubetend.io/hash: 1:2h2qTWXyVVkMZz5Ms1M0D1G0
    kubetend.io/id: Service/sites/web of f34d8873-ed1c-40fc-8a8e-891658fd835e
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T23:32:48Z"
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
          k:{"uid":"f34d8873-ed1c-40fc-8a8e-891658fd835e"}: {}
      f:spec:
        f:clusterIP: {}
        f:ports:
          k:{"port":80,"protocol":"TCP"}:
            .: {}
            f:port: {}
        f:selector: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T23:32:48Z"
  name: web
  namespace: sites
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Site
    name: home
    uid: f34d8873-ed1c-40fc-8a8e-891658fd835e
  uid: 8037d877-dcd0-4210-91b7-d5d20066fe72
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:53Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
    manager: tend.stuck
    operation: Update
    time: "2026-12-31T23:32:53Z"
  name: web
  namespace: stuck
  uid: f3f5a230-c70b-423c-b76c-49267b5b69d0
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
  creationTimestamp: "2026-12-31T23:32:48Z"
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
    time: "2026-12-31T23:32:48Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:parts: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T23:32:48Z"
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
    time: "2026-12-31T23:32:48Z"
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
    time: "2026-12-31T23:32:48Z"
  name: home
  namespace: sites
  uid: f34d8873-ed1c-40fc-8a8e-891658fd835e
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
  - lastTransitionTime: "2026-12-31T23:32:48Z"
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
  creationTimestamp: "2026-12-31T23:32:52Z"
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
    time: "2026-12-31T23:32:52Z"
  name: store
  namespace: database
  uid: f62744c4-b979-4192-9217-adecd6a64f0c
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
    kubetend.io/hash: 1:AcOsQUSDTWfgLDCFSddK1hWe
    kubetend.io/id: StatefulSet.apps/databases/server of 7acf0d25-65b7-4e28-b79c-09723630ed7d
    kubetend.io/source: Database.example.com/databases/main
  creationTimestamp: "2026-12-31T23:32:55Z"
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
          k:{"uid":"7acf0d25-65b7-4e28-b79c-09723630ed7d"}: {}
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
    time: "2026-12-31T23:32:55Z"
  name: server
  namespace: databases
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Database
    name: main
    uid: 7acf0d25-65b7-4e28-b79c-09723630ed7d
  uid: 4fca9aef-a912-4003-b2c4-f866227aeee5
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
  creationTimestamp: "2026-12-31T23:32:44Z"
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
    time: "2026-12-31T23:32:44Z"
  name: gear
  namespace: shop
  uid: e12e3dd0-e8d0-4483-a0f0-f34c7eebbe63
spec:
  oiled: true
  ratio: 1.5
  sizes:
  - 3
  - 1
  - 2
  teeth: 9007199254740993
