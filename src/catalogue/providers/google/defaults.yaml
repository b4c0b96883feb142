- id: google/proxy-quic
  kind: default
  types: google_compute_target_https_proxy
  paths: quic_override
  value: NONE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_target_https_proxy.go
  accepts: [NONE, '']
  refuses: [ENABLE, '']

- id: google/no-affinity
  kind: default
  types: [google_compute_target_pool, google_compute_backend_service, google_compute_region_backend_service]
  paths: session_affinity
  value: NONE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_target_pool.go
  accepts: [NONE, '']
  refuses: [CLIENT_IP, '']

- id: google/forwarded-version
  kind: default
  types: google_compute_forwarding_rule
  paths: ip_version
  value: IPV4
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_forwarding_rule.go
  accepts: [IPV4, '']
  refuses: [IPV6, '']

- id: google/subnetwork-purpose
  kind: default
  types: google_compute_subnetwork
  paths: purpose
  value: PRIVATE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_subnetwork.go
  accepts: [PRIVATE, '']
  refuses: [PRIVATE_NAT, '']

- id: google/flow-log-filter
  kind: default
  types: google_compute_subnetwork
  paths: log_config.filter_expr
  value: 'true'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_subnetwork.go
  accepts: ['true', '']
  refuses: ['false', '']

- id: google/attachment-domain
  kind: default
  types: google_compute_interconnect_attachment
  paths: edge_availability_domain
  value: AVAILABILITY_DOMAIN_ANY
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_interconnect_attachment.go
  accepts: [AVAILABILITY_DOMAIN_ANY, '']
  refuses: [AVAILABILITY_DOMAIN_1, '']

- id: google/attachment-encryption
  kind: default
  types: google_compute_interconnect_attachment
  paths: encryption
  value: NONE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_interconnect_attachment.go
  accepts: [NONE, '']
  refuses: [IPSEC, '']

- id: google/no-prediction
  kind: default
  types: [google_compute_autoscaler, google_compute_region_autoscaler]
  paths: autoscaling_policy.cpu_utilization.predictive_method
  value: NONE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_autoscaler.go
  accepts: [NONE, '']
  refuses: [OPTIMIZE_AVAILABILITY, '']

