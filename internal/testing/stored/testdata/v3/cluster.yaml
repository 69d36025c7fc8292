apiVersion: kubetend.io/v1
kind: Addon
metadata:
  creationTimestamp: "2026-12-31T13:44:20Z"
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
          k:{"uid":"6fa27fd1-a78f-4281-8099-978e6446aaf9"}: {}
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
    time: "2026-12-31T13:44:20Z"
  name: synced.apps-web-c84c07e4ca
  namespace: synced
  ownerReferences:
  - apiVersion: v1
    kind: ConfigMap
    name: tend.synced
    uid: 6fa27fd1-a78f-4281-8099-978e6446aaf9
  uid: f5ce19be-6386-46cc-8ddd-e693193081c9
spec:
  checksum: sha256:94aa7d78ffda8c52dc660239aed94a5e59a1fcc74edc2710ad37e79a566c95f3
  set: synced
  source: apps/web.yaml
status:
  conditions:
  - lastTransitionTime: "2026-12-31T13:44:20Z"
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
  creationTimestamp: "2026-12-31T13:44:20Z"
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
          k:{"uid":"6fa27fd1-a78f-4281-8099-978e6446aaf9"}: {}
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
    time: "2026-12-31T13:44:20Z"
  name: synced.data-3d941c6239
  namespace: synced
  ownerReferences:
  - apiVersion: v1
    kind: ConfigMap
    name: tend.synced
    uid: 6fa27fd1-a78f-4281-8099-978e6446aaf9
  uid: d39b005e-68db-4a1f-a282-7f9b19bd2968
spec:
  checksum: sha256:3a8d5270841e447960901e876080a79df63ac7b470cbd6f33af64e6d102a4c93
  set: synced
  source: data.yaml
status:
  conditions:
  - lastTransitionTime: "2026-12-31T13:44:20Z"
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
  creationTimestamp: "2026-12-31T13:44:20Z"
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
          k:{"uid":"6fa27fd1-a78f-4281-8099-978e6446aaf9"}: {}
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
    time: "2026-12-31T13:44:20Z"
  name: synced.settings-4af1a49588
  namespace: synced
  ownerReferences:
  - apiVersion: v1
    kind: ConfigMap
    name: tend.synced
    uid: 6fa27fd1-a78f-4281-8099-978e6446aaf9
  uid: 3fb3421e-f15e-4521-a55c-5e6f8a58d2ad
spec:
  checksum: sha256:04a60da881b8edd42d75402fbe2067172edc91ebcf4aec111405d46a88b31ea7
  set: synced
  source: settings.yaml
status:
  conditions:
  - lastTransitionTime: "2026-12-31T13:44:20Z"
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
  creationTimestamp: "2026-12-31T13:44:27Z"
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
          k:{"uid":"41157c21-59b4-4651-8e52-f3ee6bddd221"}: {}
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
    time: "2026-12-31T13:44:27Z"
  name: taker.gifts-0c87c93097
  namespace: taker
  ownerReferences:
  - apiVersion: v1
    kind: ConfigMap
    name: tend.taker
    uid: 41157c21-59b4-4651-8e52-f3ee6bddd221
  uid: 361988b3-0ff7-4083-a5b3-c9777d359f29
spec:
  set: taker
  source: gifts.yaml
status:
  conditions:
  - lastTransitionTime: "2026-12-31T13:44:27Z"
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  name: shop:reader
  uid: 57b159bf-7f46-4e9e-b553-20823c4b4e55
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
    kubetend.io/hash: 1:d1xju8St2uCKDKHoLxXw_I-w
    kubetend.io/id: ClusterRole.rbac.authorization.k8s.io/site-reader of 290f5f26-faca-4240-bf3b-e329d257e0c7
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T13:44:22Z"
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
    time: "2026-12-31T13:44:22Z"
  name: site-reader
  uid: 7a771a47-1207-4ddb-931b-fa4788558d50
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:v: {}
    manager: installer
    operation: Update
    time: "2026-12-31T13:44:26Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:added: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T13:44:26Z"
  name: extended
  namespace: adopted
  uid: 28bc7057-5e2d-4c38-8574-d5f780af1bc2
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:v: {}
    manager: installer
    operation: Update
    time: "2026-12-31T13:44:26Z"
  name: plain
  namespace: adopted
  uid: feaa1827-d54e-433e-b2f8-56bd28108364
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: stays
  namespace: adopted
  uid: b3b06d21-82b9-4590-b3bb-8a75d1daab84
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: taken
  namespace: adopted
  uid: d47e88d8-f563-4041-be70-0f3fb697015b
---
apiVersion: v1
data:
  state: '{"roots":["adopted"],"revision":"r1","paths":[{"path":"adopted","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:26Z"
  labels:
    applyset.kubernetes.io/id: applyset-E0PyfPiVbl14xKCo3N5YKVLP4QAvmMB2MNzb1VONNKU-v1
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
    manager: tend.adopted
    operation: Apply
    time: "2026-12-31T13:44:26Z"
  name: tend.adopted
  namespace: adopted
  uid: d1bea3e9-d2c6-4075-85e0-6480a5d994e9
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  name: ledger
  namespace: archive
  uid: 97b9d439-0915-4861-b15f-e0896c6b760b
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: left
  namespace: broken
  uid: 4e33d9d5-489f-4fbe-8874-0fae279fda4a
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: stays
  namespace: broken
  uid: 6e03a161-ad15-48e6-b77d-32e2fa8faf26
---
apiVersion: v1
data:
  state: '{"roots":["broken"],"revision":"r1","paths":[{"path":"broken","git":true}],"held":{"failed":["4e33d9d5-489f-4fbe-8874-0fae279fda4a"]},"errors":[{"source":"bad.yaml","line":3,"message":"ConfigMap
    broken/bad: kubetend.io/prune cannot be \"maybe\"; write \"never\" or \"confirm\"
    or \"always\", or remove it"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T13:44:19Z"
  labels:
    applyset.kubernetes.io/id: applyset-CnnKqE0TsBLTZlCM4zG13qudUU1vVXZsh-Tw0dFYotQ-v1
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
    manager: tend.broken
    operation: Apply
    time: "2026-12-31T13:44:20Z"
  name: tend.broken
  namespace: broken
  uid: 77ace288-3a5e-4aad-982a-2f14c87f3320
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: left-1
  namespace: bulk
  uid: c83a29ce-c218-42de-a384-f661517b488e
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: left-10
  namespace: bulk
  uid: 9e92a82d-7128-49dc-829f-340bda8e838f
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: left-11
  namespace: bulk
  uid: 13ab4c61-e614-41a7-8eed-341e52fa4cc3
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: left-2
  namespace: bulk
  uid: 55513264-6abf-413a-96e2-4d211e72e6e9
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: left-3
  namespace: bulk
  uid: 58b6cb01-1de6-405d-916e-376779922160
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: left-4
  namespace: bulk
  uid: 2a2093b4-42b3-44c8-bb7d-9b1707d74695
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: left-5
  namespace: bulk
  uid: bf6b6c78-78f0-41dd-be4e-08eda3e9df41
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: left-6
  namespace: bulk
  uid: 6bc088b4-865e-478a-a991-7629c89dccd3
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: left-7
  namespace: bulk
  uid: bb0d9221-13af-4dd7-84a7-eed54cc9ad8f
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: left-8
  namespace: bulk
  uid: ec6a6819-cff7-456e-bb37-1d634f4c1235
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: left-9
  namespace: bulk
  uid: 5e95fa7d-388f-47ab-8431-7950a3a75d87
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: stays
  namespace: bulk
  uid: c71d64e8-2c15-4208-94ac-413f1056fc30
---
apiVersion: v1
data:
  state: '{"roots":["bulk"],"revision":"r1","paths":[{"path":"bulk","git":true}],"size":12,"held":{"bulk":["13ab4c61-e614-41a7-8eed-341e52fa4cc3","2a2093b4-42b3-44c8-bb7d-9b1707d74695","55513264-6abf-413a-96e2-4d211e72e6e9","58b6cb01-1de6-405d-916e-376779922160","5e95fa7d-388f-47ab-8431-7950a3a75d87","6bc088b4-865e-478a-a991-7629c89dccd3","9e92a82d-7128-49dc-829f-340bda8e838f","bb0d9221-13af-4dd7-84a7-eed54cc9ad8f","bf6b6c78-78f0-41dd-be4e-08eda3e9df41","c83a29ce-c218-42de-a384-f661517b488e","ec6a6819-cff7-456e-bb37-1d634f4c1235"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:19Z"
  labels:
    applyset.kubernetes.io/id: applyset-3x9ecWjNOBbE_xypKiwtWqm-HNwA8Xuo93GnVXQD2ig-v1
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
    manager: tend.bulk
    operation: Apply
    time: "2026-12-31T13:44:20Z"
  name: tend.bulk
  namespace: bulk
  uid: 21e542cd-67b3-495a-b59f-3ee2efb8dc7d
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
  creationTimestamp: "2026-12-31T13:44:23Z"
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
    time: "2026-12-31T13:44:23Z"
  name: settings
  namespace: chart
  uid: 8aae985b-77e0-449c-b63c-1b6b3ee62178
---
apiVersion: v1
data:
  state: '{"roots":["chart"],"revision":"r1","paths":[{"path":"chart","git":true}],"ran":{"Job.batch/chart/install":{"hash":"b73b6e0a03ed635b9d13dd8e","source":"chart.yaml","phase":"idle"}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,Job.batch
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T13:44:23Z"
  labels:
    applyset.kubernetes.io/id: applyset-M06EBVAty9BHb-s7ifbjomEGdntVPz8EcxcE1YEw_ng-v1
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
    manager: tend.chart
    operation: Apply
    time: "2026-12-31T13:44:23Z"
  name: tend.chart
  namespace: chart
  uid: e002b0f5-6a80-4403-b3b3-d770343a2169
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
  creationTimestamp: "2026-12-31T13:44:25Z"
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
    time: "2026-12-31T13:44:25Z"
  name: settings
  namespace: checkout
  uid: d874344e-56d4-4ade-9a84-e5e3ecf035b4
---
apiVersion: v1
data:
  state: '{"roots":["checkout"],"revision":"r1","paths":[{"path":".","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:25Z"
  labels:
    applyset.kubernetes.io/id: applyset-zOo9pQcPhW6xJihb_6anRR2m2mH9YPV3fk_Zsjgv0TY-v1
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
    manager: tend.checkout
    operation: Apply
    time: "2026-12-31T13:44:25Z"
  name: tend.checkout
  namespace: checkout
  uid: 2b271738-f89b-4f1b-9d27-0f3a055cd1b4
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: settings
  namespace: cloned
  uid: 8e30c143-f8d0-4908-bf9c-b66d94458712
---
apiVersion: v1
data:
  state: '{"roots":["cloned"],"revision":"r1","paths":[{"path":".","git":true,"repo":"shop"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:26Z"
  labels:
    applyset.kubernetes.io/id: applyset-i9kO6gJqRzDmvr70QhqD_BmLQo-XRbaQ-IplLzIN0VY-v1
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
    manager: tend.cloned
    operation: Apply
    time: "2026-12-31T13:44:26Z"
  name: tend.cloned
  namespace: cloned
  uid: 0b101f2a-4e72-43dc-b64b-0515f4e82c69
