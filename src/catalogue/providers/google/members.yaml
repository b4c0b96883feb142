- id: google/balancer-sets
  kind: set
  types:
    [google_compute_backend_service, google_compute_region_backend_service, google_compute_backend_bucket,
     google_compute_forwarding_rule, google_compute_ssl_policy, google_compute_region_ssl_policy,
     google_compute_service_attachment, google_compute_network_endpoints]
  paths:
    [cdn_policy.cache_key_policy.query_string_blacklist, cdn_policy.cache_key_policy.query_string_whitelist, ports,
     custom_features, nat_subnets, consumer_accept_lists, consumer_reject_lists, network_endpoints]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_backend_service.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/policy-rule-sets
  kind: set
  types:
    [google_compute_network_firewall_policy_rule, google_compute_region_network_firewall_policy_rule,
     google_compute_firewall_policy_rule]
  paths: [match.src_address_groups, match.dest_address_groups, match.src_secure_tags]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_network_firewall_policy_rule.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/regional-armor-rules
  kind: set
  types: google_compute_region_security_policy
  paths: rules
  note: Rules are evaluated by their priority.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_region_security_policy.go
  accepts: [[{priority: 1}, {priority: 2}], [{priority: 2}, {priority: 1}]]
  refuses: [[{priority: 1}, {priority: 2}], [{priority: 3}, {priority: 1}]]

- id: google/more-machine-sets
  kind: set
  types:
    [google_compute_route, google_compute_instance_group_manager, google_compute_region_instance_group_manager,
     google_compute_resource_policy, google_compute_packet_mirroring, google_compute_autoscaler,
     google_compute_region_autoscaler]
  paths:
    [tags, named_port, stateful_disk, snapshot_schedule_policy.schedule.weekly_schedule.day_of_weeks,
     mirrored_resources.instances, mirrored_resources.subnetworks, autoscaling_policy.scaling_schedules]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_instance_group_manager.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/object-acls
  kind: set
  types: [google_storage_default_object_acl, google_storage_object_acl, google_storage_bucket_acl]
  paths: role_entity
  source: https://github.com/hashicorp/terraform-provider-google/issues/1678
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/apigee-sets
  kind: set
  types: [google_apigee_organization, google_apigee_api_product, google_apigee_developer_app]
  paths: [properties.property, api_resources, attributes, environments, proxies, api_products, scopes]
  source: https://github.com/hashicorp/terraform-provider-google/issues/16243
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/search-stores
  kind: set
  types: google_discovery_engine_search_engine
  paths: data_store_ids
  source: https://github.com/hashicorp/terraform-provider-google/issues/28173
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/label-descriptors
  kind: set
  types: [google_logging_metric, google_monitoring_metric_descriptor]
  paths: [metric_descriptor.labels, labels]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/logging/resource_logging_metric.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/log-indexes
  kind: set
  types:
    [google_logging_project_bucket_config, google_logging_folder_bucket_config,
     google_logging_organization_bucket_config, google_logging_billing_account_bucket_config]
  paths: index_configs
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/logging/resource_logging_bucket_config.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/event-filters
  kind: set
  types: [google_eventarc_trigger, google_cloudfunctions2_function]
  paths: [matching_criteria, event_trigger.event_filters]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/eventarc/resource_eventarc_trigger.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/run-databases
  kind: set
  types: [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_v2_worker_pool]
  paths: [template.volumes.cloud_sql_instance.instances, template.template.volumes.cloud_sql_instance.instances]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrunv2/resource_cloud_run_v2_service.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/data-service-sets
  kind: set
  types:
    [google_dataflow_job, google_dataproc_cluster, google_composer_environment, google_spanner_database,
     google_bigtable_table]
  paths:
    [additional_experiments, cluster_config.gce_cluster_config.tags,
     cluster_config.gce_cluster_config.service_account_scopes, cluster_config.software_config.optional_components,
     config.node_config.oauth_scopes, config.node_config.tags,
     config.web_server_network_access_control.allowed_ip_range, encryption_config.kms_key_names, column_family]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dataproc/resource_dataproc_cluster.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/more-gke-sets
  kind: set
  types: google_container_cluster
  paths:
    [maintenance_policy.maintenance_exclusion, enable_k8s_beta_apis.enabled_apis,
     ip_allocation_policy.additional_pod_ranges_config.pod_range_names]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_cluster.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/more-sql-sets
  kind: set
  types: google_sql_database_instance
  paths:
    [settings.ip_configuration.psc_config.allowed_consumer_projects,
     settings.ip_configuration.custom_subject_alternative_names, settings.connection_pool_config.flags]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/sql/resource_sql_database_instance.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/constraint-values
  kind: set
  types: [google_organization_policy, google_folder_organization_policy, google_project_organization_policy]
  paths: [list_policy.allow.values, list_policy.deny.values]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/resourcemanager/resource_google_organization_policy.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/membership-roles
  kind: set
  types: google_cloud_identity_group_membership
  paths: roles
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudidentity/resource_cloud_identity_group_membership.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/notebook-tags
  kind: set
  types: [google_workbench_instance, google_notebooks_instance]
  paths: [gce_setup.tags, tags, service_account_scopes]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/workbench/resource_workbench_instance.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/transfer-services
  kind: set
  types: google_network_connectivity_multicloud_data_transfer_config
  paths: services
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/networkconnectivity/resource_network_connectivity_multicloud_data_transfer_config.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/notebook-own-tags
  kind: added
  types: [google_workbench_instance, google_notebooks_instance]
  paths: [gce_setup.tags, tags]
  pattern: ^(?:deeplearning-vm|notebook-instance)$
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/workbench/resource_workbench_instance.go
  accepts: [[web, deeplearning-vm], [web]]
  refuses: [[web, ssh], [web]]

