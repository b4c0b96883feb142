- id: kubernetes/claim-template-namespace
  kind: discarded
  types: [kubernetes_stateful_set_v1, kubernetes_stateful_set]
  paths: spec.volume_claim_template.metadata.namespace
  note: A claim is always made in the StatefulSet's own namespace.
  advice: Add the field to `ignore_changes`.
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/statefulset/stateful_set_utils.go
  accepts: ['', default]
  refuses: {at: metadata.namespace}

- id: kubernetes/service-links
  kind: default
  types:
    [kubernetes_deployment_v1, kubernetes_deployment, kubernetes_stateful_set_v1, kubernetes_stateful_set,
     kubernetes_job_v1, kubernetes_job, kubernetes_cron_job_v1, kubernetes_cron_job, kubernetes_pod_v1, kubernetes_pod,
     kubernetes_replication_controller_v1, kubernetes_replication_controller, kubernetes_daemon_set_v1,
     kubernetes_daemonset]
  paths: '**.enable_service_links'
  value: true
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_pod_spec.go
  accepts: {at: spec.template.spec.enable_service_links, pair: [null, true]}
  refuses: {pair: [null, false]}

- id: kubernetes/dns-policy
  kind: default
  types:
    [kubernetes_deployment_v1, kubernetes_deployment, kubernetes_stateful_set_v1, kubernetes_stateful_set,
     kubernetes_job_v1, kubernetes_job, kubernetes_cron_job_v1, kubernetes_cron_job, kubernetes_pod_v1, kubernetes_pod,
     kubernetes_replication_controller_v1, kubernetes_replication_controller, kubernetes_daemon_set_v1,
     kubernetes_daemonset]
  paths: '**.dns_policy'
  value: ClusterFirst
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_pod_spec.go
  accepts: {at: spec.template.spec.dns_policy, pair: [null, ClusterFirst]}
  refuses: {pair: [null, Default]}

- id: kubernetes/scheduler
  kind: default
  types:
    [kubernetes_deployment_v1, kubernetes_deployment, kubernetes_stateful_set_v1, kubernetes_stateful_set,
     kubernetes_job_v1, kubernetes_job, kubernetes_cron_job_v1, kubernetes_cron_job, kubernetes_pod_v1, kubernetes_pod,
     kubernetes_replication_controller_v1, kubernetes_replication_controller, kubernetes_daemon_set_v1,
     kubernetes_daemonset]
  paths: '**.scheduler_name'
  value: default-scheduler
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_pod_spec.go
  accepts: {at: spec.template.spec.scheduler_name, pair: [null, default-scheduler]}
  refuses: {pair: [null, batch]}

- id: kubernetes/termination-policy
  kind: default
  types:
    [kubernetes_deployment_v1, kubernetes_deployment, kubernetes_stateful_set_v1, kubernetes_stateful_set,
     kubernetes_job_v1, kubernetes_job, kubernetes_cron_job_v1, kubernetes_cron_job, kubernetes_pod_v1, kubernetes_pod,
     kubernetes_replication_controller_v1, kubernetes_replication_controller, kubernetes_daemon_set_v1,
     kubernetes_daemonset]
  paths: ['**.container.termination_message_policy', '**.init_container.termination_message_policy']
  value: File
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_container.go
  accepts: {at: spec.template.spec.container.termination_message_policy, pair: [null, File]}
  refuses: {pair: [null, FallbackToLogsOnError]}

- id: kubernetes/termination-path
  kind: default
  types:
    [kubernetes_deployment_v1, kubernetes_deployment, kubernetes_stateful_set_v1, kubernetes_stateful_set,
     kubernetes_job_v1, kubernetes_job, kubernetes_cron_job_v1, kubernetes_cron_job, kubernetes_pod_v1, kubernetes_pod,
     kubernetes_replication_controller_v1, kubernetes_replication_controller, kubernetes_daemon_set_v1,
     kubernetes_daemonset]
  paths: ['**.container.termination_message_path', '**.init_container.termination_message_path']
  value: /dev/termination-log
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_container.go
  accepts: {at: spec.template.spec.container.termination_message_path, pair: [null, /dev/termination-log]}
  refuses: {pair: [null, /tmp/log]}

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