---
apiVersion: v1
data:
  state: '{"roots":["database"],"revision":"r1","paths":[{"path":"database","git":true}],"fileEndings":{"chart.yaml":{"newline":true,"tail":[{"object":"Secret/credentials","lines":4,"marks":"rcMECnMoosim+mEl"},{"object":"Secret/signing","lines":4,"marks":"4UwahHrKosim+mEl"},{"object":"StatefulSet.apps/store","lines":16,"marks":"UD8agMupGPpzEtcz1nErCqks6xPwFWNwEj+7EAUGAqJwaq0O7+gv4QgQosim+mEl"}]}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: Secret,StatefulSet.apps
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:26Z"
  labels:
    applyset.kubernetes.io/id: applyset-SxJPG-ndGTeMMUWXDtZzFlQIODtrdy3eRueuygZo29Q-v1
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
    manager: tend.database
    operation: Apply
    time: "2026-12-31T13:44:26Z"
  name: tend.database
  namespace: database
  uid: c3bf1237-9df4-4610-bf3a-d4f44c4123b7
---
apiVersion: v1
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T13:44:29Z"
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
          k:{"uid":"0c28e3dc-3fa5-405e-8026-60e98783a3d9"}: {}
    manager: database-operator
    operation: Update
    time: "2026-12-31T13:44:29Z"
  name: database-operator.0c28e3dc-3fa5-405e-8026-60e98783a3d9
  namespace: databases
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Database
    name: swept
    uid: 0c28e3dc-3fa5-405e-8026-60e98783a3d9
  uid: 913b1448-aa83-4826-86f4-bd7de33acfe2
---
apiVersion: v1
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T13:44:29Z"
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
          k:{"uid":"0cb65d8d-7689-4254-958e-4813b10125bc"}: {}
    manager: database-operator
    operation: Update
    time: "2026-12-31T13:44:29Z"
  name: database-operator.0cb65d8d-7689-4254-958e-4813b10125bc
  namespace: databases
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Database
    name: orphaned
    uid: 0cb65d8d-7689-4254-958e-4813b10125bc
  uid: 4ef237a0-62c7-4024-b3b5-7bd3a0a19dad
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:RBwU0bB62svamTPLGGtDbYfh
    kubetend.io/id: ConfigMap/default/mirror of 290f5f26-faca-4240-bf3b-e329d257e0c7
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T13:44:22Z"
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
    time: "2026-12-31T13:44:22Z"
  name: mirror
  namespace: default
  uid: be3718f5-fbea-4231-8785-542216c324aa
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:0S4bhcuy3uJBXy9sz03Bz4zQ
    kubetend.io/id: ConfigMap/default/orphaned of 0cb65d8d-7689-4254-958e-4813b10125bc
    kubetend.io/source: Database.example.com/databases/orphaned
  creationTimestamp: "2026-12-31T13:44:29Z"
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
    time: "2026-12-31T13:44:29Z"
  name: orphaned
  namespace: default
  uid: 45d11abf-a483-444d-8aa8-1b88ca69fe69
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:sOP_WKWnOoFFBsKjryYunNKg
    kubetend.io/id: ConfigMap/default/swept of 0c28e3dc-3fa5-405e-8026-60e98783a3d9
    kubetend.io/source: Database.example.com/databases/swept
  creationTimestamp: "2026-12-31T13:44:29Z"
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
    time: "2026-12-31T13:44:29Z"
  name: swept
  namespace: default
  uid: d60714db-337d-49d5-99a6-76e46bce5a80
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  name: stock
  namespace: depot
  uid: 43bf0e51-1938-4c9a-8a81-760f51f9d503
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
  creationTimestamp: "2026-12-31T13:44:25Z"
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
    time: "2026-12-31T13:44:25Z"
  name: settings
  namespace: dot
  uid: c029ef70-71d4-45e8-8ace-e0a82a6bf9e4
---
apiVersion: v1
data:
  state: '{"roots":["project"],"revision":"r1","paths":[{"path":".","name":"project"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:25Z"
  labels:
    applyset.kubernetes.io/id: applyset-tu5dJRuvQqYPC_iypgq3bxZw_iDfALmqVyJu2vIUpG4-v1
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
    manager: tend.dot
    operation: Apply
    time: "2026-12-31T13:44:25Z"
  name: tend.dot
  namespace: dot
  uid: 8704ed96-277c-41f8-b547-e4b40383c17a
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
  creationTimestamp: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
  name: stays
  namespace: finalizing
  uid: 5e09088b-38ef-47d6-975f-31a74a50abc5
---
apiVersion: v1
data:
  state: '{"roots":["finalizing"],"revision":"r1","paths":[{"path":"finalizing","git":true}],"held":{"data":["a99ca4a7-1cb9-4350-9bba-ba9c94bd6a3e","aa7ab27f-5efa-4579-a2ad-dcb68417b088"],"finalizing":["269aee87-f77d-4518-a74d-a23d19a7adf9"]},"waiting":{"269aee87-f77d-4518-a74d-a23d19a7adf9":{"approval":"allowed","batch":1},"a99ca4a7-1cb9-4350-9bba-ba9c94bd6a3e":{"batch":1}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,CustomResourceDefinition.apiextensions.k8s.io,Deployment.apps,Gadget.example.com
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:24Z"
  labels:
    applyset.kubernetes.io/id: applyset-fsdq5h1UYYgOUS840zht7kxIzyGTYpYUNgvBYYAfUGI-v1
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
    manager: tend.finalizing
    operation: Apply
    time: "2026-12-31T13:44:24Z"
  name: tend.finalizing
  namespace: finalizing
  uid: b20d52eb-d940-433e-9314-aaaa0a459185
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T13:44:20Z"
  name: stays
  namespace: frozen
  uid: 7ea3de4f-83b8-469a-8318-dad61a2952be
---
apiVersion: v1
data:
  state: '{"roots":["frozen"],"revision":"r1","paths":[{"path":"frozen","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:19Z"
  labels:
    applyset.kubernetes.io/id: applyset-9xBviwI9Gx7AQvbZyh7sYM9I_xjGdiKgJKyHJg_qd1w-v1
    kubetend.io/pause: "true"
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
    manager: tend.frozen
    operation: Apply
    time: "2026-12-31T13:44:19Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kubetend.io/pause: {}
    manager: tend
    operation: Update
    time: "2026-12-31T13:44:20Z"
  name: tend.frozen
  namespace: frozen
  uid: 1203a101-a50a-4136-9d81-0b2388a4e5f1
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
    kubetend.io/wanted-by: taker/taker 2026-12-31T13:44:27Z
  creationTimestamp: "2026-12-31T13:44:27Z"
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
    time: "2026-12-31T13:44:27Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/wanted-by: {}
    manager: tend.taker
    operation: Update
    time: "2026-12-31T13:44:27Z"
  name: forgotten
  namespace: giver
  uid: 36389db3-7aff-4d58-b15e-330734b4dae5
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
  creationTimestamp: "2026-12-31T13:44:27Z"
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
    time: "2026-12-31T13:44:27Z"
  name: stays
  namespace: giver
  uid: 1dc24053-fec7-4bda-a9ce-529df657d622
---
apiVersion: v1
data:
  state: '{"roots":["giver"],"revision":"r1","paths":[{"path":"giver","git":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:27Z"
  labels:
    applyset.kubernetes.io/id: applyset-J4StG7PUtICmjC9MYvW8NEeKELlbjnmhCf1g2XQ5ELs-v1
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
    manager: tend.giver
    operation: Apply
    time: "2026-12-31T13:44:27Z"
  name: tend.giver
  namespace: giver
  uid: bbce90ab-40a6-414f-ac59-639b650e442c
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
    kubetend.io/wanted-by: taker/taker 2026-12-31T13:44:27Z
  creationTimestamp: "2026-12-31T13:44:27Z"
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
    time: "2026-12-31T13:44:27Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/wanted-by: {}
    manager: tend.taker
    operation: Update
    time: "2026-12-31T13:44:27Z"
  name: wanted
  namespace: giver
  uid: 4b83c7d2-3158-4a58-b78f-32d0d46fcba3
---
apiVersion: v1
data:
  state: '{"roots":["gone"],"revision":"r1","paths":[{"path":"gone","git":true}],"held":{"data":["26a2f8cc-873b-4d63-952a-cbda838456c0"]},"deleted":true}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,PersistentVolumeClaim
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:19Z"
  labels:
    applyset.kubernetes.io/id: applyset-jpcnTeXLIUNSw_9pqNHpkolfi7cfO52mpXEruTheblo-v1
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
    manager: tend.gone
    operation: Apply
    time: "2026-12-31T13:44:20Z"
  name: tend.gone
  namespace: gone
  uid: 3a01fe9a-9b36-4c97-a502-da9ed692a57c
---
apiVersion: v1
data:
  state: '{"roots":["hooked"],"revision":"r1","paths":[{"path":"hooked","git":true}],"ran":{"Job.batch/hooked/completed":{"hash":"286ff507b9ff62508375493b","source":"hooks.yaml","phase":"post","install":true},"Job.batch/hooked/failed":{"hash":"286ff507b9ff62508375493b","source":"hooks.yaml","state":"failed","phase":"post","install":true}},"errors":[{"source":"hooks.yaml","line":11,"message":"Job
    hooked/failed: this post-install hook has failed; mend it, or tend rerun hooked
    Job/failed runs it again, or with --done accepts it as completed"}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: Job.batch
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T13:44:24Z"
  labels:
    applyset.kubernetes.io/id: applyset-3RK3upCcU_HNWF30FLJpUdwoN_qAESTuzbaSe680CTA-v1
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
    manager: tend.hooked
    operation: Apply
    time: "2026-12-31T13:44:24Z"
  name: tend.hooked
  namespace: hooked
  uid: 93ad79b0-dc87-4919-af08-e86937b34c9a
---
apiVersion: v1
data:
  colour: red
  login: e15f5916b9e07d3702da804a23d60cc6e8b4fe993a026b9d835ac46aea5fad6b
  release: 1 install
  since: "1798724670"
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/chart: installed/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:lGnYT6tAtZxvmM_vqBR4fsut
    kubetend.io/id: ConfigMap/installed/settings
    kubetend.io/sensitive: /data/login
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T13:44:30Z"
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
    time: "2026-12-31T13:44:30Z"
  name: settings
  namespace: installed
  uid: ddd8d055-98dc-4e8f-bc82-1f21b35079f5
---
apiVersion: v1
data:
  state: '{"roots":["installed"],"revision":"r1","paths":[{"path":"installed","git":true}],"ran":{"Job.batch/installed/migrate":{"hash":"1-1798724670","source":"app.yaml","phase":"pre","install":true},"Job.batch/installed/seed":{"hash":"1-1798724670","source":"app.yaml","phase":"post","install":true},"ServiceAccount/installed/migrate":{"hash":"1-1798724670","source":"app.yaml","phase":"pre","install":true}},"charts":{"installed/app":{"name":"app","version":"1.0.0","source":"app.yaml","revision":1,"since":"2026-12-31T13:44:30Z","install":true,"succeeded":true}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,Job.batch,PersistentVolumeClaim,Secret,ServiceAccount
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T13:44:30Z"
  labels:
    applyset.kubernetes.io/id: applyset-1zMkvUpn48jgKAZNTf8W_D_AUmso2cMd2HBGgdIgx2M-v1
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
    manager: tend.installed
    operation: Apply
    time: "2026-12-31T13:44:31Z"
  name: tend.installed
  namespace: installed
  uid: 02c104e0-14b6-4e10-acda-68ff5a25880b
