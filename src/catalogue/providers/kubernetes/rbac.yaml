- id: kubernetes/rbac-sets
  kind: set
  types:
    [kubernetes_cluster_role_v1, kubernetes_cluster_role, kubernetes_role_v1, kubernetes_role,
     kubernetes_cluster_role_binding_v1, kubernetes_cluster_role_binding, kubernetes_role_binding_v1,
     kubernetes_role_binding]
  paths:
    [rule.verbs, rule.api_groups, rule.resources, rule.resource_names, rule.non_resource_urls, subject,
     aggregation_rule.cluster_role_selectors]
  source: https://github.com/kubernetes/api/blob/master/rbac/v1/types.go
  accepts: [[get, list], [list, get]]
  refuses: [[get, list], [patch, get]]

- id: kubernetes/role-group
  kind: default
  types: &bindings
    [kubernetes_cluster_role_binding_v1, kubernetes_cluster_role_binding, kubernetes_role_binding_v1,
     kubernetes_role_binding]
  paths: role_ref.api_group
  value: rbac.authorization.k8s.io
  source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/329
  accepts: [rbac.authorization.k8s.io, '']
  refuses: [example.com, '']

- id: kubernetes/subject-group
  kind: default
  types: *bindings
  paths: subject.api_group
  value: rbac.authorization.k8s.io
  when: [{path: ./kind, is: [User, Group]}]
  source: https://kubernetes.io/docs/reference/kubernetes-api/authorization-resources/role-binding-v1/
  accepts: {given: {subject: [{kind: Group}]}, pair: [rbac.authorization.k8s.io, '']}
  refuses: {given: {subject: [{kind: ServiceAccount}]}}

- id: kubernetes/rbac-rules
  kind: set
  types: [kubernetes_cluster_role_v1, kubernetes_cluster_role, kubernetes_role_v1, kubernetes_role]
  paths: rule
  spread: verbs
  note: RBAC rules only add up, so neither their order nor their grouping counts.
  source: https://github.com/kubernetes/api/blob/master/rbac/v1/types.go
  accepts: [[{resources: [pods], verbs: [get, list]}], [{resources: [pods], verbs: [list]}, {resources: [pods], verbs: [get]}]]
  refuses: [[{resources: [pods], verbs: [get, list]}], [{resources: [pods], verbs: [list]}, {resources: [secrets], verbs: [get]}]]

- id: kubernetes/subject-namespace
  kind: discarded
  types:
    [kubernetes_cluster_role_binding_v1, kubernetes_cluster_role_binding, kubernetes_role_binding_v1,
     kubernetes_role_binding]
  paths: subject.namespace
  when: [{path: ./kind, is: [User, Group]}]
  note: Users and groups belong to no namespace.
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/rbac/validation/rule.go
  accepts: {pair: ['', default], given: {subject: [{kind: Group}]}}
  refuses: {given: {subject: [{kind: ServiceAccount}]}}

- id: kubernetes/aggregated-rules
  kind: churn
  types: [kubernetes_cluster_role_v1, kubernetes_cluster_role]
  paths: rule
  when: [{path: aggregation_rule, empty: false}]
  source: https://github.com/kubernetes/api/blob/master/rbac/v1/types.go
  accepts: {pair: [[], [{verbs: [get]}]], given: {aggregation_rule: [{cluster_role_selectors: [{match_labels: {view: 'true'}}]}]}}
  refuses: {given: {aggregation_rule: []}}

- id: kubernetes/cluster-role-binding-v1
  kind: successor
  types: kubernetes_cluster_role_binding_v1
  of: kubernetes_cluster_role_binding
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/cluster-role-v1
  kind: successor
  types: kubernetes_cluster_role_v1
  of: kubernetes_cluster_role
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/default-service-account-v1
  kind: successor
  types: kubernetes_default_service_account_v1
  of: kubernetes_default_service_account
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/role-binding-v1
  kind: successor
  types: kubernetes_role_binding_v1
  of: kubernetes_role_binding
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/role-v1
  kind: successor
  types: kubernetes_role_v1
  of: kubernetes_role
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/service-account-v1
  kind: successor
  types: kubernetes_service_account_v1
  of: kubernetes_service_account
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}
