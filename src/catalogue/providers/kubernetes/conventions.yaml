- id: kubernetes/port-protocol
  kind: default
  types:
    [kubernetes_deployment_v1, kubernetes_deployment, kubernetes_stateful_set_v1, kubernetes_stateful_set,
     kubernetes_job_v1, kubernetes_job, kubernetes_cron_job_v1, kubernetes_cron_job, kubernetes_pod_v1, kubernetes_pod,
     kubernetes_replication_controller_v1, kubernetes_replication_controller, kubernetes_daemon_set_v1,
     kubernetes_daemonset, kubernetes_service_v1, kubernetes_service, kubernetes_endpoints_v1, kubernetes_endpoints]
  paths: '**.port.protocol'
  value: TCP
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_container.go
  accepts: {at: spec.template.spec.port.protocol, pair: [null, TCP]}
  refuses: {pair: [null, UDP]}

- id: kubernetes/volume-mode
  kind: default
  types:
    [kubernetes_persistent_volume_claim_v1, kubernetes_persistent_volume_claim, kubernetes_persistent_volume_v1,
     kubernetes_persistent_volume, kubernetes_stateful_set_v1, kubernetes_stateful_set]
  paths: [spec.volume_mode, spec.volume_claim_template.spec.volume_mode]
  value: Filesystem
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_persistent_volume_claim.go
  accepts: [null, Filesystem]
  refuses: [null, Block]

- id: kubernetes/storage-sets
  kind: set
  types:
    [kubernetes_persistent_volume_claim_v1, kubernetes_persistent_volume_claim, kubernetes_persistent_volume_v1,
     kubernetes_persistent_volume, kubernetes_stateful_set_v1, kubernetes_stateful_set, kubernetes_storage_class_v1,
     kubernetes_storage_class, kubernetes_service_v1, kubernetes_service]
  paths:
    [spec.access_modes, spec.volume_claim_template.spec.access_modes, allowed_topologies.match_label_expressions.values,
     spec.external_ips, spec.load_balancer_source_ranges]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_persistent_volume_claim.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: kubernetes/identity-change
  kind: crash
  types: kubernetes_*
  error: Unexpected Identity Change
  versions: '>=2.38.0 <3.2.1'
  fixedIn: 3.2.1
  note: >-
    An object that was slow to become ready was saved without its identity, and the provider now refuses the real one.
  advice: Upgrade the kubernetes provider to 3.2.1 or later.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2859
  accepts: {type: kubernetes_deployment_v1, error: Unexpected Identity Change}
  refuses: {version: 3.2.1}

- id: kubernetes/identity-schemas-crash
  kind: crash
  types: kubernetes_*
  error: GetResourceIdentitySchemas|[Ii]dentity schemas?
  versions: 2.37.0
  fixedIn: 2.37.1
  note: This release does not answer a call that Terraform 1.12.1 and later make.
  advice: Upgrade the kubernetes provider to 2.37.1 or later.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2732
  accepts: {type: kubernetes_config_map_v1, error: GetResourceIdentitySchemas is not implemented}
  refuses: {version: 2.37.1}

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