---
apiVersion: v1
data:
  state: '{"roots":["jobs"],"revision":"r1","paths":[{"path":"jobs","git":true}],"ran":{"Job.batch/jobs/accepted":{"hash":"","source":"jobs.yaml","uid":"431b3cd5-5f37-42ae-91b0-de02ed78d530"},"Job.batch/jobs/completed":{"hash":"1:fxgM4bVtAG2C7uYzJ9SZv_lP","source":"jobs.yaml"},"Job.batch/jobs/due":{"hash":"1:9BF45X0pfsCYu9P467cmK4SR","source":"jobs.yaml","state":"due","uid":"f4b994db-eda6-47c5-8040-e3094319019b"},"Job.batch/jobs/failed":{"hash":"1:i46u5U8dxrFPLxo6A-juZFlO","source":"jobs.yaml","state":"failed"},"Job.batch/jobs/unseen":{"hash":"1:7TbqkgPEF1NdvxRs0MLHWfX8","source":"jobs.yaml","state":"started"}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: Job.batch
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T13:44:23Z"
  labels:
    applyset.kubernetes.io/id: applyset-AkXyv-4GkBOVEfmrg8dFkJiYiiV0Ai1A8LMm1-HX9ms-v1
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
    manager: tend.jobs
    operation: Apply
    time: "2026-12-31T13:44:23Z"
  name: tend.jobs
  namespace: jobs
  uid: 6073e91c-aee4-450d-8b53-26303a27858d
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: db-1
  namespace: joined
  uid: 4ddc8e05-7eb0-4a76-a7a0-dd68121d5305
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: db-2
  namespace: joined
  uid: 00b1d948-a3ae-4afd-b9e2-3e47e6e7f328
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: plain-1
  namespace: joined
  uid: 4082742d-dd02-47f1-8d67-6f2c4798f47e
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: plain-2
  namespace: joined
  uid: 0463bf6d-1e50-449c-bf19-39c72b7b7e19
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: plain-3
  namespace: joined
  uid: d10afc2f-622c-4d7b-836d-43149ce38345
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: plain-4
  namespace: joined
  uid: 8014ee6f-2c15-4d08-b574-e41aca53ec26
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: plain-5
  namespace: joined
  uid: bbc34819-36f9-47c6-80f4-ecd6a966bc14
---
apiVersion: v1
data:
  state: '{"roots":["-"],"revision":"r1","endings":{"-":{"newline":true,"tail":[{"object":"ConfigMap/web-1","lines":7,"marks":"8naY5/lfUOS1YKBe12dlosim+mEl"},{"object":"ConfigMap/web-2","lines":7,"marks":"8naY6xX5xaXfrSKB12dlosim+mEl"},{"object":"ConfigMap/db-1","lines":7,"marks":"8naYKTSTTaB5WI5H12dlosim+mEl"},{"object":"ConfigMap/db-2","lines":7,"marks":"8naY57oH9B7RE1Qa12dlosim+mEl"}],"head":[{"object":"ConfigMap/plain-1"},{"object":"ConfigMap/plain-2"},{"object":"ConfigMap/plain-3"},{"object":"ConfigMap/plain-4"}],"parts":[{"newline":true,"tail":[{"object":"ConfigMap/plain-2","lines":7,"marks":"8naYd3y7BKoc6cSw12dlosim+mEl"},{"object":"ConfigMap/plain-3","lines":7,"marks":"8naYdS1Kyq0PJZ0W12dlosim+mEl"},{"object":"ConfigMap/plain-4","lines":7,"marks":"8naYY2iD78qfmcI712dlosim+mEl"},{"object":"ConfigMap/plain-5","lines":7,"marks":"8naYgO8xJ5fEM5kN12dlosim+mEl"}]},{"newline":true,"tail":[{"object":"ConfigMap/web-1","lines":7,"marks":"8naY5/lfUOS1YKBe12dlosim+mEl"},{"object":"ConfigMap/web-2","lines":7,"marks":"8naY6xX5xaXfrSKB12dlosim+mEl"}]},{"newline":true,"tail":[{"object":"ConfigMap/db-1","lines":7,"marks":"8naYKTSTTaB5WI5H12dlosim+mEl"},{"object":"ConfigMap/db-2","lines":7,"marks":"8naY57oH9B7RE1Qa12dlosim+mEl"}]}],"blanks":1}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:26Z"
  labels:
    applyset.kubernetes.io/id: applyset-lw9ydgGMvUHj9p2FSpgGeInleBfS32nJIgiFS_Wpslk-v1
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
    manager: tend.joined
    operation: Apply
    time: "2026-12-31T13:44:26Z"
  name: tend.joined
  namespace: joined
  uid: 9d552b5e-61c3-45db-b2ff-578e6757498b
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: web-1
  namespace: joined
  uid: 3022b393-fab1-440b-8e6d-fbf8b90683fd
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: web-2
  namespace: joined
  uid: f60c0224-ec29-4529-a6f4-5a9657d89729
---
apiVersion: v1
data:
  state: '{"roots":["killed"],"revision":"r1","paths":[{"path":"killed","git":true}],"ran":{"Job.batch/killed/migrate":{"hash":"1:F6AArqz_bu0WOUMqTx0INSGE","source":"job.yaml","state":"creating","kept":1798724693}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: Job.batch
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T13:44:23Z"
  labels:
    applyset.kubernetes.io/id: applyset-Eij3ksq-4qnHtMblO7Mgh_D7NhFhPmTbpwSpDKJAzCc-v1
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
    manager: tend.killed
    operation: Apply
    time: "2026-12-31T13:44:23Z"
  name: tend.killed
  namespace: killed
  uid: caf051e8-c3e8-4fc6-8655-32cd75f74d11
---
apiVersion: v1
data:
  state: '{"gzip":"H4sIAAAAAAAA/+zbwW7TWBhH8VeJ7hZ38JfEie1ZjUazZF6AduG0l46HxEZ22opBffdR0FSwCUU6Wczi6CchFYmLY/0F9B7xJU3jeJxT+z5dpZsiTfmxn/txSG2aQpIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZL0f5CKlIe7frifU/slXZ1+GPLTvh9yao/TQy7Ssev3qX3/JY27v/PtMbXp93H40N+/6z693XfHPF1Fs01FOv2aObXrIh266eOc2nR8+m13aP7ZjHN/eHP4Y5+eix+eUp895c0+/vzZU5qzp/T5w93PnbIsy7OnVNW8+3bKTZH+yt3duRe06+5+/DuVr3ycV54zPd88PxcpT9M4zV8fYh4fptuc2nT13ydI7apIhzzP3X3+/ojFvpvu8+kJ28XHh10+5uHul358+2l6GPLithuG8bjY5cV1OnSfd/k6/bp4mvrj6SeG/Jin67QYp8V1uj0dOB1evuz2T93n+ToVpy+nfBgf86I/fn1Rh36e++H+/JhOz/PyWor0mKe5H4fUpsfTTL/7YGffybcDgh6wpAes6AFrekBFD9jQA7b0gJoe0OAh8SniLQYeY+A1Bp5j4D0GHmTgRQaeZOBNLvEml/zPR7zJJd7kEm9yiTe5xJtc4k0u8SaXeJMrvMkV3uSK/6WNN7nCm1zhTa7wJld4kyu8yRXe5Bpvco03ucabXPN/SeJNrvEm13iTa7zJNd7kGm+ywpus8CYrvMkKb7Li397gTVZ4kxXeZIU3WeFNbvAmN3iTG7zJDd7kBm9yw7/nxpvc4E1u8CY3eJNbvMkt3uQWb3KLN7nFm9ziTW75RRDe5BZvcos3WeNN1niTNd5kjTdZ403WeJM13mTNbyfxJmu8yQZvssGbbPAmG7zJBm+ywZts8CYbvMmGX5lf4M6cX5qX/Na85NfmJb83L/nFeclvzkt+dV7yu/OSX56XfJ2XSDp8nReIOheoOhfIOhfoOhcIOxcoOxdIO7ztBI87wetO8LwTvO8EDzzBC0/wxBO88QSPPMErT/DME7zzBA89wUtP8NQTvPUEjz3Ba0/w3BO89wQPPsGLT/DkE7z5BI8+watP8OwTvPsEDz/By0/w9BO8/QSPP8HrT/D8E7z/BA9AwQtQ8AQUvAEFj0DBK1DwDBS8AwUPQcFLUPAUFLwFBY9BwWtQ8BwUvAcFD0LBi1DwJBS8CQWPQsGrUPAsFLwLBQ9DwctQ8DQUvA0Fj0PB61DwPBS8DwUPRMELUfBEFLwRBY9EwStR8EwUvBMFD0XBS1HwVBSvtaKbIh3GKb97+Z8/8fxvAAAA//+FS1sMjHYBAA=="}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T13:44:27Z"
  labels:
    applyset.kubernetes.io/id: applyset-jC6gyLS-SHEb4Lc09Wy_oqPKh8PmlsY5m_LE0Dwc2j4-v1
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
    manager: tend.large
    operation: Apply
    time: "2026-12-31T13:44:27Z"
  name: tend.large
  namespace: large
  uid: b21cc986-7a6b-48f9-8b1c-40b091e6b77e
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
  creationTimestamp: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
  name: live-settings
  namespace: layered
  uid: dcedbb17-f7fc-489f-866d-46c0918eaf78
---
apiVersion: v1
data:
  state: '{"roots":["layered"],"revision":"r1","paths":[{"path":"layered","git":true}],"bases":["layered/base"]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:24Z"
  labels:
    applyset.kubernetes.io/id: applyset-ZZc-h0wyV7GB_VvPqXFrBendYTzdBdyLafu6wgUCEAo-v1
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
    manager: tend.layered
    operation: Apply
    time: "2026-12-31T13:44:24Z"
  name: tend.layered
  namespace: layered
  uid: fb3752b3-b760-4447-9b2a-966550cc5fc7
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:2dh7OSm4VXhPVlH4phJAex2Q
    kubetend.io/id: ConfigMap/leaving/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T13:44:31Z"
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
    time: "2026-12-31T13:44:31Z"
  name: stays
  namespace: leaving
  uid: b77d0cd3-8bd4-487e-86a7-c08e7b95836b
---
apiVersion: v1
data:
  state: '{"roots":["leaving"],"revision":"r1","paths":[{"path":"leaving","git":true}],"held":{"data":["23ad2e23-c171-40c2-8ff4-9f4df7f09196","491cfe94-aa28-4445-aebb-5fa4e158da28","d1dcd273-7d4f-4e2f-8e1f-f0b7314e91fd"]},"ran":{"ServiceAccount/leaving/migrate":{"hash":"1-1798724671","source":"app.yaml","phase":"pre","install":true}},"errors":[{"source":"app.yaml","message":"Job
    leaving/sweep: this post-delete hook of the chart leaving/app has failed; have
    it run again with kubectl delete job -n leaving sweep --cascade=foreground, or
    skip the hooks with --no-hooks"}],"charts":{"leaving/app":{"name":"app","version":"1.0.0","source":"app.yaml","revision":1,"since":"2026-12-31T13:44:31Z","install":true,"succeeded":true}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,PersistentVolumeClaim,Secret
    applyset.kubernetes.io/tooling: tend/v2
  creationTimestamp: "2026-12-31T13:44:31Z"
  labels:
    applyset.kubernetes.io/id: applyset-i7vHQZzW7lDHIRpS19CrudWgWZzJPu2MNFXjFxAiPeM-v1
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
    manager: tend.leaving
    operation: Apply
    time: "2026-12-31T13:44:32Z"
  name: tend.leaving
  namespace: leaving
  uid: cb49c15b-c17a-4bfe-be8a-add48134eee4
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: left
  namespace: moved
  uid: e5189324-4e9c-4403-9a3c-d92d7fc52097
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: stays
  namespace: moved
  uid: 92ba954f-1ab6-42ae-bcb3-da75564b988b
