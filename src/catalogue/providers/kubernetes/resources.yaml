# The typed resources.
- id: kubernetes/opaque
  kind: verbatim
  types: kubernetes_*
  paths:
    [data, binary_data, parameters, annotations, template_annotations, labels, '**.metadata.annotations',
     '**.metadata.labels', '**.match_labels', '**.node_selector', '**.volume_attributes', '**.container.args',
     '**.container.command', '**.container.env.value', '**.init_container.args', '**.init_container.command',
     '**.init_container.env.value']
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: parameters, type: kubernetes_config_map_v1, pair: [10.0.0.1/32, 10.0.0.1]}
  refuses: {type: kubernetes_network_policy_v1, at: spec.ingress.from.ip_block.cidr}

- id: kubernetes/secret-data
  kind: secret
  types: [kubernetes_secret_v1_data, kubernetes_secret, kubernetes_secret_v1]
  paths: [data, binary_data]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_secret_v1_data.go
  accepts: {at: data.licence, pair: [first-value, second-value]}
  refuses: {type: kubernetes_config_map_v1}

- id: kubernetes/quantities
  kind: spelling
  types:
    [kubernetes_deployment*, kubernetes_stateful_set*, kubernetes_daemon*, kubernetes_job*, kubernetes_cron_job*,
     kubernetes_pod*, kubernetes_replication_controller*, kubernetes_persistent_volume*, kubernetes_resource_quota*,
     kubernetes_limit_range*, kubernetes_horizontal_pod_autoscaler*, kubernetes_env]
  paths:
    ['**.resources.limits.*', '**.resources.requests.*', '**.empty_dir.size_limit', '**.resource_field_ref.divisor',
     '**.target.average_value', '**.target.value', spec.hard.*, spec.capacity.*, spec.limit.min.*, spec.limit.max.*,
     spec.limit.default.*, spec.limit.default_request.*, spec.limit.max_limit_request_ratio.*]
  as: quantity
  advice: Write the quantity as the server returns it.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/diff_supress_funcs.go
  accepts: {type: kubernetes_limit_range_v1, at: spec.limit.max.memory, pair: [1Gi, 1024Mi]}
  refuses: {pair: [1Gi, 1G]}

- id: kubernetes/numbers-as-text
  kind: spelling
  types: &pods
    [kubernetes_deployment_v1, kubernetes_deployment, kubernetes_stateful_set_v1, kubernetes_stateful_set,
     kubernetes_job_v1, kubernetes_job, kubernetes_cron_job_v1, kubernetes_cron_job, kubernetes_pod_v1, kubernetes_pod,
     kubernetes_replication_controller_v1, kubernetes_replication_controller, kubernetes_daemon_set_v1,
     kubernetes_daemonset]
  paths:
    ['**.security_context.run_as_user', '**.security_context.run_as_group', '**.security_context.fs_group',
     '**.toleration.toleration_seconds', '**.spec.ttl_seconds_after_finished', spec.replicas]
  as: number
  note: The provider reads the text as a decimal number.
  advice: Write the number without leading zeros.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/structures_pod.go
  accepts: {at: spec.template.spec.security_context.run_as_user, pair: ['1000', '01000']}
  refuses: {pair: ['1000', '10000']}

- id: kubernetes/file-modes
  kind: spelling
  types: *pods
  paths: ['**.volume.*.default_mode', '**.items.mode']
  as: file-mode
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/structures_pod.go
  accepts: {at: spec.template.spec.volume.secret.default_mode, pair: ['0644', '00644']}
  refuses: {pair: ['0644', '0640']}

- id: kubernetes/empty-pod-blocks
  kind: default
  types: *pods
  paths:
    ['**.spec.security_context', '**.spec.affinity', '**.spec.dns_config', '**.container.resources',
     '**.container.lifecycle', '**.init_container.resources', '**.init_container.lifecycle',
     '**.security_context.capabilities', '**.affinity.node_affinity', '**.affinity.pod_affinity',
     '**.affinity.pod_anti_affinity']
  value: [{}]
  advice: Remove the empty block.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/structures_pod.go
  accepts: {at: spec.template.spec.security_context, pair: [[], [{run_as_user: null}]]}
  refuses: {pair: [[], [{run_as_user: '0'}]]}