- id: google/workbench-own-metadata
  kind: added
  types: google_workbench_instance
  paths: gce_setup.metadata
  pattern: ^(?:proxy-(?:backend-id|byoid-url|status|url|registration-url)|notebooks-api(?:-version)?|instance-region|resource-url|report-event-url|data-disk-uri|last_updated_diagnostics|framework|title|version)$
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/workbench/resource_workbench_instance.go
  accepts: [{a: b, proxy-url: x}, {a: b}]
  refuses: [{a: b, idle-timeout-seconds: '60'}, {a: b}]

- id: google/run-own-template-keys
  kind: added
  types: google_cloud_run_service
  paths: template.metadata.labels
  pattern: ^run\.googleapis\.com/startupProbeType$
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrun/resource_cloud_run_service.go
  accepts: [{a: b, run.googleapis.com/startupProbeType: Default}, {a: b}]
  refuses: [{a: b, team: shop}, {a: b}]

# Since 5.0, `labels` holds only the keys that the user manages.
- id: google/dataflow-own-labels
  kind: added
  types: google_dataflow_job
  paths: labels
  pattern: ^goog-dataflow-provided
  versions: <5.0.0
  source: https://github.com/hashicorp/terraform-provider-google/blob/v4.84.0/google/services/dataflow/resource_dataflow_job.go
  accepts: [{a: b, goog-dataflow-provided-template-name: x}, {a: b}]
  refuses: {version: 5.0.0}

- id: google/dataproc-own-labels
  kind: added
  types: google_dataproc_cluster
  paths: labels
  pattern: ^goog-dataproc
  versions: <5.0.0
  source: https://github.com/hashicorp/terraform-provider-google/blob/v4.84.0/google/services/dataproc/resource_dataproc_cluster.go
  accepts: [{a: b, goog-dataproc-cluster-name: x}, {a: b}]
  refuses: {version: 5.0.0}

- id: google/dataplex-own-labels
  kind: added
  types: google_storage_bucket
  paths: labels
  pattern: ^goog-dataplex
  versions: <5.0.0
  source: https://github.com/hashicorp/terraform-provider-google/blob/v4.84.0/google/services/storage/resource_storage_bucket.go
  accepts: [{a: b, goog-dataplex-lake-id: x}, {a: b}]
  refuses: {version: 5.0.0}

- id: google/scheduler-own-headers
  kind: added
  types: google_cloud_scheduler_job
  paths: [http_target.headers, app_engine_http_target.headers]
  pattern: ^(?:X-Google-|X-AppEngine-|Content-Length$)
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudscheduler/resource_cloud_scheduler_job.go
  accepts: [{a: b, Content-Length: '2'}, {a: b}]
  refuses: [{a: b, X-Token: '2'}, {a: b}]