---
apiVersion: v1
data:
  state: '{"roots":["moved"],"revision":"r1","paths":[{"path":"moved","git":true}],"newRoots":true,"held":{"roots":["e5189324-4e9c-4403-9a3c-d92d7fc52097"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:19Z"
  labels:
    applyset.kubernetes.io/id: applyset-2VrYjujYkrSuPkiTO9sLwaCOQsHNq8wMS6eSzEmHgpU-v1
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
    manager: tend.moved
    operation: Apply
    time: "2026-12-31T13:44:20Z"
  name: tend.moved
  namespace: moved
  uid: 8c97fb53-a99b-4e32-8ab5-37797dbead88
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
  creationTimestamp: "2026-12-31T13:44:25Z"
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
    time: "2026-12-31T13:44:25Z"
  name: end-1
  namespace: piped
  uid: fc27be10-b31e-4d93-bf78-8f726cbe2212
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
  creationTimestamp: "2026-12-31T13:44:25Z"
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
    time: "2026-12-31T13:44:25Z"
  name: end-2
  namespace: piped
  uid: 69525b87-a691-4080-84f5-88d4798b0981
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
  creationTimestamp: "2026-12-31T13:44:25Z"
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
    time: "2026-12-31T13:44:25Z"
  name: end-3
  namespace: piped
  uid: 87965bb4-bfd0-4968-9258-b5b433a5ca73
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
  creationTimestamp: "2026-12-31T13:44:25Z"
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
    time: "2026-12-31T13:44:25Z"
  name: end-4
  namespace: piped
  uid: 2ef28fd2-8377-4cd5-8a99-0ca0dbf2f678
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
  creationTimestamp: "2026-12-31T13:44:25Z"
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
    time: "2026-12-31T13:44:25Z"
  name: stays
  namespace: piped
  uid: 35164dfc-1305-4460-b3df-740fb4e660f2
---
apiVersion: v1
data:
  state: '{"roots":["-"],"revision":"r1","endings":{"-":{"newline":true,"tail":[{"object":"ConfigMap/end-1","lines":7,"marks":"8naYFbqsojmI449x12dlosim+mEl"},{"object":"ConfigMap/end-2","lines":7,"marks":"8naY4zzMuj5Z9QkV12dlosim+mEl"},{"object":"ConfigMap/end-3","lines":7,"marks":"8naYL5mObhVXKHqg12dlosim+mEl"},{"object":"ConfigMap/end-4","lines":7,"marks":"8naYymYYSECIju4a12dlosim+mEl"}],"head":[{"object":"ConfigMap/stays"},{"object":"ConfigMap/end-1"},{"object":"ConfigMap/end-2"},{"object":"ConfigMap/end-3"}]}},"held":{"cut":["2ef28fd2-8377-4cd5-8a99-0ca0dbf2f678","69525b87-a691-4080-84f5-88d4798b0981","87965bb4-bfd0-4968-9258-b5b433a5ca73","fc27be10-b31e-4d93-bf78-8f726cbe2212"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:25Z"
  labels:
    applyset.kubernetes.io/id: applyset-tUJMysbhPzSk_iCJ__ypWnjIYDdMd-M2sjz0JdITogc-v1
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
    manager: tend.piped
    operation: Apply
    time: "2026-12-31T13:44:25Z"
  name: tend.piped
  namespace: piped
  uid: 65e10028-552d-4640-a0df-a016f03c8a94
---
apiVersion: v1
data:
  state: '{"roots":["rendered"],"revision":"r1","paths":[{"path":"rendered","git":true}],"fileEndings":{"chart.yaml":{"newline":true,"tail":[{"object":"ConfigMap/web-2","lines":7,"marks":"8naY6xX5xaXfrSKB12dlosim+mEl"},{"object":"ConfigMap/web-3","lines":7,"marks":"8naYcgCAHsYryt6L12dlosim+mEl"},{"object":"ConfigMap/web-4","lines":7,"marks":"8naYBAIH3yWTRPwp12dlosim+mEl"},{"object":"ConfigMap/web-5","lines":7,"marks":"8naY72Wuj6NXLfHn12dlosim+mEl"}]}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:26Z"
  labels:
    applyset.kubernetes.io/id: applyset-63Vw8WCMZkRQwT_G46im2GgAkPMJT6g9BFD0goScl_o-v1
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
    manager: tend.rendered
    operation: Apply
    time: "2026-12-31T13:44:26Z"
  name: tend.rendered
  namespace: rendered
  uid: 122764b9-46ab-4c45-9a14-a83a7a87d786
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: web-1
  namespace: rendered
  uid: cef3ed4f-815c-47e8-b3c4-d8bfaefca538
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: web-2
  namespace: rendered
  uid: ad66242f-ed10-481d-89f6-96eb79341aed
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: web-3
  namespace: rendered
  uid: f3c7043f-857e-4590-b63a-3bf304ca2602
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: web-4
  namespace: rendered
  uid: f24f24dc-721d-4dc7-a81a-74e5f130e6ad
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: web-5
  namespace: rendered
  uid: 70c6b4ff-f275-48db-ab5e-a57c41865e82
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:other: {}
    manager: installer
    operation: Update
    time: "2026-12-31T13:44:26Z"
  name: left
  namespace: shared
  uid: 19a5cc34-5d70-4120-8307-e26f8abc4dec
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:other: {}
    manager: installer
    operation: Update
    time: "2026-12-31T13:44:26Z"
  name: part
  namespace: shared
  uid: 6cab26ae-c3e6-4413-bc0d-8547e9882c27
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: stays
  namespace: shared
  uid: 011bba20-bd1d-444b-9233-a5ab2d0311c6
---
apiVersion: v1
data:
  state: '{"roots":["shared"],"revision":"r1","paths":[{"path":"shared","git":true}],"released":["ConfigMap/shared/left"]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:26Z"
  labels:
    applyset.kubernetes.io/id: applyset-Z_cgcBqiEmlt_fuHnenWXV1dGUuXsU6dgiJCnCVk3vQ-v1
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
    manager: tend.shared
    operation: Apply
    time: "2026-12-31T13:44:26Z"
  name: tend.shared
  namespace: shared
  uid: 2ebd2a5a-8cae-4a1a-abc5-828493d4d1a4
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:3UAMjXExPzx5cKO2Nqm4QpXw
    kubetend.io/id: ConfigMap/shop/settings
    kubetend.io/source: base.yaml
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: copy
  namespace: shop
  uid: 3b34586c-1b61-4913-b531-66a2fc730fdd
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  name: keepsake
  namespace: shop
  uid: 0ee54541-fcd7-49c7-8f0e-de43a4093617
---
apiVersion: v1
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: labelled
  namespace: shop
  uid: 4446874f-5d48-4bc3-a78a-a78774a5d707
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T13:44:18Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kubetend.io/pause: {}
    manager: tend
    operation: Update
    time: "2026-12-31T13:44:18Z"
  name: paused
  namespace: shop
  uid: e52a1666-68bc-4a93-bf1f-6b2050248616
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:v: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T13:44:18Z"
  name: seed
  namespace: shop
  uid: a2194520-751b-41c2-8387-da06d9fe8c69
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:added: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T13:44:18Z"
  name: settings
  namespace: shop
  uid: 9a512725-499e-447f-9f3d-438af0bfc0e3
---
apiVersion: v1
data:
  state: '{"roots":["shop"],"revision":"r1","paths":[{"path":"shop","git":true}],"held":{"data":["fb64834b-f3cd-4ace-8ba7-4c33a61bcf70"],"needed":["e3d7c047-56cc-4d24-a2a4-3c51b4efb1ab"]},"released":["ConfigMap/archive/ledger"],"ran":{"Job.batch/shop/migrate":{"hash":"1:Ojx-1vMWUAXzUTdSzvnq5Zm_","source":"migrate.yaml"}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: depot
    applyset.kubernetes.io/contains-group-kinds: ClusterRole.rbac.authorization.k8s.io,ConfigMap,CustomResourceDefinition.apiextensions.k8s.io,Deployment.apps,Job.batch,Namespace,PersistentVolumeClaim,Secret,Service,Widget.example.com
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:18Z"
  labels:
    applyset.kubernetes.io/id: applyset-CxiOBuxruRr64OGuY-jc3YQVZYADoQfu8GDFEvBfZEg-v1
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
    manager: tend.shop
    operation: Apply
    time: "2026-12-31T13:44:19Z"
  name: tend.shop
  namespace: shop
  uid: e722dc7e-2861-4dca-9bdf-a3062265640a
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
  creationTimestamp: "2026-12-31T13:44:25Z"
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
    time: "2026-12-31T13:44:25Z"
  name: settings
  namespace: single
  uid: 88ab09ec-80a2-4e32-ac7c-d4bf0b664a1f
---
apiVersion: v1
data:
  state: '{"roots":["release-1.yaml"],"revision":"r1","paths":[{"path":"single/release-1.yaml","git":true,"file":true}]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:25Z"
  labels:
    applyset.kubernetes.io/id: applyset-JKGv60zKvreyWSebgm07HakrfJU1NPh_kZRribv4mZo-v1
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
    manager: tend.single
    operation: Apply
    time: "2026-12-31T13:44:25Z"
  name: tend.single
  namespace: single
  uid: 5d780d5c-4499-48b5-bb3a-c988ea55b9a8
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:FpsnGmHIEBp0BjEl9RbaAVoB
    kubetend.io/id: ConfigMap/sites/settings of 290f5f26-faca-4240-bf3b-e329d257e0c7
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T13:44:23Z"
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
    time: "2026-12-31T13:44:23Z"
  name: copy
  namespace: sites
  uid: efb31474-a34f-4ff2-a593-8278ce3ce33c
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:FGjlUMD5QBuNI0ZMJWSHFL43
    kubetend.io/id: ConfigMap/sites/keepsake of 290f5f26-faca-4240-bf3b-e329d257e0c7
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T13:44:22Z"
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
    time: "2026-12-31T13:44:22Z"
  name: keepsake
  namespace: sites
  uid: c7245259-6bbb-4c91-8509-5ac110b5a812
---
apiVersion: v1
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T13:44:23Z"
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
    time: "2026-12-31T13:44:23Z"
  name: labelled
  namespace: sites
  uid: ebd5e5d6-c81b-49c9-91e5-c5c4ce4d43e9
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:FpsnGmHIEBp0BjEl9RbaAVoB
    kubetend.io/id: ConfigMap/sites/settings of 290f5f26-faca-4240-bf3b-e329d257e0c7
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T13:44:22Z"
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
          k:{"uid":"290f5f26-faca-4240-bf3b-e329d257e0c7"}: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T13:44:22Z"
  name: settings
  namespace: sites
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Site
    name: home
    uid: 290f5f26-faca-4240-bf3b-e329d257e0c7
  uid: ce8bfea3-5dda-44df-8571-a6c8783d4ef4
---
apiVersion: v1
data:
  v: declared
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/released: ConfigMap/sites/souvenir of applyset-ZEAP9sN46EgWyJJu4DgwTO2831nf7vcvqp_nfpOclF4-v1
  creationTimestamp: "2026-12-31T13:44:22Z"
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
    time: "2026-12-31T13:44:22Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/released: {}
    manager: site-operator
    operation: Update
    time: "2026-12-31T13:44:22Z"
  name: souvenir
  namespace: sites
  uid: 530d7907-c6b8-44c6-b135-fc31cc25ea87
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: copied
  namespace: skipping
  uid: 17eeede9-2087-492e-9e67-6fdeb18e32a3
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: moved
  namespace: skipping
  uid: c47de491-3c4c-4dcd-bdeb-2a76e3a927c1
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: stays
  namespace: skipping
  uid: 511284cb-e820-4c09-ae64-2b6ba1f37e01