- id: kubernetes/empty-container-context
  kind: default
  types: *pods
  paths: ['**.container.security_context', '**.init_container.security_context']
  value: [{allow_privilege_escalation: true}]
  effect: In a pod template, applying it still rolls the pods.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/structures_container.go
  accepts: {at: spec.template.spec.container.security_context, pair: [[], [{allow_privilege_escalation: true}]]}
  refuses: {pair: [[], [{allow_privilege_escalation: false}]]}

- id: kubernetes/container-may-be-root
  kind: default
  types:
    [kubernetes_deployment_v1, kubernetes_deployment, kubernetes_stateful_set_v1, kubernetes_stateful_set,
     kubernetes_job_v1, kubernetes_job, kubernetes_daemon_set_v1, kubernetes_daemonset]
  paths:
    [spec.template.spec.container.security_context.run_as_non_root,
     spec.template.spec.init_container.security_context.run_as_non_root]
  value: false
  when: [{path: spec.template.spec.security_context.run_as_non_root, isNot: [true]}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: [null, false]
  refuses: {given: {spec: {template: {spec: {security_context: {run_as_non_root: true}}}}}}

- id: kubernetes/pod-switches-off
  kind: default
  types: *pods
  paths:
    ['**.security_context.privileged', '**.security_context.read_only_root_filesystem',
     '**.spec.security_context.run_as_non_root', '**.spec.host_network', '**.spec.host_pid', '**.spec.host_ipc',
     '**.spec.share_process_namespace', '**.container.stdin', '**.container.stdin_once', '**.container.tty',
     '**.init_container.stdin', '**.init_container.stdin_once', '**.init_container.tty', '**.volume_mount.read_only',
     '**.persistent_volume_claim.read_only', '**.config_map_key_ref.optional', '**.secret_key_ref.optional',
     '**.config_map_ref.optional', '**.secret_ref.optional', '**.config_map.optional', '**.secret.optional',
     spec.paused, spec.suspend, spec.manual_selector]
  value: false
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: spec.template.spec.host_network, pair: [null, false]}
  refuses: {pair: [null, true]}

- id: kubernetes/toleration-operator
  kind: default
  types: *pods
  paths: '**.toleration.operator'
  value: Equal
  effect: &rolls In a pod template, applying it still rolls the pods.
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: spec.template.spec.toleration.operator, pair: ['', Equal]}
  refuses: {pair: ['', Exists]}

- id: kubernetes/mount-propagation
  kind: default
  types: *pods
  paths: '**.volume_mount.mount_propagation'
  value: None
  fixedIn: 2.20.0
  source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2061
  accepts: {at: spec.template.spec.container.volume_mount.mount_propagation, pair: ['', None]}
  refuses: {pair: ['', Bidirectional]}

- id: kubernetes/empty-dir-without-limit
  kind: default
  types: *pods
  paths: '**.empty_dir.size_limit'
  value: '0'
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/CHANGELOG.md
  accepts: {at: spec.template.spec.volume.empty_dir.size_limit, pair: ['0', '']}
  refuses: {pair: [1Gi, '']}

- id: kubernetes/resource-divisor
  kind: synonyms
  types: *pods
  paths: '**.resource_field_ref.divisor'
  groups: [['0', '1']]
  note: An unset divisor is read back as `0`, and means `1`.
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts:
    at: spec.template.spec.container.env.value_from.resource_field_ref.divisor
    pair: ['0', '1']
    given: {spec: {template: {spec: {container: {env: [{name: CPUS}]}}}}}
  refuses: {pair: ['0', 1m]}

- id: kubernetes/template-namespace
  kind: discarded
  types:
    [kubernetes_stateful_set_v1, kubernetes_stateful_set, kubernetes_daemon_set_v1, kubernetes_daemonset,
     kubernetes_deployment_v1, kubernetes_deployment, kubernetes_cron_job_v1, kubernetes_cron_job]
  paths: [spec.template.metadata.namespace, spec.job_template.metadata.namespace]
  note: Pods are made in the namespace of the object that owns them, whatever its template says.
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/controller_utils.go
  accepts: {pair: [shop, '']}
  refuses: {at: metadata.namespace}

- id: kubernetes/tolerations-order
  kind: set
  types: *pods
  paths: '**.spec.toleration'
  key: key
  when: [{path: ./toleration.key, empty: false}]
  effect: *rolls
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: spec.template.spec.toleration, pair: [[{key: a}, {key: b}], [{key: b}, {key: a}]]}
  refuses: {pair: [[{key: a, toleration_seconds: '5'}, {key: a}], [{key: a}, {key: a, toleration_seconds: '5'}]]}

