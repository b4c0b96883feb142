- id: kubernetes/role-rules
  kind: grant
  types: [kubernetes_role_v1, kubernetes_role, kubernetes_cluster_role_v1, kubernetes_cluster_role]
  each: rule
  actions: ./verbs
  on: [./api_groups+./resources+./resource_names, ./non_resource_urls]
  source: https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/role_v1
  accepts: {at: rule.verbs, pair: [[get], [get, delete]], given: {rule: [{resources: [pods]}]}}
  refuses: {pair: [[get, delete], [get]]}

- id: kubernetes/role-binding
  kind: grant
  types:
    [kubernetes_role_binding_v1, kubernetes_role_binding, kubernetes_cluster_role_binding_v1,
     kubernetes_cluster_role_binding]
  who: ./kind+./name
  each: subject
  roles: role_ref.name
  on: metadata.namespace
  levels: [view, edit, admin]
  highest: cluster-admin
  everyone: ['system:unauthenticated', 'system:anonymous']
  signedIn: 'system:authenticated'
  when: [{path: ./kind, isNot: [ServiceAccount]}]
  source: https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/role_binding_v1
  accepts: {at: role_ref.name, pair: [view, edit], given: {subject: [{kind: Group, name: ops}]}}
  refuses: {pair: [edit, view]}

- id: kubernetes/service-account-binding
  kind: grant
  types:
    [kubernetes_role_binding_v1, kubernetes_role_binding, kubernetes_cluster_role_binding_v1,
     kubernetes_cluster_role_binding]
  who: ./namespace+./name
  each: subject
  roles: role_ref.name
  on: metadata.namespace
  levels: [view, edit, admin]
  highest: cluster-admin
  when: [{path: ./kind, is: [ServiceAccount]}]
  source: https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/role_binding_v1
  accepts: {at: role_ref.name, pair: [view, edit], given: {subject: [{kind: ServiceAccount, name: ci}]}}
  refuses: {pair: [edit, view]}

- id: kubernetes/manifest-role-rules
  kind: grant
  types: kubernetes_manifest
  each: manifest.rules
  actions: ./verbs
  on: [./apiGroups+./resources+./resourceNames, ./nonResourceURLs]
  when: [{path: manifest.kind, is: [Role, ClusterRole]}]
  source: https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/manifest
  accepts: {at: manifest.rules.verbs, pair: [[get], [get, delete]], given: {manifest: {kind: Role, rules: [{resources: [pods]}]}}}
  refuses: {pair: [[get, delete], [get]]}

- id: kubernetes/manifest-role-binding
  kind: grant
  types: kubernetes_manifest
  who: ./kind+./name
  each: manifest.subjects
  roles: manifest.roleRef.name
  on: manifest.metadata.namespace
  levels: [view, edit, admin]
  highest: cluster-admin
  everyone: ['system:unauthenticated', 'system:anonymous']
  signedIn: 'system:authenticated'
  when: [{path: manifest.kind, is: [RoleBinding, ClusterRoleBinding]}, {path: ./kind, isNot: [ServiceAccount]}]
  source: https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/manifest
  accepts: {at: manifest.roleRef.name, pair: [view, edit], given: {manifest: {kind: RoleBinding, subjects: [{kind: Group, name: ops}]}}}
  refuses: {pair: [edit, view]}

- id: kubernetes/manifest-service-account-binding
  kind: grant
  types: kubernetes_manifest
  who: ./namespace+./name
  each: manifest.subjects
  roles: manifest.roleRef.name
  on: manifest.metadata.namespace
  levels: [view, edit, admin]
  highest: cluster-admin
  when: [{path: manifest.kind, is: [RoleBinding, ClusterRoleBinding]}, {path: ./kind, is: [ServiceAccount]}]
  source: https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/manifest
  accepts: {at: manifest.roleRef.name, pair: [view, edit], given: {manifest: {kind: RoleBinding, subjects: [{kind: ServiceAccount, name: ci}]}}}
  refuses: {pair: [edit, view]}

- id: kubernetes/aws-auth
  kind: grant
  types: [kubernetes_config_map_v1_data, kubernetes_config_map_v1, kubernetes_config_map]
  each: [data.mapRoles, data.mapUsers]
  who: [./rolearn, ./userarn]
  groups: ./groups
  when: [{path: metadata.name, is: [aws-auth]}]
  source: https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/config_map_v1_data
  accepts: {at: data.mapRoles, pair: ['[{"rolearn":"a","groups":["dev"]}]', '[{"rolearn":"a","groups":["dev","system:masters"]}]'], given: {metadata: [{name: aws-auth}]}}
  refuses: {pair: ['[{"rolearn":"a","groups":["dev","system:masters"]}]', '[{"rolearn":"a","groups":["dev"]}]']}