---
apiVersion: v1
data:
  state: '{"roots":["skipping"],"revision":"r1","paths":[{"path":"skipping","git":true}],"skipped":["dnQfAIkx"]}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:26Z"
  labels:
    applyset.kubernetes.io/id: applyset-TGqAbniYk0sziu6TMu9s-c7iWZmgj128eCK2p_-KSMU-v1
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
    manager: tend.skipping
    operation: Apply
    time: "2026-12-31T13:44:26Z"
  name: tend.skipping
  namespace: skipping
  uid: 38fb7c81-621d-480a-9ee1-ddf0de4e82a1
---
apiVersion: v1
data:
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
  creationTimestamp: "2026-12-31T13:44:27Z"
  labels:
    applyset.kubernetes.io/id: applyset-xSH4Cnm4Szwv1wWh8fNeE_wPgYmlvKo48r8CMGRygl4-v1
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
    manager: tend.stuck
    operation: Apply
    time: "2026-12-31T13:44:27Z"
  name: tend.stuck
  namespace: stuck
  uid: f72e7a6e-7c08-430b-818d-a0eed1ffaa5f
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
  creationTimestamp: "2026-12-31T13:44:20Z"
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
    time: "2026-12-31T13:44:20Z"
  name: settings
  namespace: synced
  uid: c82d0e35-6291-4f8b-abf4-ba2d5041177e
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
  creationTimestamp: "2026-12-31T13:44:20Z"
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
    time: "2026-12-31T13:44:20Z"
  name: tend.synced
  namespace: synced
  uid: 6fa27fd1-a78f-4281-8099-978e6446aaf9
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
  creationTimestamp: "2026-12-31T13:44:20Z"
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
    time: "2026-12-31T13:44:20Z"
  name: web
  namespace: synced
  uid: 8a75f194-5218-4249-932a-023f03a5af6b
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
  creationTimestamp: "2026-12-31T13:44:27Z"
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
    time: "2026-12-31T13:44:27Z"
  name: tend.taker
  namespace: taker
  uid: 41157c21-59b4-4651-8e52-f3ee6bddd221
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubetend.io/hash: 1:brrLdT-z1GEHq9yR0cOouq7w
    kubetend.io/id: ConfigMap/uninstalled/stays
    kubetend.io/source: stays.yaml
  creationTimestamp: "2026-12-31T13:44:31Z"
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
    time: "2026-12-31T13:44:31Z"
  name: stays
  namespace: uninstalled
  uid: dd72b902-164f-40e9-b460-a9fe3925dab2
---
apiVersion: v1
data:
  state: '{"roots":["uninstalled"],"revision":"r1","paths":[{"path":"uninstalled","git":true}],"held":{"data":["64d8dc14-d93b-467d-8eab-5e883b861e7b","fbf1167c-e4d9-45dc-b852-321a383f926d","fc621cba-1edb-4c1c-90d3-32b461e5e6b8"]}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,PersistentVolumeClaim,Secret
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:31Z"
  labels:
    applyset.kubernetes.io/id: applyset-1SYeYeBKR3kx1mGdqmopUrm2MU6AxmBI562xQg7L1rA-v1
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
    manager: tend.uninstalled
    operation: Apply
    time: "2026-12-31T13:44:32Z"
  name: tend.uninstalled
  namespace: uninstalled
  uid: 27193548-0a20-4d67-a69c-fb290d523ab5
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
  creationTimestamp: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
  name: confirmed
  namespace: used
  uid: 999f791c-3676-49b4-b68d-be18fd6473a0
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
  creationTimestamp: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
  name: left
  namespace: used
  uid: 261a281a-cccf-4d18-9ea4-88ab1ba10da9
---
apiVersion: v1
data:
  state: '{"roots":["used"],"revision":"r1","paths":[{"path":"used","git":true}],"held":{"in-use":["261a281a-cccf-4d18-9ea4-88ab1ba10da9","999f791c-3676-49b4-b68d-be18fd6473a0"]},"waiting":{"261a281a-cccf-4d18-9ea4-88ab1ba10da9":{"approval":"allowed"},"999f791c-3676-49b4-b68d-be18fd6473a0":{"approval":"confirmed"}}}'
kind: ConfigMap
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,Deployment.apps
    applyset.kubernetes.io/tooling: tend/v1
  creationTimestamp: "2026-12-31T13:44:24Z"
  labels:
    applyset.kubernetes.io/id: applyset-PU7dKgRN7jwhoeUYObjBZKvhxt3vKBQ_kVIdO7rTsU4-v1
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
    manager: tend.used
    operation: Apply
    time: "2026-12-31T13:44:24Z"
  name: tend.used
  namespace: used
  uid: 55253c90-9b60-4222-96fe-52041a020185
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    crd.kubetend.io/installed: 68f8b6bf6e03d446
  creationTimestamp: "2026-12-31T13:44:20Z"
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
    time: "2026-12-31T13:44:20Z"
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
    time: "2026-12-31T13:44:20Z"
  name: addons.kubetend.io
  uid: c7b193ac-430e-45ec-8050-28c08fa4b6b0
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
  - lastTransitionTime: "2026-12-31T13:44:20Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T13:44:20Z"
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
  creationTimestamp: "2026-12-31T13:44:27Z"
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
    time: "2026-12-31T13:44:27Z"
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
    time: "2026-12-31T13:44:27Z"
  name: databases.example.com
  uid: deddd582-6044-41f7-b852-a7f13d4b88ca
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
  - lastTransitionTime: "2026-12-31T13:44:27Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T13:44:27Z"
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
  creationTimestamp: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
  name: gadgets.example.com
  uid: a99ca4a7-1cb9-4350-9bba-ba9c94bd6a3e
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
  - lastTransitionTime: "2026-12-31T13:44:24Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T13:44:24Z"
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
  creationTimestamp: "2026-12-31T13:44:20Z"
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
    time: "2026-12-31T13:44:20Z"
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
    time: "2026-12-31T13:44:20Z"
  name: sites.example.com
  uid: 98c17511-7c08-4dd9-9706-d7f0d0740f3f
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
  - lastTransitionTime: "2026-12-31T13:44:20Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T13:44:20Z"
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  name: widgets.example.com
  uid: b1ee0f7b-0c2a-43ab-92c6-1103ab43a505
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
  - lastTransitionTime: "2026-12-31T13:44:18Z"
    message: no conflicts found
    reason: NoConflicts
    status: "True"
    type: NamesAccepted
  - lastTransitionTime: "2026-12-31T13:44:18Z"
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
  creationTimestamp: "2026-12-31T13:44:29Z"
  generation: 1
  managedFields:
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:parts: {}
    manager: kubectl-create
    operation: Update
    time: "2026-12-31T13:44:29Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:state.kubetend.io/database-operator: {}
    manager: database-operator
    operation: Update
    time: "2026-12-31T13:44:30Z"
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
    time: "2026-12-31T13:44:30Z"
  name: main
  namespace: databases
  uid: 2b826988-372d-4e9d-8977-177dc9ce1dde
spec:
  parts:
  - server
  - password
  - migrate
status:
  conditions:
  - lastTransitionTime: "2026-12-31T13:44:29Z"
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
  creationTimestamp: "2026-12-31T13:44:29Z"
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
    time: "2026-12-31T13:44:29Z"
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
    time: "2026-12-31T13:44:29Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:parts: {}
    manager: kubectl-create
    operation: Update
    time: "2026-12-31T13:44:29Z"
  name: orphaned
  namespace: databases
  uid: 0cb65d8d-7689-4254-958e-4813b10125bc
spec:
  parts:
  - address
status:
  conditions:
  - lastTransitionTime: "2026-12-31T13:44:29Z"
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
  creationTimestamp: "2026-12-31T13:44:29Z"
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
    time: "2026-12-31T13:44:29Z"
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
    time: "2026-12-31T13:44:29Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:parts: {}
    manager: kubectl-create
    operation: Update
    time: "2026-12-31T13:44:29Z"
  name: swept
  namespace: databases
  uid: 0c28e3dc-3fa5-405e-8026-60e98783a3d9
spec:
  parts:
  - address
