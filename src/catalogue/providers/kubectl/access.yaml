- id: kubectl/role-rules
  kind: grant
  types: kubectl_manifest
  each: yaml_body.rules
  actions: ./verbs
  on: [./apiGroups+./resources+./resourceNames, ./nonResourceURLs]
  when: [{path: yaml_body.kind, is: [Role, ClusterRole]}]
  source: https://registry.terraform.io/providers/alekc/kubectl/latest/docs/resources/manifest
  accepts: {at: yaml_body.rules.verbs, pair: [[get], [get, delete]], given: {yaml_body: '{"kind":"Role","rules":[{"resources":["pods"]}]}'}}
  refuses: {pair: [[get, delete], [get]]}

- id: kubectl/role-binding
  kind: grant
  types: kubectl_manifest
  who: ./kind+./name
  each: yaml_body.subjects
  roles: yaml_body.roleRef.name
  on: yaml_body.metadata.namespace
  levels: [view, edit, admin]
  highest: cluster-admin
  everyone: ['system:unauthenticated', 'system:anonymous']
  signedIn: 'system:authenticated'
  when: [{path: yaml_body.kind, is: [RoleBinding, ClusterRoleBinding]}, {path: ./kind, isNot: [ServiceAccount]}]
  source: https://registry.terraform.io/providers/alekc/kubectl/latest/docs/resources/manifest
  accepts: {at: yaml_body.roleRef.name, pair: [view, edit], given: {yaml_body: '{"kind":"RoleBinding","subjects":[{"kind":"Group","name":"ops"}]}'}}
  refuses: {pair: [edit, view]}

- id: kubectl/service-account-binding
  kind: grant
  types: kubectl_manifest
  who: ./namespace+./name
  each: yaml_body.subjects
  roles: yaml_body.roleRef.name
  on: yaml_body.metadata.namespace
  levels: [view, edit, admin]
  highest: cluster-admin
  when: [{path: yaml_body.kind, is: [RoleBinding, ClusterRoleBinding]}, {path: ./kind, is: [ServiceAccount]}]
  source: https://registry.terraform.io/providers/alekc/kubectl/latest/docs/resources/manifest
  accepts: {at: yaml_body.roleRef.name, pair: [view, edit], given: {yaml_body: '{"kind":"RoleBinding","subjects":[{"kind":"ServiceAccount","name":"ci"}]}'}}
  refuses: {pair: [edit, view]}