- id: kubernetes/pod-sets
  kind: set
  types: *pods
  paths:
    ['**.spec.volume', '**.spec.topology_spread_constraint', '**.spec.readiness_gate', '**.container.port',
     '**.init_container.port', '**.capabilities.add', '**.capabilities.drop', '**.match_expressions',
     '**.node_selector_term']
  effect: *rolls
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: spec.template.spec.volume, pair: [[{name: a}, {name: b}], [{name: b}, {name: a}]]}
  refuses: {at: spec.template.spec.container.env}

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

- id: kubernetes/service-reference-port
  kind: synonyms
  types:
    [kubernetes_api_service_v1, kubernetes_api_service, kubernetes_validating_webhook_configuration_v1,
     kubernetes_validating_webhook_configuration, kubernetes_mutating_webhook_configuration_v1,
     kubernetes_mutating_webhook_configuration]
  paths: [spec.service.port, webhook.client_config.service.port]
  groups: [[443, 0]]
  note: A reference to a service that names no port, which the provider stores as 0, uses 443.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/689
  accepts: [0, 443]
  refuses: [0, 4443]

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

- id: kubernetes/network-sets
  kind: set
  types:
    [kubernetes_network_policy_v1, kubernetes_network_policy, kubernetes_ingress_v1, kubernetes_ingress,
     kubernetes_pod_disruption_budget_v1, kubernetes_pod_disruption_budget]
  paths:
    [spec.policy_types, spec.ingress, spec.egress, spec.ingress.from, spec.ingress.ports, spec.egress.to,
     spec.egress.ports, spec.tls.hosts, '**.ip_block.except', '**.match_expressions']
  source: https://github.com/kubernetes/api/blob/master/networking/v1/types.go
  accepts: [[Ingress, Egress], [Egress, Ingress]]
  refuses: [[Ingress, Egress], [Ingress]]