status:
  conditions:
  - lastTransitionTime: "2026-12-31T13:44:29Z"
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
  creationTimestamp: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
  name: controller
  namespace: finalizing
  uid: 269aee87-f77d-4518-a74d-a23d19a7adf9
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:19Z"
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
  uid: e172b618-73bf-4617-825d-86c2cc4e335a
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
    kubetend.io/hash: 1:pcw6O0UbzJXozJtQH8XOWySW
    kubetend.io/id: Deployment.apps/sites/web of 290f5f26-faca-4240-bf3b-e329d257e0c7
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T13:44:22Z"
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
          k:{"uid":"290f5f26-faca-4240-bf3b-e329d257e0c7"}: {}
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
    time: "2026-12-31T13:44:22Z"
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
    time: "2026-12-31T13:44:23Z"
  name: web
  namespace: sites
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Site
    name: home
    uid: 290f5f26-faca-4240-bf3b-e329d257e0c7
  uid: 9fdab3c3-38c9-442b-9d51-26d606201eef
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
  creationTimestamp: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
  name: web
  namespace: used
  uid: bef843a6-eef1-4258-844f-89a10bdcafe8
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
  creationTimestamp: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"example.com/cleanup": {}
    manager: controller
    operation: Update
    time: "2026-12-31T13:44:24Z"
  name: lever
  namespace: finalizing
  uid: aa7ab27f-5efa-4579-a2ad-dcb68417b088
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
  creationTimestamp: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
  name: failed
  namespace: hooked
  uid: 286dbb40-08c9-4937-ba21-6fd544517cc5
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 286dbb40-08c9-4937-ba21-6fd544517cc5
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 286dbb40-08c9-4937-ba21-6fd544517cc5
        batch.kubernetes.io/job-name: failed
        controller-uid: 286dbb40-08c9-4937-ba21-6fd544517cc5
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
    kubetend.io/run: 1-1798724670/pre
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T13:44:30Z"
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
    time: "2026-12-31T13:44:30Z"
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
    time: "2026-12-31T13:44:30Z"
  name: migrate
  namespace: installed
  uid: 9f54a9f7-84c8-4a5f-9b0b-f4029baefd95
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 9f54a9f7-84c8-4a5f-9b0b-f4029baefd95
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 9f54a9f7-84c8-4a5f-9b0b-f4029baefd95
        batch.kubernetes.io/job-name: migrate
        controller-uid: 9f54a9f7-84c8-4a5f-9b0b-f4029baefd95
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
    kubetend.io/run: 1-1798724670/post
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T13:44:30Z"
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
    time: "2026-12-31T13:44:30Z"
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
    time: "2026-12-31T13:44:30Z"
  name: seed
  namespace: installed
  uid: bd890a11-95f7-4bef-9e87-7bd1efb10e01
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: bd890a11-95f7-4bef-9e87-7bd1efb10e01
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: bd890a11-95f7-4bef-9e87-7bd1efb10e01
        batch.kubernetes.io/job-name: seed
        controller-uid: bd890a11-95f7-4bef-9e87-7bd1efb10e01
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
  creationTimestamp: "2026-12-31T13:44:23Z"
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
    time: "2026-12-31T13:44:23Z"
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
    time: "2026-12-31T13:44:23Z"
  name: accepted
  namespace: jobs
  uid: 431b3cd5-5f37-42ae-91b0-de02ed78d530
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 431b3cd5-5f37-42ae-91b0-de02ed78d530
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 431b3cd5-5f37-42ae-91b0-de02ed78d530
        batch.kubernetes.io/job-name: accepted
        controller-uid: 431b3cd5-5f37-42ae-91b0-de02ed78d530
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
    kubetend.io/run: d1dcd273-7d4f-4e2f-8e1f-f0b7314e91fd/1-1798724671/pre-delete
  creationTimestamp: "2026-12-31T13:44:31Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 7c109de9-5e70-40fe-8492-5676a6f45a93
    batch.kubernetes.io/job-name: drain
    controller-uid: 7c109de9-5e70-40fe-8492-5676a6f45a93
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
    time: "2026-12-31T13:44:31Z"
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
    time: "2026-12-31T13:44:31Z"
  name: drain
  namespace: leaving
  uid: 7c109de9-5e70-40fe-8492-5676a6f45a93
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 7c109de9-5e70-40fe-8492-5676a6f45a93
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 7c109de9-5e70-40fe-8492-5676a6f45a93
        batch.kubernetes.io/job-name: drain
        controller-uid: 7c109de9-5e70-40fe-8492-5676a6f45a93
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
    kubetend.io/run: d1dcd273-7d4f-4e2f-8e1f-f0b7314e91fd/1-1798724671/post-delete
  creationTimestamp: "2026-12-31T13:44:32Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 846bf5ea-aea4-4ea5-8c13-99c5d0c45b14
    batch.kubernetes.io/job-name: sweep
    controller-uid: 846bf5ea-aea4-4ea5-8c13-99c5d0c45b14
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
    time: "2026-12-31T13:44:32Z"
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
    time: "2026-12-31T13:44:32Z"
  name: sweep
  namespace: leaving
  uid: 846bf5ea-aea4-4ea5-8c13-99c5d0c45b14
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 846bf5ea-aea4-4ea5-8c13-99c5d0c45b14
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 846bf5ea-aea4-4ea5-8c13-99c5d0c45b14
        batch.kubernetes.io/job-name: sweep
        controller-uid: 846bf5ea-aea4-4ea5-8c13-99c5d0c45b14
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
    kubetend.io/run: fc621cba-1edb-4c1c-90d3-32b461e5e6b8/1-1798724671/pre-delete
  creationTimestamp: "2026-12-31T13:44:32Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 02a57b81-4ae4-4f95-955b-7d5ad80f48c0
    batch.kubernetes.io/job-name: drain
    controller-uid: 02a57b81-4ae4-4f95-955b-7d5ad80f48c0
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
    time: "2026-12-31T13:44:32Z"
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
    time: "2026-12-31T13:44:32Z"
  name: drain
  namespace: uninstalled
  uid: 02a57b81-4ae4-4f95-955b-7d5ad80f48c0
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 02a57b81-4ae4-4f95-955b-7d5ad80f48c0
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 02a57b81-4ae4-4f95-955b-7d5ad80f48c0
        batch.kubernetes.io/job-name: drain
        controller-uid: 02a57b81-4ae4-4f95-955b-7d5ad80f48c0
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
    kubetend.io/run: fc621cba-1edb-4c1c-90d3-32b461e5e6b8/1-1798724671/post-delete
  creationTimestamp: "2026-12-31T13:44:32Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: dbe772d9-0a5d-4d91-830d-8c4552f5082c
    batch.kubernetes.io/job-name: sweep
    controller-uid: dbe772d9-0a5d-4d91-830d-8c4552f5082c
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
    time: "2026-12-31T13:44:32Z"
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
    time: "2026-12-31T13:44:32Z"
  name: sweep
  namespace: uninstalled
  uid: dbe772d9-0a5d-4d91-830d-8c4552f5082c
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: dbe772d9-0a5d-4d91-830d-8c4552f5082c
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: dbe772d9-0a5d-4d91-830d-8c4552f5082c
        batch.kubernetes.io/job-name: sweep
        controller-uid: dbe772d9-0a5d-4d91-830d-8c4552f5082c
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: tend.adopted
  namespace: adopted
  uid: d7a62519-b72e-4362-9a15-479eb1b22edc
spec:
  acquireTime: "2026-12-31T13:44:26.885218Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T13:44:26.890884Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:20Z"
  name: tend.broken
  namespace: broken
  uid: e6c5d8a2-949a-44db-9437-7cf5df6d37c2
spec:
  acquireTime: "2026-12-31T13:44:20.176851Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T13:44:20.181985Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:20Z"
  name: tend.bulk
  namespace: bulk
  uid: 51e1bdf9-86aa-4d60-8176-6b3b9f862476
spec:
  acquireTime: "2026-12-31T13:44:20.077290Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T13:44:20.083422Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:23Z"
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
    time: "2026-12-31T13:44:23Z"
  name: tend.chart
  namespace: chart
  uid: e6e8bb1a-1034-4b6f-8e0a-035177380b7d
spec:
  acquireTime: "2026-12-31T13:44:23.952667Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:23.954982Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:25Z"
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
    time: "2026-12-31T13:44:25Z"
  name: tend.checkout
  namespace: checkout
  uid: ddd69b15-eed8-42a5-9c24-01f286560934
spec:
  acquireTime: "2026-12-31T13:44:25.340348Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:25.346525Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: tend.cloned
  namespace: cloned
  uid: 7b34f5d4-c19b-4602-b1d0-6fc15ef3a4e8
spec:
  acquireTime: "2026-12-31T13:44:26.048315Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:26.051031Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: tend.database
  namespace: database
  uid: 21b3c9b6-ee3b-4460-91df-b63d39a912bf
spec:
  acquireTime: "2026-12-31T13:44:26.921642Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:26.928789Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:27Z"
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
    time: "2026-12-31T13:44:30Z"
  name: database-operator
  namespace: databases
  uid: 1574507e-61c0-4f5a-b366-e107e4f414f6
spec:
  acquireTime: "2026-12-31T13:44:30.412685Z"
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: "2026-12-31T13:44:30.414926Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:25Z"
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
    time: "2026-12-31T13:44:25Z"
  name: tend.dot
  namespace: dot
  uid: a4960854-6aaa-4872-8b40-dceae3c8a73c
spec:
  acquireTime: "2026-12-31T13:44:25.844265Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:25.847781Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
  name: tend.finalizing
  namespace: finalizing
  uid: d9db6f19-9d98-4fb0-88f8-fe7346a29edf
spec:
  acquireTime: "2026-12-31T13:44:24.752645Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T13:44:24.754902Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: tend.frozen
  namespace: frozen
  uid: 2e9a5c6c-aded-4bbf-84f5-20e0f00f2d19
spec:
  acquireTime: "2026-12-31T13:44:19.568458Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:19.571516Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:27Z"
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
    time: "2026-12-31T13:44:27Z"
  name: tend.giver
  namespace: giver
  uid: e2189fef-9e67-4373-bf3e-b13f23c733ba
spec:
  acquireTime: "2026-12-31T13:44:27.088701Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:27.091323Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:20Z"
  name: tend.gone
  namespace: gone
  uid: 52693a1b-6fc2-4fc7-8a52-7dd7bdcfc5c8
spec:
  acquireTime: "2026-12-31T13:44:20.396660Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T13:44:20.401766Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
  name: tend.hooked
  namespace: hooked
  uid: 2347f45a-0fbd-430b-b05a-595f84d8fe66
spec:
  acquireTime: "2026-12-31T13:44:24.056597Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:24.062192Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:30Z"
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
    time: "2026-12-31T13:44:30Z"
  name: tend.installed
  namespace: installed
  uid: a506126e-c897-4ee5-a352-119cfba9336b
spec:
  acquireTime: "2026-12-31T13:44:30.880174Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:30.884491Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:23Z"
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
    time: "2026-12-31T13:44:23Z"
  name: tend.jobs
  namespace: jobs
  uid: c25dd70a-00ba-4cee-b754-489b4c0d6a6b
spec:
  acquireTime: "2026-12-31T13:44:23.617985Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T13:44:23.622964Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: tend.joined
  namespace: joined
  uid: 38937147-ba9c-422a-b826-857091e9bc7a
spec:
  acquireTime: "2026-12-31T13:44:26.649280Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:26.655647Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:23Z"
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
    time: "2026-12-31T13:44:23Z"
  name: tend.killed
  namespace: killed
  uid: 7d9e1c42-7fc8-47d1-a9be-9972f689d950
spec:
  acquireTime: "2026-12-31T13:44:23.846504Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:23.848820Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:27Z"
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
    time: "2026-12-31T13:44:27Z"
  name: tend.large
  namespace: large
  uid: b53904df-ae85-4958-ac4e-7ca93d1883d2
spec:
  acquireTime: "2026-12-31T13:44:27.739561Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:27.742132Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
  name: tend.layered
  namespace: layered
  uid: 9d8ed023-a0a8-4e5e-95e9-ff4aabad4f16
spec:
  acquireTime: "2026-12-31T13:44:24.939024Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:24.942586Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:31Z"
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
    time: "2026-12-31T13:44:31Z"
  name: tend.leaving
  namespace: leaving
  uid: 6ec8ad05-8d8a-49b1-a697-9b567a90757f
spec:
  acquireTime: "2026-12-31T13:44:31.732241Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T13:44:31.734454Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:20Z"
  name: tend.moved
  namespace: moved
  uid: f5a1b7ba-1673-4bac-acae-a1ccdcd204d4
spec:
  acquireTime: "2026-12-31T13:44:20.279548Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T13:44:20.286151Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:25Z"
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
    time: "2026-12-31T13:44:25Z"
  name: tend.piped
  namespace: piped
  uid: 19e4820a-bdca-48af-9d60-2120e26fed7e
spec:
  acquireTime: "2026-12-31T13:44:25.647240Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T13:44:25.650814Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: tend.rendered
  namespace: rendered
  uid: c1959fe2-55ca-4387-b271-43c1acbda518
spec:
  acquireTime: "2026-12-31T13:44:26.246075Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:26.249091Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: tend.shared
  namespace: shared
  uid: 26f4b617-b92b-467b-9cb5-1e452cc3b5ad
spec:
  acquireTime: "2026-12-31T13:44:26.786881Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T13:44:26.789605Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:19Z"
  name: tend.shop
  namespace: shop
  uid: f9b7adf0-e2c0-4eeb-9f07-cd982c4c4ac3
spec:
  acquireTime: "2026-12-31T13:44:19.010924Z"
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: "2026-12-31T13:44:19.015421Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:25Z"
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
    time: "2026-12-31T13:44:25Z"
  name: tend.single
  namespace: single
  uid: c29513dc-49e5-45bd-8935-aab4b45756be
spec:
  acquireTime: "2026-12-31T13:44:25.140752Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:25.142901Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:20Z"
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
    time: "2026-12-31T13:44:23Z"
  name: site-operator
  namespace: sites
  uid: 6f3cf780-1b0d-4d54-9f80-aab813fa2e73
spec:
  acquireTime: "2026-12-31T13:44:23.316688Z"
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: "2026-12-31T13:44:23.318594Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: tend.skipping
  namespace: skipping
  uid: 3742f48b-fb4b-40ec-bc6d-565a1a64a1f1
spec:
  acquireTime: "2026-12-31T13:44:26.452042Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:26.454451Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:27Z"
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
    time: "2026-12-31T13:44:27Z"
  name: tend.stuck
  namespace: stuck
  uid: 25c5befc-2f58-4cb8-9a64-e02ed94f1d85
spec:
  acquireTime: "2026-12-31T13:44:27.544638Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T13:44:27.549994Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    kubetend.io/checksum: cb8a9555bf7e17e9
  creationTimestamp: "2026-12-31T13:44:20Z"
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
    time: "2026-12-31T13:44:20Z"
  name: tend.synced
  namespace: synced
  uid: cb848cc6-a95b-48f3-8677-7ee7d27af7bf
spec:
  acquireTime: "2026-12-31T13:44:20.586441Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:20.590207Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    kubetend.io/checksum: 8b2a3daf68c7948a
  creationTimestamp: "2026-12-31T13:44:27Z"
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
    time: "2026-12-31T13:44:27Z"
  name: tend.taker
  namespace: taker
  uid: 57486521-9810-481f-9bb1-697bc73c548a