- id: kubernetes/probe-scheme
  kind: default
  types:
    [kubernetes_deployment_v1, kubernetes_deployment, kubernetes_stateful_set_v1, kubernetes_stateful_set,
     kubernetes_job_v1, kubernetes_job, kubernetes_cron_job_v1, kubernetes_cron_job, kubernetes_pod_v1, kubernetes_pod,
     kubernetes_replication_controller_v1, kubernetes_replication_controller, kubernetes_daemon_set_v1,
     kubernetes_daemonset]
  paths: '**.http_get.scheme'
  value: HTTP
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_container.go
  accepts: {at: spec.template.spec.http_get.scheme, pair: [null, HTTP]}
  refuses: {pair: [null, HTTPS]}

- id: kubernetes/field-version
  kind: default
  types:
    [kubernetes_deployment_v1, kubernetes_deployment, kubernetes_stateful_set_v1, kubernetes_stateful_set,
     kubernetes_job_v1, kubernetes_job, kubernetes_cron_job_v1, kubernetes_cron_job, kubernetes_pod_v1, kubernetes_pod,
     kubernetes_replication_controller_v1, kubernetes_replication_controller, kubernetes_daemon_set_v1,
     kubernetes_daemonset]
  paths: '**.field_ref.api_version'
  value: v1
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_container.go
  accepts: {at: spec.template.spec.field_ref.api_version, pair: [null, v1]}
  refuses: {pair: [null, v2]}

- id: kubernetes/volume-file-mode
  kind: default
  types:
    [kubernetes_deployment_v1, kubernetes_deployment, kubernetes_stateful_set_v1, kubernetes_stateful_set,
     kubernetes_job_v1, kubernetes_job, kubernetes_cron_job_v1, kubernetes_cron_job, kubernetes_pod_v1, kubernetes_pod,
     kubernetes_replication_controller_v1, kubernetes_replication_controller, kubernetes_daemon_set_v1,
     kubernetes_daemonset]
  paths:
    ['**.volume.config_map.default_mode', '**.volume.secret.default_mode', '**.volume.projected.default_mode',
     '**.volume.downward_api.default_mode']
  value: '0644'
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_pod_spec.go
  accepts: {at: spec.template.spec.volume.config_map.default_mode, pair: [null, '0644']}
  refuses: {pair: [null, '0600']}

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

- id: kubernetes/pod-management
  kind: default
  types: [kubernetes_stateful_set_v1, kubernetes_stateful_set]
  paths: spec.pod_management_policy
  value: OrderedReady
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_stateful_set_spec.go
  accepts: [null, OrderedReady]
  refuses: [null, Parallel]

- id: kubernetes/claims-retained
  kind: default
  types: [kubernetes_stateful_set_v1, kubernetes_stateful_set]
  paths: spec.persistent_volume_claim_retention_policy
  value: [{when_deleted: Retain, when_scaled: Retain}]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_stateful_set_spec.go
  accepts: [[{when_deleted: Retain, when_scaled: Retain}], []]
  refuses: [[{when_deleted: Retain, when_scaled: Delete}], []]

- id: kubernetes/ready-at-once
  kind: default
  types:
    [kubernetes_stateful_set_v1, kubernetes_stateful_set, kubernetes_deployment_v1, kubernetes_deployment,
     kubernetes_daemon_set_v1, kubernetes_daemonset]
  paths: spec.min_ready_seconds
  value: 0
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_stateful_set_spec.go
  accepts: [null, 0]
  refuses: [null, 10]

- id: kubernetes/completion-mode
  kind: default
  types: [kubernetes_job_v1, kubernetes_job, kubernetes_cron_job_v1, kubernetes_cron_job]
  paths: [spec.completion_mode, spec.job_template.spec.completion_mode]
  value: NonIndexed
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_job_spec.go
  accepts: [null, NonIndexed]
  refuses: [null, Indexed]

