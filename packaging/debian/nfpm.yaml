# The .deb. packaging/dist.mk sets the variables.
name: tend
arch: ${ARCH}
version: ${DEB_VERSION}
version_schema: none
section: admin
priority: optional
maintainer: The tend project
license: Apache-2.0
description: |-
  keeps Kubernetes objects the way you declared them
  tend applies a directory of manifests in the order that they need, repairs
  drift, and prunes what has left the files. It is also a kubectl plugin.

contents:
  - {src: "${PROGRAM}", dst: /usr/bin/tend, expand: true, file_info: {mode: 0755}}
  - {src: tend, dst: /usr/bin/kubectl-tend, type: symlink}
  - {src: tend, dst: /usr/bin/kubectl_complete-tend, type: symlink}
  - {src: packaging/tend@.service, dst: /usr/lib/systemd/system/tend@.service, file_info: &plain {mode: 0644}}
  - {src: packaging/tend.sysusers, dst: /usr/lib/sysusers.d/tend.conf, file_info: *plain}
  - {src: "${COMPLETIONS}/tend.bash", dst: /usr/share/bash-completion/completions/tend, expand: true, file_info: *plain}
  - {src: "${COMPLETIONS}/tend.fish", dst: /usr/share/fish/vendor_completions.d/tend.fish, expand: true, file_info: *plain}
  - {src: "${COMPLETIONS}/_tend", dst: /usr/share/zsh/vendor-completions/_tend, expand: true, file_info: *plain}
  - {src: LICENSE, dst: /usr/share/doc/tend/copyright, file_info: *plain}
  - {src: addon/crd.yaml, dst: /usr/share/tend/addon-crd.yaml, file_info: *plain}
  - {src: schemas/project.json, dst: /usr/share/tend/schemas/project.json, file_info: *plain}
  - {src: schemas/chart.json, dst: /usr/share/tend/schemas/chart.json, file_info: *plain}
  - {dst: /etc/tend, type: dir, file_info: {mode: 0755}}

scripts:
  postinstall: packaging/debian/postinst
  preremove: packaging/debian/prerm
  postremove: packaging/debian/postrm