spec:
  acquireTime: "2026-12-31T13:44:27.191731Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-31T13:44:27.197019Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:31Z"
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
    time: "2026-12-31T13:44:32Z"
  name: tend.uninstalled
  namespace: uninstalled
  uid: f64c76b1-d8c0-4e7b-8690-1e19d8aa0e30
spec:
  acquireTime: "2026-12-31T13:44:32.227823Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T13:44:32.230542Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T13:44:24Z"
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
    time: "2026-12-31T13:44:24Z"
  name: tend.used
  namespace: used
  uid: 767739b2-fbfd-4bf2-9f79-1420b55a4148
spec:
  acquireTime: "2026-12-31T13:44:24.641655Z"
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-31T13:44:24.645397Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: adopted
  uid: 770b57c2-8689-4bed-a741-fd0d662fa237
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  name: archive
  uid: e3d7c047-56cc-4d24-a2a4-3c51b4efb1ab
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:19Z"
  labels:
    kubernetes.io/metadata.name: broken
  name: broken
  uid: 9c95ccfc-6fdb-4801-ac5c-9a60a568460b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:19Z"
  labels:
    kubernetes.io/metadata.name: bulk
  name: bulk
  uid: aaed7c32-489c-400e-87e1-141ebf628fb4
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:23Z"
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
    time: "2026-12-31T13:44:23Z"
  name: chart
  uid: 44a3eede-9565-4901-8744-e044470d1fef
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:25Z"
  labels:
    kubernetes.io/metadata.name: checkout
  name: checkout
  uid: 5039221c-57d8-4591-82bc-07f4e47cf93b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:25Z"
  labels:
    kubernetes.io/metadata.name: cloned
  name: cloned
  uid: 35551c8c-ac16-4ff3-81d4-b815e65f10f8
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:26Z"
  labels:
    kubernetes.io/metadata.name: database
  name: database
  uid: 708a60e7-b2c3-4bbd-95fd-cf019c3f375f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:27Z"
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
    time: "2026-12-31T13:44:27Z"
  name: databases
  uid: 0b18b8df-044f-404a-bcdd-be7c958ed359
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  name: depot
  uid: a7a6ee57-a856-4fc9-8adb-d3c7f24b7091
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:25Z"
  labels:
    kubernetes.io/metadata.name: dot
  name: dot
  uid: 1d3f7209-ebb3-4aa5-a5ba-aecb84d4fd48
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:24Z"
  labels:
    kubernetes.io/metadata.name: finalizing
  name: finalizing
  uid: 53fee91a-ff83-46b8-875d-930a7df5bf8a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:19Z"
  labels:
    kubernetes.io/metadata.name: frozen
  name: frozen
  uid: f0dc69f5-52bc-4bb5-ac40-203156c42cc0
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:26Z"
  labels:
    kubernetes.io/metadata.name: giver
  name: giver
  uid: 54468159-ba90-4830-8eee-d88829214a86
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:19Z"
  labels:
    kubernetes.io/metadata.name: gone
  name: gone
  uid: a2c1cee0-6719-46e5-9a22-89313a7f2f6b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:23Z"
  labels:
    kubernetes.io/metadata.name: hooked
  name: hooked
  uid: 8c897df8-c482-40f7-9bf4-8b7fdf811959
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:30Z"
  labels:
    kubernetes.io/metadata.name: installed
  name: installed
  uid: a29fda71-9037-4f53-afe5-59b1331e73c0
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:23Z"
  labels:
    kubernetes.io/metadata.name: jobs
  name: jobs
  uid: c41ad294-0f6b-4fbf-9bdb-293d1d070261
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:26Z"
  labels:
    kubernetes.io/metadata.name: joined
  name: joined
  uid: b6de1d2a-f71c-4194-b9a3-e0c5252f942b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:23Z"
  labels:
    kubernetes.io/metadata.name: killed
  name: killed
  uid: 27c5afec-c1e1-4473-9c24-2ec771c09194
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:27Z"
  labels:
    kubernetes.io/metadata.name: large
  name: large
  uid: 192879f8-b93f-4cde-b10e-08b3d1147da9
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:24Z"
  labels:
    kubernetes.io/metadata.name: layered
  name: layered
  uid: 2ddade16-6e60-4e75-b8a9-2450663c1bbf
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:31Z"
  labels:
    kubernetes.io/metadata.name: leaving
  name: leaving
  uid: a5fb225a-c995-47f2-b8e9-db5360cf3755
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:19Z"
  labels:
    kubernetes.io/metadata.name: moved
  name: moved
  uid: 5766446c-b86a-4f89-ac83-2394fe6c232d
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:25Z"
  labels:
    kubernetes.io/metadata.name: piped
  name: piped
  uid: 15f3d068-2a4d-44a0-9d8e-99c3a1d25510
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:26Z"
  labels:
    kubernetes.io/metadata.name: rendered
  name: rendered
  uid: 9f923226-824e-4e3c-b803-0a64ba7976be
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: shared
  uid: 141ffe85-bb3a-4dfe-a0cd-d17ae60fefe5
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  name: shop
  uid: e186378e-9b29-4848-99ae-debbdc3776f7
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:25Z"
  labels:
    kubernetes.io/metadata.name: single
  name: single
  uid: 6ab3f1ab-68a1-452b-abd3-a90d7676754b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:20Z"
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
    time: "2026-12-31T13:44:20Z"
  name: sites
  uid: 218dbde5-0650-4bf6-aaac-ad2c04708731
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:26Z"
  labels:
    kubernetes.io/metadata.name: skipping
  name: skipping
  uid: 1a840991-6539-4148-8775-9d6f95d25249
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:27Z"
  labels:
    kubernetes.io/metadata.name: stuck
  name: stuck
  uid: 8f551ae7-4cbf-443b-bd07-2a7867a65ff5
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:20Z"
  labels:
    kubernetes.io/metadata.name: synced
  name: synced
  uid: 84b563b5-db28-41e4-b6cb-ac96834fb799
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:27Z"
  labels:
    kubernetes.io/metadata.name: taker
  name: taker
  uid: c25c9690-1476-4a70-987b-fce1394716b7
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:31Z"
  labels:
    kubernetes.io/metadata.name: uninstalled
  name: uninstalled
  uid: 142bfbc0-ebac-4fe0-a115-05d4e0a93a5c
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T13:44:24Z"
  labels:
    kubernetes.io/metadata.name: used
  name: used
  uid: 8a0c66cd-6801-4754-8081-f03f63fface3
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: data-store-0
  namespace: database
  uid: fad09106-b1b5-4085-8930-318de12e54da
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
  creationTimestamp: "2026-12-31T13:44:19Z"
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
    time: "2026-12-31T13:44:19Z"
  name: data
  namespace: gone
  uid: 26a2f8cc-873b-4d63-952a-cbda838456c0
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
  creationTimestamp: "2026-12-31T13:44:30Z"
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
    time: "2026-12-31T13:44:30Z"
  name: data
  namespace: installed
  uid: 9f2c1d87-deb5-4444-90dc-c3d1b111cac1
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
  creationTimestamp: "2026-12-31T13:44:31Z"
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
    time: "2026-12-31T13:44:31Z"
  name: data
  namespace: leaving
  uid: 23ad2e23-c171-40c2-8ff4-9f4df7f09196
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  name: data
  namespace: shop
  uid: b196ff33-b9dc-4f56-9afd-9500137e7087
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  name: old
  namespace: shop
  uid: fb64834b-f3cd-4ace-8ba7-4c33a61bcf70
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  name: scratch
  namespace: shop
  uid: 9849e057-adba-4b87-8425-9ffc947c5491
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
    kubetend.io/hash: 1:4WY9lelwdMumCvpe7LBNSLP0
    kubetend.io/id: PersistentVolumeClaim/sites/data of 290f5f26-faca-4240-bf3b-e329d257e0c7
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T13:44:22Z"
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
    time: "2026-12-31T13:44:22Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:phase: {}
    manager: controller
    operation: Update
    subresource: status
    time: "2026-12-31T13:44:23Z"
  name: data
  namespace: sites
  uid: f6d4dbba-cb3d-4a29-b814-52e2b08f35ed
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
  creationTimestamp: "2026-12-31T13:44:20Z"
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
    time: "2026-12-31T13:44:20Z"
  name: data
  namespace: synced
  uid: 725ed96a-cb75-4c16-b864-ba6a05f45b47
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
  creationTimestamp: "2026-12-31T13:44:31Z"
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
    time: "2026-12-31T13:44:31Z"
  name: data
  namespace: uninstalled
  uid: 64d8dc14-d93b-467d-8eab-5e883b861e7b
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: credentials
  namespace: database
  uid: 56c373cf-476f-43b5-be80-6300b5815417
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: signing
  namespace: database
  uid: 4b87a1f4-eb90-4bc0-8b5d-ce0d82dde84d
type: Opaque
---
apiVersion: v1
data:
  password: ZXhhbXBsZQ==
kind: Secret
metadata:
  annotations:
    kubetend.io/hash: 1:D-xJm_I9kExNCKk6dYqZAKkP
    kubetend.io/id: Secret/databases/password of 2b826988-372d-4e9d-8977-177dc9ce1dde
    kubetend.io/mode: create-only
    kubetend.io/source: Database.example.com/databases/main
  creationTimestamp: "2026-12-31T13:44:29Z"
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
    time: "2026-12-31T13:44:29Z"
  name: password
  namespace: databases
  uid: c16bb9f6-009c-4675-9b63-c4e2804e498c
type: Opaque
---
apiVersion: v1
data:
  password: Ymdpa2JLUVF1RG1pTU5RMFVPR2g=
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: installed/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:pWstehi_PzkZhfJXCRB_qgxt
    kubetend.io/id: Secret/installed/login
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T13:44:30Z"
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
    time: "2026-12-31T13:44:30Z"
  name: login
  namespace: installed
  uid: 5790b1c6-fe98-4110-88d7-cc5e263a5195
type: Opaque
---
apiVersion: v1
data:
  record: H4sIAAAAAAAA/8xTTU/kOBD9K6jOoRM7X51Ie0CsYMUuLDDQ0syIQ8WupE0nthU7zSCU/z5yNzCI+TjNYW4p18d7r+rlCVozDuihZhGMtFVOGb0LlHYe+x5qP04UQjt5BzWIZbrEDFtaipJYmbcFxyzjLCGUyCUWaZ5mCWFSUpaWHAvK2rxpq6Qpk4LJAiLQ5gFq4AkvDhk/TNkNS+ssq9PkE0TQkaYRPUmonwCtjT0NtkdPLjbNPQnvFo849AcjannU2zVeTMNBVhEr8pzn1MiGF+0BC91b7CeCGppObZp/r66mvwd1fnGV3P5/uoYIbI8ipJ+Vkox70ykdW3TuwYwS5jkCR2KkIPzpfV14ei2t4eMgLfKz/25XJ+z6lNmb2/z6/GR1ec27v3aTzOTt5KEG2cgSU1nxpEoLXjWZEIylzTJJK1FhwSvKUlouy7ZMRJ5LlkrOl5jJQiaSyTSBwEo75dWWAoljo1vVnaONvzF05L3SXThYLNHjM+VAY79EqD//ujGCM9MsGvRi/SY9qC4c5ydZRyQhgksanXKetF+ZfhrouEc1vCkLhCCCD7vVxu/XGhLjVgk6EsJM2v8A/S4CST15+seYTZASnKJWATa4F/a8tgwi2CgdrnNmGohgII878GAtrY1Hr4zeHXdN/bBw63htzAZqsCMd7iHCzjQOwShyxB2/EDr7zjyhzlkSYdiLZcP3y5sw2qPSNO75qgG70E9fcLA9LYQZYrS2ZvAKd28amO/Cb+k8jv7S9Eo8Qg0XtKUR5nmeo9+v2zj/vXD3QGT/JOF389cAAAD///zHoym5BAAA
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: installed/app
    kubetend.io/hash: 1:zq4CDoWyZ52CcL_NwxUK8JA-
    kubetend.io/id: Secret/installed/tend.installed.installed.app
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T13:44:30Z"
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
    time: "2026-12-31T13:44:30Z"
  name: tend.installed.installed.app
  namespace: installed
  uid: ae936fbd-db0d-443a-ae54-1ed1501a5862