- id: kubernetes/service-ports
  kind: set
  types: [kubernetes_service_v1, kubernetes_service]
  paths: spec.port
  # A load balancer may check the health of the first port alone, as AWS's classic one does.
  when: [{path: ./type, isNot: [LoadBalancer]}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: [[{port: 80}, {port: 443}], [{port: 443}, {port: 80}]]
  refuses: {given: {spec: {type: LoadBalancer}}}

- id: kubernetes/network-policy-protocol
  kind: default
  types: [kubernetes_network_policy_v1, kubernetes_network_policy]
  paths: [spec.ingress.ports.protocol, spec.egress.ports.protocol]
  value: TCP
  source: https://github.com/kubernetes/api/blob/master/networking/v1/types.go
  accepts: [TCP, '']
  refuses: [UDP, '']

- id: kubernetes/webhook-rule-sets
  kind: set
  types: &webhooks
    [kubernetes_validating_webhook_configuration_v1, kubernetes_validating_webhook_configuration,
     kubernetes_mutating_webhook_configuration_v1, kubernetes_mutating_webhook_configuration]
  paths:
    [webhook.rule.operations, webhook.rule.api_groups, webhook.rule.api_versions, webhook.rule.resources, webhook.rule,
     '**.match_expressions']
  source: https://github.com/kubernetes/api/blob/master/admissionregistration/v1/types.go
  accepts: [[CREATE, UPDATE], [UPDATE, CREATE]]
  refuses: {at: webhook.admission_review_versions}

- id: kubernetes/webhook-empty-selector
  kind: default
  types: *webhooks
  paths: [webhook.namespace_selector, webhook.object_selector]
  value: [{}]
  note: A webhook with no selector is given the empty one, which matches everything.
  source: https://github.com/kubernetes/api/blob/master/admissionregistration/v1/types.go
  accepts: [[], [{match_labels: null}]]
  refuses: [[], [{match_labels: {team: shop}}]]

- id: kubernetes/autoscaler-sets
  kind: set
  types:
    [kubernetes_horizontal_pod_autoscaler_v2, kubernetes_horizontal_pod_autoscaler_v2beta2,
     kubernetes_horizontal_pod_autoscaler]
  paths: [spec.metric, spec.behavior.scale_up.policy, spec.behavior.scale_down.policy]
  note: The autoscaler works out every metric and takes the highest result.
  source: https://github.com/kubernetes/api/blob/master/autoscaling/v2/types.go
  accepts: [[{type: Pods}, {type: Resource}], [{type: Resource}, {type: Pods}]]
  refuses: [[{type: Pods}, {type: Resource}], [{type: Resource}]]

- id: kubernetes/autoscaler-select-policy
  kind: default
  types:
    [kubernetes_horizontal_pod_autoscaler_v2, kubernetes_horizontal_pod_autoscaler_v2beta2,
     kubernetes_horizontal_pod_autoscaler]
  paths: [spec.behavior.scale_up.select_policy, spec.behavior.scale_down.select_policy]
  value: Max
  source: https://github.com/kubernetes/api/blob/master/autoscaling/v2/types.go
  accepts: [Max, '']
  refuses: [Disabled, '']

- id: kubernetes/ingress-path-type
  kind: default
  types: kubernetes_ingress_v1
  paths: spec.rule.http.path.path_type
  value: ImplementationSpecific
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_ingress_v1.go
  accepts: ['', ImplementationSpecific]
  refuses: ['', Prefix]

- id: kubernetes/stateful-set-update-strategy
  kind: default
  types: [kubernetes_stateful_set_v1, kubernetes_stateful_set]
  paths: spec.update_strategy
  value: [{type: RollingUpdate}]
  # The provider reads the strategy only if the state has one, so an imported `OnDelete` looks like none.
  when: [{path: spec.update_strategy, side: after, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/structures_stateful_set.go
  accepts: [[{type: RollingUpdate}], []]
  refuses: [[], [{type: RollingUpdate}]]

- id: kubernetes/stateful-set-partition
  kind: default
  types: [kubernetes_stateful_set_v1, kubernetes_stateful_set]
  paths: spec.update_strategy.rolling_update
  value: [{partition: 0}]
  source: https://github.com/kubernetes/api/blob/master/apps/v1/types.go
  accepts: [[{partition: 0}], []]
  refuses: [[{partition: 2}], []]

- id: kubernetes/node-ports-of-other-services
  kind: discarded
  types: [kubernetes_service_v1, kubernetes_service]
  paths: spec.allocate_load_balancer_node_ports
  when: [{path: ./type, is: [ClusterIP, NodePort, ExternalName]}]
  note: Only a `LoadBalancer` service has this setting.
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {pair: [false, true], given: {spec: [{type: ClusterIP}]}}
  refuses: {given: {spec: [{type: LoadBalancer}]}}

- id: kubernetes/waits-by-default
  kind: default
  types:
    [kubernetes_deployment_v1, kubernetes_deployment, kubernetes_stateful_set_v1, kubernetes_stateful_set,
     kubernetes_service_v1, kubernetes_service, kubernetes_job_v1, kubernetes_job,
     kubernetes_persistent_volume_claim_v1, kubernetes_persistent_volume_claim, kubernetes_secret_v1, kubernetes_secret,
     kubernetes_daemon_set_v1, kubernetes_daemonset]
  paths:
    [wait_for_rollout, wait_for_load_balancer, wait_for_completion, wait_until_bound, wait_for_service_account_token]
  value: true
  note: This tells the provider to wait, and is not sent to the cluster. An import leaves it unset.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/resources/deployment_v1.md
  accepts: [null, true]
  refuses: [false, true]

- id: kubernetes/switches-off
  kind: default
  types:
    [kubernetes_namespace_v1, kubernetes_namespace, kubernetes_config_map_v1, kubernetes_config_map,
     kubernetes_secret_v1, kubernetes_secret]
  paths: [wait_for_default_service_account, immutable]
  value: false
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_namespace_v1.go
  accepts: [null, false]
  refuses: [null, true]

- id: kubernetes/waits
  kind: client-side
  types: kubernetes_*
  paths: [wait_for_*, wait_until_bound, wait, field_manager, force, computed_fields]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/resources/deployment_v1.md
  accepts: {at: wait_until_bound, type: kubernetes_deployment_v1, pair: [true, null]}
  refuses: {at: spec.replicas, pair: ['2', null]}

- id: kubernetes/server-metadata
  kind: computed
  types: kubernetes_*
  paths:
    [metadata.generation, metadata.resource_version, metadata.uid, spec.**.metadata.generation,
     spec.**.metadata.resource_version, spec.**.metadata.uid]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/schema_metadata.go
  accepts: {type: kubernetes_deployment_v1, at: metadata.resource_version}
  refuses: {at: metadata.name}

- id: kubernetes/churn
  kind: churn
  types: kubernetes_*
  paths:
    [metadata.generation, metadata.resource_version, metadata.uid, status, default_secret_name,
     metadata.annotations.cloud\.google\.com/neg-status, metadata.annotations.field\.cattle\.io/publicEndpoints,
     metadata.annotations.autopilot\.gke\.io/*, metadata.annotations.cattle\.io/status,
     metadata.annotations.lifecycle\.cattle\.io/*,
     spec.template.metadata.annotations.kubectl\.kubernetes\.io/restartedAt]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/schema_metadata.go
  accepts: {type: kubernetes_deployment_v1, pair: [1, 2]}
  refuses: {at: spec.replicas}

# Drift is compared with the live value first, so `after` is what the state held.
- id: kubernetes/claim-bound
  kind: churn
  types: [kubernetes_persistent_volume_claim_v1, kubernetes_persistent_volume_claim]
  paths: spec.volume_name
  when: [{path: spec.volume_name, side: after, empty: true}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: ['', pvc-1]
  refuses: [pvc-1, pvc-2]

- id: kubernetes/volume-claimed
  kind: churn
  types: [kubernetes_persistent_volume_v1, kubernetes_persistent_volume]
  paths: spec.claim_ref
  when: [{path: spec.claim_ref, side: after, empty: true}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: [[], [{name: data}]]
  refuses: [[{name: logs}], [{name: data}]]

- id: kubernetes/pod-scheduled
  kind: churn
  types: [kubernetes_pod_v1, kubernetes_pod]
  paths: spec.node_name
  when: [{path: spec.node_name, side: after, empty: true}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: ['', node-1]
  refuses: [node-1, node-2]

- id: kubernetes/service-account-token
  kind: churn
  types: [kubernetes_secret_v1, kubernetes_secret]
  paths: [data.token, data.ca\.crt, data.namespace]
  when: [{path: type, is: [kubernetes.io/service-account-token]}]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_secret_v1.go
  accepts: {given: {type: kubernetes.io/service-account-token}}
  refuses: {given: {type: Opaque}}

- id: kubernetes/guards
  kind: guard
  types:
    [kubernetes_cluster_role_v1, kubernetes_cluster_role, kubernetes_role_v1, kubernetes_role,
     kubernetes_cluster_role_binding_v1, kubernetes_cluster_role_binding, kubernetes_role_binding_v1,
     kubernetes_role_binding, kubernetes_network_policy_v1, kubernetes_network_policy, kubernetes_service_v1,
     kubernetes_service, kubernetes_validating_webhook_configuration_v1, kubernetes_validating_webhook_configuration,
     kubernetes_mutating_webhook_configuration_v1, kubernetes_mutating_webhook_configuration]
  paths:
    [rule, subject, role_ref, webhook, spec.ingress, spec.egress, spec.pod_selector, spec.policy_types,
     spec.load_balancer_source_ranges, spec.type, spec.external_ips]
  source: https://github.com/kubernetes/api/blob/master/rbac/v1/types.go
  accepts: [[{verbs: [get]}], [{verbs: ['*']}]]
  refuses: {at: metadata.labels.team, pair: [a, b]}

- id: kubernetes/pod-guards
  kind: guard
  types: *pods
  paths:
    ['**.security_context', '**.spec.service_account_name', '**.spec.host_network', '**.spec.host_pid',
     '**.spec.host_ipc']
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: spec.template.spec.service_account_name}
  refuses: {at: spec.replicas}

- id: kubernetes/holds-data
  kind: holds-data
  types:
    [kubernetes_persistent_volume_claim_v1, kubernetes_persistent_volume_claim, kubernetes_persistent_volume_v1,
     kubernetes_persistent_volume, kubernetes_namespace_v1, kubernetes_namespace]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {}
  refuses: {type: kubernetes_service_v1}

- id: kubernetes/lookups
  kind: lookup
  types: [kubernetes_namespace_v1, kubernetes_namespace, kubernetes_storage_class_v1, kubernetes_storage_class]
  by: [metadata]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/data_source_kubernetes_namespace_v1.go
  accepts: {}
  refuses: {type: kubernetes_all_namespaces}