- id: google/rate-limit-key
  kind: default
  types: [google_compute_security_policy_rule, google_compute_region_security_policy_rule]
  paths: rate_limit_options.enforce_on_key
  value: ALL
  when: [{path: ./enforce_on_key_configs, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_security_policy_rule.go
  accepts: [ALL, '']
  refuses: [IP, '']

- id: google/gateway-routing
  kind: default
  types: google_network_services_gateway
  paths: routing_mode
  value: EXPLICIT_ROUTING_MODE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/networkservices/resource_network_services_gateway.go
  accepts: [EXPLICIT_ROUTING_MODE, '']
  refuses: [NEXT_HOP_ROUTING_MODE, '']

- id: google/balancer-type-none
  kind: default
  types: google_dns_record_set
  paths: routing_policy.primary_backup.primary.internal_load_balancers.load_balancer_type
  value: none
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dns/resource_dns_record_set.go
  accepts: [none, '']
  refuses: [regionalL4ilb, '']

- id: google/zone-visibility
  kind: default
  types: google_dns_managed_zone
  paths: visibility
  value: public
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dns/resource_dns_managed_zone.go
  accepts: [public, '']
  refuses: [private, '']

- id: google/nat-udp-timeout
  kind: synonyms
  types: google_compute_router_nat
  paths: [udp_idle_timeout_sec, icmp_idle_timeout_sec, tcp_transitory_idle_timeout_sec]
  groups: [[30, 0, null]]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_router_nat.go
  accepts: [30, 0]
  refuses: [31, 0]

- id: google/nat-established-timeout
  kind: synonyms
  types: google_compute_router_nat
  paths: tcp_established_idle_timeout_sec
  groups: [[1200, 0, null]]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_router_nat.go
  accepts: [1200, 0]
  refuses: [1201, 0]

- id: google/nat-logging-off
  kind: default
  types: google_compute_router_nat
  paths: log_config
  value: [{enable: false, filter: ALL}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_router_nat.go
  accepts: [[{enable: false, filter: ALL}], []]
  refuses: [[{enable: true, filter: ALL}], []]

- id: google/machine-platform-automatic
  kind: synonyms
  types: google_container_cluster
  paths: cluster_autoscaling.auto_provisioning_defaults.min_cpu_platform
  groups: [[automatic, '', null]]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_cluster.go
  accepts: ['', automatic]
  refuses: ['', Intel Haswell]

- id: google/gke-monitoring-scope
  kind: default
  types: google_container_cluster
  paths: monitoring_config.managed_prometheus.auto_monitoring_config
  value: [{scope: NONE}]
  source: https://github.com/hashicorp/terraform-provider-google/issues/26839
  accepts: [[], [{scope: NONE}]]
  refuses: [[], [{scope: ALL}]]

- id: google/gke-gateway-off
  kind: default
  types: google_container_cluster
  paths: gateway_api_config
  value: [{channel: CHANNEL_DISABLED}]
  when: [{path: enable_autopilot, isNot: [true]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v4.md
  accepts: [[], [{channel: CHANNEL_DISABLED}]]
  refuses: [[], [{channel: CHANNEL_STANDARD}]]

- id: google/gke-more-features-off
  kind: default
  types: google_container_cluster
  paths: secret_sync_config
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_cluster.go
  accepts: [[], [{enabled: false}]]
  refuses: [[], [{enabled: true}]]

- id: google/sql-pooling-off
  kind: default
  types: google_sql_database_instance
  paths: settings.connection_pool_config
  value: [{connection_pooling_enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-google/issues/27133
  accepts: [[], [{connection_pooling_enabled: false}]]
  refuses: [[], [{connection_pooling_enabled: true}]]

- id: google/sql-query-length
  kind: synonyms
  types: google_sql_database_instance
  paths: settings.insights_config.query_string_length
  groups: [[1024, 0, null]]
  when: [{path: settings.edition, isNot: [ENTERPRISE_PLUS]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/sql/resource_sql_database_instance.go
  accepts: [1024, 0]
  refuses: [1025, 0]

- id: google/delivery-attempts
  kind: synonyms
  types: google_pubsub_subscription
  paths: dead_letter_policy.max_delivery_attempts
  groups: [[5, 0, null]]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/pubsub/resource_pubsub_subscription.go
  accepts: [5, 0]
  refuses: [6, 0]

- id: google/ack-deadline
  kind: synonyms
  types: google_pubsub_subscription
  paths: ack_deadline_seconds
  groups: [[10, 0, null]]
  when: [{path: enable_exactly_once_delivery, isNot: [true]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/pubsub/resource_pubsub_subscription.go
  accepts: [10, 0]
  refuses: [11, 0]

- id: google/minimum-backoff
  kind: default
  types: google_pubsub_subscription
  paths: retry_policy.minimum_backoff
  value: 10s
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/pubsub/resource_pubsub_subscription.go
  accepts: [10s, '']
  refuses: [20s, '']

- id: google/maximum-backoff
  kind: default
  types: google_pubsub_subscription
  paths: retry_policy.maximum_backoff
  value: 600s
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/pubsub/resource_pubsub_subscription.go
  accepts: [600s, '']
  refuses: [60s, '']

- id: google/run-port-name
  kind: default
  types: [google_cloud_run_service, google_cloud_run_v2_service]
  paths: [template.spec.containers.ports.name, template.containers.ports.name]
  value: http1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrun/resource_cloud_run_service.go
  accepts: [http1, '']
  refuses: [h2c, '']

- id: google/run-port-protocol
  kind: default
  types: google_cloud_run_service
  paths: template.spec.containers.ports.protocol
  value: TCP
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrun/resource_cloud_run_service.go
  accepts: [TCP, '']
  refuses: [UDP, '']

- id: google/run-sandbox
  kind: default
  types: google_cloud_run_service
  paths: template.metadata.annotations.run\.googleapis\.com/sandbox
  value: gvisor
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrun/resource_cloud_run_service.go
  accepts: [gvisor, null]
  refuses: [minivm, null]

- id: google/run-all-traffic
  kind: default
  types: google_cloud_run_v2_service
  paths: traffic
  value: [{type: TRAFFIC_TARGET_ALLOCATION_TYPE_LATEST, percent: 100}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrunv2/resource_cloud_run_v2_service.go
  accepts: [[], [{type: TRAFFIC_TARGET_ALLOCATION_TYPE_LATEST, percent: 100}]]
  refuses: [[], [{type: TRAFFIC_TARGET_ALLOCATION_TYPE_REVISION, percent: 100}]]

- id: google/pool-scaling-mode
  kind: default
  types: google_cloud_run_v2_worker_pool
  paths: scaling.scaling_mode
  value: MANUAL
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrunv2/resource_cloud_run_v2_worker_pool.go
  accepts: [MANUAL, '']
  refuses: [AUTOMATIC, '']

- id: google/function-trigger-region
  kind: rewrite
  types: google_cloudfunctions2_function
  paths: event_trigger.trigger_region
  pattern: ^$
  to: '{location}'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudfunctions2/resource_cloudfunctions2_function.go
  accepts: {pair: [europe-west1, ''], given: {location: europe-west1}}
  refuses: {pair: [us-central1, '']}

- id: google/function-egress
  kind: default
  types: google_cloudfunctions_function
  paths: vpc_connector_egress_settings
  value: PRIVATE_RANGES_ONLY
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudfunctions/resource_cloudfunctions_function.go
  accepts: [PRIVATE_RANGES_ONLY, '']
  refuses: [ALL_TRAFFIC, '']

- id: google/dataset-billing
  kind: default
  types: google_bigquery_dataset
  paths: storage_billing_model
  value: LOGICAL
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/bigquery/resource_bigquery_dataset.go
  accepts: [LOGICAL, '']
  refuses: [PHYSICAL, '']

- id: google/stream-freshness
  kind: default
  types: google_datastream_stream
  paths: destination_config.bigquery_destination_config.data_freshness
  value: 900s
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/datastream/resource_datastream_stream.go
  accepts: [900s, '']
  refuses: [60s, '']

- id: google/budget-period
  kind: default
  types: google_billing_budget
  paths: budget_filter.calendar_period
  value: MONTH
  when: [{path: ./custom_period, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/billingbudgets/resource_billing_budget.go
  accepts: [MONTH, '']
  refuses: [YEAR, '']

- id: google/promql-interval
  kind: default
  types: google_monitoring_alert_policy
  paths: conditions.condition_prometheus_query_language.evaluation_interval
  value: 30s
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/monitoring/resource_monitoring_alert_policy.go
  accepts: [30s, '']
  refuses: [60s, '']

- id: google/pool-mode
  kind: default
  types: google_iam_workload_identity_pool
  paths: mode
  value: FEDERATION_ONLY
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/iambeta/resource_iam_workload_identity_pool.go
  accepts: [FEDERATION_ONLY, '']
  refuses: [TRUST_DOMAIN, '']

- id: google/registry-maven
  kind: default
  types: google_artifact_registry_repository
  paths: maven_config
  value: [{allow_snapshot_overwrites: false, version_policy: VERSION_POLICY_UNSPECIFIED}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/artifactregistry/resource_artifact_registry_repository.go
  accepts: [[], [{allow_snapshot_overwrites: false, version_policy: VERSION_POLICY_UNSPECIFIED}]]
  refuses: [[], [{allow_snapshot_overwrites: false, version_policy: RELEASE}]]

- id: google/pool-publishing-off
  kind: default
  types: google_privateca_ca_pool
  paths: publishing_options
  value: [{publish_ca_cert: false, publish_crl: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v3.md
  accepts: [[], [{publish_ca_cert: false, publish_crl: false}]]
  refuses: [[], [{publish_ca_cert: false, publish_crl: true}]]

- id: google/sign-in-off
  kind: default
  types: google_identity_platform_config
  paths: [sign_in.anonymous, sign_in.email, sign_in.phone_number]
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
  accepts: [[], [{enabled: false}]]
  refuses: [[], [{enabled: true}]]

- id: google/no-forwarded-tokens
  kind: default
  types: google_identity_platform_config
  paths: blocking_functions.forward_inbound_credentials
  value: [{id_token: false, access_token: false, refresh_token: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
  accepts: [[], [{id_token: false, access_token: false, refresh_token: false}]]
  refuses: [[], [{id_token: true, access_token: false, refresh_token: false}]]

- id: google/empty-blocks
  kind: default
  types:
    [google_workbench_instance, google_dataproc_cluster, google_compute_region_instance_group_manager,
     google_colab_runtime_template]
  paths:
    [gce_setup.accelerator_configs, cluster_config.autoscaling_config, instance_flexibility_policy, euc_config,
     shielded_vm_config]
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/workbench/resource_workbench_instance.go
  accepts: [[], [{}]]
  refuses: [[], [{type: NVIDIA_L4}]]

- id: google/empty-machine-account
  kind: default
  types: google_compute_instance
  paths: service_account
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_instance.go
  accepts: [[], [{scopes: []}]]
  refuses: [[], [{scopes: [cloud-platform]}]]