type: kubetend.io/chart
---
apiVersion: v1
data:
  password: Tkw4T0NXenA0STgxR2JQbVk2b3Y=
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: leaving/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:godpO-sKEakb6XH3pDDIdUwW
    kubetend.io/id: Secret/leaving/login
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T13:44:31Z"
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
    time: "2026-12-31T13:44:31Z"
  name: login
  namespace: leaving
  uid: 491cfe94-aa28-4445-aebb-5fa4e158da28
type: Opaque
---
apiVersion: v1
data:
  record: H4sIAAAAAAAA/8yTzW7UMBDHX6Wac7qJ851IHKoegApKoatCQT2MnUnW3cS2YifbUuXdkXfpSlURJw7cMl+e38z88wStHgd0ULMARpqllVrtDamsw76H2o0TedNMzkINokxKTLGlUhTEiqzNY0zTmEWEDcYN5kmWpBFhVFCaFDHmlLYZb6uIF1HOmhwCUHoHNcRRnJ+y+DRha5bUaVon7DsE0JGiER01UD8BGhM6GkyPjmyo+T0JZ1ePOPQnI6rmrDcbvJyGk7QilmdZnBFveJy3J8xXz9hPBDVcfig/nX/9adL3JXvLr4bbXM8QgOlR+HBPOEvVhb3upAoNWrvTYwPLEoAlMZIf++lllnccE2tYb3fpOrr8Ruosul53D1/ii8/8Zhvz5PbN/h09OTM5qKHI8oISaipKhGhExtOEGMuTtoxLEqxqsUiaKKEqTSsWUUt5VZUtL5Oq4WXFY/BMykonZ/IQ51q1svuIJnzms+ScVJ0/Vdigw9/AHuKwPqh//K0sgAvNVxyd2ByDg+z8Sf4Ys0QNBHBFo5XWkXI3up8GOu9RDsckDwIBXO/XGb5cpXePsxR0JoSelHvV9S6Ahnpy9E7rrcf3upA3vqHXKhx4ZgYBbKXy97jQHAIYyOG+sReSUtqhk1rtj7mhfljZTbjRegs1mJFODy38nhQOXhbNiHs6b1rzQio+yxoS/qlnefrvZ5/QyqFUNB5o5YCdr6YHHExPK6GHEI2pGRyb3WsOy53/Ba3D0V3pXopHL12aaYRlWZbg30+trXs9tt0Rmf9n7LvlVwAAAP//mlHnY6MEAAA=
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: leaving/app
    kubetend.io/hash: 1:iaoe5rsR5w1o-ryhL0z_fKLW
    kubetend.io/id: Secret/leaving/tend.leaving.leaving.app
    kubetend.io/source: app.yaml
    kubetend.io/uninstall: after-pre-delete
  creationTimestamp: "2026-12-31T13:44:31Z"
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
    time: "2026-12-31T13:44:31Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/uninstall: {}
    manager: tend.leaving
    operation: Update
    time: "2026-12-31T13:44:31Z"
  name: tend.leaving.leaving.app
  namespace: leaving
  uid: d1dcd273-7d4f-4e2f-8e1f-f0b7314e91fd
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  name: token
  namespace: shop
  uid: 455c7487-7488-474a-897b-cb72d818f8a1
type: Opaque
---
apiVersion: v1
data:
  password: ZXhhbXBsZQ==
kind: Secret
metadata:
  annotations:
    kubetend.io/hash: 1:KjmLumO-S7D96Fl7UTUOEDaN
    kubetend.io/id: Secret/sites/password of 290f5f26-faca-4240-bf3b-e329d257e0c7
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T13:44:22Z"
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
          k:{"uid":"290f5f26-faca-4240-bf3b-e329d257e0c7"}: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T13:44:22Z"
  name: password
  namespace: sites
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Site
    name: home
    uid: 290f5f26-faca-4240-bf3b-e329d257e0c7
  uid: 754f6572-3277-431a-99a7-c44687e79946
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
  creationTimestamp: "2026-12-31T13:44:20Z"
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
    time: "2026-12-31T13:44:20Z"
  name: token
  namespace: synced
  uid: fe10aee9-783f-4824-8580-ab267912cf52
type: Opaque
---
apiVersion: v1
data:
  password: UUNxOExHNGNlWGVoaXVmZ21SdHo=
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: uninstalled/app
    kubetend.io/file: app/templates/objects.yaml
    kubetend.io/hash: 1:U3znJ-YmR0paR7c1h7BshW_A
    kubetend.io/id: Secret/uninstalled/login
    kubetend.io/source: app.yaml
  creationTimestamp: "2026-12-31T13:44:31Z"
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
    time: "2026-12-31T13:44:31Z"
  name: login
  namespace: uninstalled
  uid: fbf1167c-e4d9-45dc-b852-321a383f926d
type: Opaque
---
apiVersion: v1
data:
  record: H4sIAAAAAAAA/8yTT0/kOBDFvwqqc+jE+Z9Ie0BoBUK7veyy9CJWHCp2pdsQ/5nYaWBQvvvI3YAG9YzmMoe5xXbZ9XuvXl6gN6NCDy2LYKStdNLo3UJq53EYoPXjRGFpJ++gBV5nNebYU80rYlXRlynmecoSQoGpwDIrsjwhTCrKsyrFkvK+6Pom6aqkZKKECLR5hBbSJC2PWXqcsX9Z1uZ5m7FbiGBNmkb0JKB9AbQ29qTsgJ5cbLp74t4tnlENRyNqcTLYDS4ndZQ3xMqiSAvqRJeW/RELt7c4TAQt/H36qf7jLOd0Qxs59Wv1j/8MEdgBeTie9KtWEvFg1lLHFp17NKOAeY7AER8pSH85rAyb78UtXF8vn/76/el8ebYc/jtbGbxZqduUXYlz89vuLTN5O3logRWMlVmDou5FWRQJUZ11TVLVPMmrIm+aus7TvKlE2fTIS5GJusiztC+r4GPDIHBpJ73cUoA4NbqX6z/Rxl8zOvJe6nUYWyzQ4yt0ANlbCe3/P7oawYXpFh16vvlQoOQ6jOm7545IQASXNDrpPGm/MsOk6HRAqT4UBjCI4Gpnc3xocTgat5LTCedm0v6bFHcRCBrI07kxD0FWyI5cheYhz7Dn2wbfHqQOs7owHUSgyOMOIIRNa+PRS6N3w97QoBZuE2+MeYAW7EjH+xbBP40qREeMuCMMS2cP4hQqnSUennuLcfh+2+NGe5Saxj2xVLgOL9ATKjvQghsVo7Utg/eG96aD+S78qs7j6C/NIPkztLCkLY0wz/Mc/XzlxvlD6e6RyP5a0u/mLwEAAP//HeAsPM8EAAA=
kind: Secret
metadata:
  annotations:
    kubetend.io/chart: uninstalled/app
    kubetend.io/hash: 1:WJ-rWDWMlGGovFfSFD0fnF_n
    kubetend.io/id: Secret/uninstalled/tend.uninstalled.uninstalled.app
    kubetend.io/source: app.yaml
    kubetend.io/uninstall: done
  creationTimestamp: "2026-12-31T13:44:31Z"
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
    time: "2026-12-31T13:44:31Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/uninstall: {}
    manager: tend.uninstalled
    operation: Update
    time: "2026-12-31T13:44:32Z"
  name: tend.uninstalled.uninstalled.app
  namespace: uninstalled
  uid: fc621cba-1edb-4c1c-90d3-32b461e5e6b8
type: kubetend.io/chart
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    kubetend.io/hash: 1:p-19DQRdlabM4b7hOpyMfWHZ
    kubetend.io/id: Service/shop/web
    kubetend.io/source: web.yaml
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  name: web
  namespace: shop
  uid: ba7f3124-a770-453e-83b4-dfb7dd330270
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
    kubetend.io/hash: 1:PIpSbZ8DK53FTFnAoGItZniB
    kubetend.io/id: Service/sites/web of 290f5f26-faca-4240-bf3b-e329d257e0c7
    kubetend.io/source: Site.example.com/sites/home
  creationTimestamp: "2026-12-31T13:44:22Z"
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
          k:{"uid":"290f5f26-faca-4240-bf3b-e329d257e0c7"}: {}
      f:spec:
        f:clusterIP: {}
        f:ports:
          k:{"port":80,"protocol":"TCP"}:
            .: {}
            f:port: {}
        f:selector: {}
    manager: site-operator
    operation: Apply
    time: "2026-12-31T13:44:22Z"
  name: web
  namespace: sites
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Site
    name: home
    uid: 290f5f26-faca-4240-bf3b-e329d257e0c7
  uid: 71ce8aec-42b8-40e3-a55d-30f87cd41394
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
  creationTimestamp: "2026-12-31T13:44:27Z"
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
    time: "2026-12-31T13:44:27Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubetend.io/hash: {}
    manager: tend.stuck
    operation: Update
    time: "2026-12-31T13:44:27Z"
  name: web
  namespace: stuck
  uid: 510e4b0b-f1cb-4916-98e6-ef899d24332b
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
  creationTimestamp: "2026-12-31T13:44:22Z"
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
    time: "2026-12-31T13:44:22Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:parts: {}
    manager: kubectl-edit
    operation: Update
    time: "2026-12-31T13:44:22Z"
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
    time: "2026-12-31T13:44:23Z"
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
    time: "2026-12-31T13:44:23Z"
  name: home
  namespace: sites
  uid: 290f5f26-faca-4240-bf3b-e329d257e0c7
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
  - lastTransitionTime: "2026-12-31T13:44:23Z"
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
  creationTimestamp: "2026-12-31T13:44:26Z"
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
    time: "2026-12-31T13:44:26Z"
  name: store
  namespace: database
  uid: 14b06cc0-a540-4a8e-9e03-ed916fffa92c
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
    kubetend.io/hash: 1:MNLWje-TdrSSRslkitCSY-bb
    kubetend.io/id: StatefulSet.apps/databases/server of 2b826988-372d-4e9d-8977-177dc9ce1dde
    kubetend.io/source: Database.example.com/databases/main
  creationTimestamp: "2026-12-31T13:44:29Z"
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
          k:{"uid":"2b826988-372d-4e9d-8977-177dc9ce1dde"}: {}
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
    time: "2026-12-31T13:44:29Z"
  name: server
  namespace: databases
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: Database
    name: main
    uid: 2b826988-372d-4e9d-8977-177dc9ce1dde
  uid: 93dd1174-81a5-426f-ace1-230132ad4656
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
  creationTimestamp: "2026-12-31T13:44:18Z"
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
    time: "2026-12-31T13:44:18Z"
  name: gear
  namespace: shop
  uid: 9b1471f4-a374-46ce-ba66-f2c4aaa11878
spec:
  oiled: true
  ratio: 1.5
  sizes:
  - 3
  - 1
  - 2
  teeth: 9007199254740993