- id: kubernetes/session-affinity
  kind: default
  types: [kubernetes_service_v1, kubernetes_service]
  paths: spec.session_affinity
  value: None
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/resource_kubernetes_service_v1.go
  accepts: [null, None]
  refuses: [null, ClientIP]

- id: kubernetes/traffic-policy
  kind: default
  types: [kubernetes_service_v1, kubernetes_service]
  paths: [spec.internal_traffic_policy, spec.external_traffic_policy]
  value: Cluster
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/resource_kubernetes_service_v1.go
  accepts: [null, Cluster]
  refuses: [null, Local]

- id: kubernetes/binding-mode
  kind: default
  types: [kubernetes_storage_class_v1, kubernetes_storage_class]
  paths: volume_binding_mode
  value: Immediate
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/resource_kubernetes_storage_class_v1.go
  accepts: [null, Immediate]
  refuses: [null, WaitForFirstConsumer]

- id: kubernetes/secret-type
  kind: default
  types: [kubernetes_secret_v1, kubernetes_secret]
  paths: type
  value: Opaque
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/resource_kubernetes_secret_v1.go
  accepts: [null, Opaque]
  refuses: [null, kubernetes.io/tls]

- id: kubernetes/webhook-port
  kind: default
  types:
    [kubernetes_validating_webhook_configuration_v1, kubernetes_validating_webhook_configuration,
     kubernetes_mutating_webhook_configuration_v1, kubernetes_mutating_webhook_configuration]
  paths: webhook.client_config.service.port
  value: 443
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_webhook_client_config.go
  accepts: [null, 443]
  refuses: [null, 8443]

- id: kubernetes/empty-limit-range
  kind: default
  types: [kubernetes_limit_range_v1, kubernetes_limit_range]
  paths: spec
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/CHANGELOG.md
  accepts: [[], [{}]]
  refuses: [[], [{limit: [{type: Pod}]}]]

- id: kubernetes/namespace-name-label
  kind: added
  types: [kubernetes_namespace_v1, kubernetes_namespace]
  paths: metadata.labels
  pattern: ^kubernetes\.io/metadata\.name$
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/CHANGELOG.md
  accepts: [{a: b, kubernetes.io/metadata.name: shop}, {a: b}]
  refuses: [{a: b, istio-injection: enabled}, {a: b}]

- id: kubernetes/job-labels
  kind: added
  types: [kubernetes_job_v1, kubernetes_job]
  paths: [spec.template.metadata.labels, spec.selector.match_labels]
  pattern: ^(?:batch\.kubernetes\.io/)?(?:controller-uid|job-name)$
  when: [{path: spec.manual_selector, isNot: [true]}]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/structure_job.go
  accepts: [{a: b, batch.kubernetes.io/job-name: x}, {a: b}]
  refuses: [{a: b, app: x}, {a: b}]

- id: kubernetes/token-volume
  kind: added
  types: [kubernetes_pod_v1, kubernetes_pod]
  paths: spec.volume
  where: [{path: name, matches: '^(?:kube-api-access|default-token)-[bcdfghjklmnpqrstvwxz24-9]{5}$'}]
  when: [{path: spec.automount_service_account_token, isNot: [false]}]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/structures_pod.go
  accepts: [[{name: data}, {name: kube-api-access-x7k2p}], [{name: data}]]
  refuses: [[{name: data}, {name: cache}], [{name: data}]]

- id: kubernetes/token-mount
  kind: added
  types: [kubernetes_pod_v1, kubernetes_pod]
  paths: [spec.container.volume_mount, spec.init_container.volume_mount]
  where: [{path: name, matches: '^(?:kube-api-access|default-token)-[bcdfghjklmnpqrstvwxz24-9]{5}$'}]
  when: [{path: spec.automount_service_account_token, isNot: [false]}]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/structures_container.go
  accepts: [[{name: data}, {name: kube-api-access-x7k2p}], [{name: data}]]
  refuses: [[{name: data}, {name: cache}], [{name: data}]]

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
