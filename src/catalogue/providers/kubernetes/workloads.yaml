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

- id: kubernetes/template-tolerations-lost
  kind: lost
  types:
    [kubernetes_job_v1, kubernetes_job, kubernetes_cron_job_v1, kubernetes_cron_job, kubernetes_deployment_v1,
     kubernetes_deployment, kubernetes_stateful_set_v1, kubernetes_stateful_set, kubernetes_replication_controller_v1,
     kubernetes_replication_controller, kubernetes_daemon_set_v1, kubernetes_daemonset]
  paths: [spec.template.spec.toleration, spec.job_template.spec.template.spec.toleration]
  versions: <2.38.0
  fixedIn: 2.38.0
  when:
    - path: ./toleration.key
      side: after
      matches: &built-in-taints ^node\.kubernetes\.io/(not-ready|unreachable|unschedulable|network-unavailable|\w+-pressure)$
  note: This provider drops tolerations of Kubernetes' own taints when it reads, so it plans to add them every time.
  advice: Upgrade the kubernetes provider to 2.38.0 or later.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2380
  accepts: {pair: [[], [{key: node.kubernetes.io/unreachable}]], version: 2.37.1}
  refuses: {version: 2.38.0}

- id: kubernetes/pod-tolerations-lost
  kind: lost
  types: [kubernetes_pod_v1, kubernetes_pod]
  paths: spec.toleration
  versions: '>=2.0.0'
  when: [{path: spec.toleration.key, side: after, matches: *built-in-taints}]
  note: The provider drops a pod's tolerations of Kubernetes' own taints when it reads, even those that you wrote.
  advice: Add the tolerations to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/structures_pod.go
  accepts: [[], [{key: node.kubernetes.io/unreachable}]]
  refuses: [[], [{key: example.com/spot}]]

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

- id: kubernetes/pod-scheduled
  kind: churn
  types: [kubernetes_pod_v1, kubernetes_pod]
  paths: spec.node_name
  when: [{path: spec.node_name, side: after, empty: true}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: ['', node-1]
  refuses: [node-1, node-2]

- id: kubernetes/pod-guards
  kind: guard
  types: *pods
  paths:
    ['**.security_context', '**.spec.service_account_name', '**.spec.host_network', '**.spec.host_pid',
     '**.spec.host_ipc']
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: spec.template.spec.service_account_name}
  refuses: {at: spec.replicas}

- id: kubernetes/cron-job-v1
  kind: successor
  types: kubernetes_cron_job_v1
  of: kubernetes_cron_job
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/daemon-set-v1
  kind: successor
  types: kubernetes_daemon_set_v1
  of: kubernetes_daemonset
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/deployment-v1
  kind: successor
  types: kubernetes_deployment_v1
  of: kubernetes_deployment
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/job-v1
  kind: successor
  types: kubernetes_job_v1
  of: kubernetes_job
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/pod-disruption-budget-v1
  kind: successor
  types: kubernetes_pod_disruption_budget_v1
  of: kubernetes_pod_disruption_budget
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/pod-v1
  kind: successor
  types: kubernetes_pod_v1
  of: kubernetes_pod
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/replication-controller-v1
  kind: successor
  types: kubernetes_replication_controller_v1
  of: kubernetes_replication_controller
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/stateful-set-v1
  kind: successor
  types: kubernetes_stateful_set_v1
  of: kubernetes_stateful_set
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}
