- id: google/stamps
  kind: churn
  types: google_*
  paths:
    [etag, '*.etag', fingerprint, '*_fingerprint', update_time, create_time, creation_time, creation_timestamp,
     last_modified_time, last_modification_time, last_modifier, updated, time_created, reconciling, observed_generation,
     generation, uid, '*.update_time', '*.effective_time']
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/cloud_run_v2_service.html.markdown
  accepts: {at: fingerprint, type: google_project_iam_member}
  refuses: {at: effective_time, type: google_backup_dr_backup_vault}

- id: google/pending-operation
  kind: churn
  types: [google_container_*, google_compute_*, google_dataproc_batch]
  paths: operation
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/resource_container_cluster.go
  accepts: {type: google_container_cluster}
  refuses: {type: google_artifact_registry_rule}

- id: google/statuses
  kind: churn
  types:
    [google_compute_subnetwork, google_vpc_access_connector, google_compute_instance_group_manager,
     google_compute_region_instance_group_manager, google_cloud_run_service, google_cloudfunctions_function,
     google_cloudfunctions2_function, google_workflows_workflow, google_spanner_instance, google_spanner_database,
     google_alloydb_cluster, google_alloydb_instance]
  paths: [state, status]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_region_instance_group_manager.html.markdown
  accepts: {}
  refuses: {type: google_cloud_tasks_queue}

- id: google/own-labels
  kind: churn
  types: google_*
  paths:
    [effective_labels.goog-*, '**.resource_labels.goog-*', effective_annotations.run\.googleapis\.com/operation-id,
     effective_annotations.run\.googleapis\.com/ingress-status]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/node_config.go
  accepts: {type: google_compute_disk, at: effective_labels.goog-gke-volume}
  refuses: {at: effective_labels.team}

- id: google/compute-churn
  kind: churn
  types: [google_compute_*, google_vpc_access_connector, google_certificate_manager_certificate]
  paths:
    [users, last_attach_timestamp, last_detach_timestamp, cpu_platform, storage_bytes, detailed_status, state_details,
     warnings, psc_connection_status, connected_endpoints, connected_projects, rule_tuple_count, expire_time,
     subject_alternative_names, san_dnsnames, managed.state, managed.authorization_attempt_info,
     managed.provisioning_issue, enabled_features]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_disk.html.markdown
  accepts: {type: google_compute_disk}
  refuses: {at: size}

- id: google/run-churn
  kind: churn
  types:
    [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_service, google_cloudfunctions_function,
     google_cloudfunctions2_function, google_workflows_workflow, google_eventarc_trigger]
  paths:
    [conditions, terminal_condition, latest_created_revision, latest_ready_revision, traffic_statuses, urls,
     execution_count, latest_created_execution, client, client_version, metadata.generation, metadata.resource_version,
     metadata.annotations.run\.googleapis\.com/operation-id, metadata.annotations.run\.googleapis\.com/client-*,
     metadata.annotations.run\.googleapis\.com/urls, metadata.annotations.serving\.knative\.dev/lastModifier,
     metadata.effective_annotations.run\.googleapis\.com/operation-id,
     metadata.effective_annotations.run\.googleapis\.com/client-*,
     metadata.effective_annotations.run\.googleapis\.com/urls,
     metadata.effective_annotations.serving\.knative\.dev/lastModifier, build_config.build, revision_id]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/cloud_run_v2_service.html.markdown
  accepts: {at: latest_ready_revision}
  refuses: {at: version_id, type: google_cloudfunctions_function}

- id: google/data-churn
  kind: churn
  types:
    [google_bigquery_table, google_redis_instance, google_firestore_database, google_alloydb_cluster,
     google_kms_crypto_key, google_secret_manager_secret, google_bigtable_instance]
  paths:
    [num_rows, num_bytes, num_long_term_bytes, encryption_configuration.kms_key_version, current_location_id,
     maintenance_schedule, nodes, server_ca_certs, persistence_config.rdb_next_snapshot_time, earliest_version_time,
     cmek_config.active_key_version, continuous_backup_info, encryption_info, primary.name, rotation.next_rotation_time,
     cluster.state]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/bigquery_table.html.markdown
  accepts: [10, 20]
  refuses: {at: expiration_time}

- id: google/recomputed
  kind: computed
  types: [google_monitoring_alert_policy, google_sql_database_instance, google_cloud_run_service, google_storage_bucket]
  paths:
    [conditions.name, settings.version, metadata.generation, metadata.resource_version,
     soft_delete_policy.effective_time]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/monitoring_alert_policy.html.markdown
  accepts: {}
  refuses: {at: conditions.display_name}

- id: google/links
  kind: spelling
  types: google_*
  paths:
    ['**.network', '**.subnetwork', '**.network_url', '**.private_network', '**.authorized_network', '**.peer_network',
     '**.network_attachment', '**.network_profile', '**.next_hop_gateway', '**.next_hop_instance',
     '**.next_hop_vpn_tunnel', '**.next_hop_ilb', '**.router', '**.vpn_tunnel', '**.vpn_gateway',
     '**.target_vpn_gateway', '**.peer_gcp_gateway', '**.peer_external_gateway', '**.interconnect_attachment',
     '**.nat_ips', '**.drain_nat_ips', '**.instance_template', '**.source_instance_template', '**.instances',
     '**.instance', '**.disk', '**.source_disk', '**.snapshot', '**.source_snapshot', '**.image', '**.source_image',
     '**.licenses', '**.replica_zones', '**.resource_policies', '**.kms_key_self_link', '**.health_check',
     '**.health_checks', '**.backend_service', '**.default_service', '**.error_service', '**.target_pools',
     '**.url_map', '**.ssl_certificates', '**.ssl_policy', '**.security_policy', '**.edge_security_policy',
     '**.router_appliance_instance', '**.target_resources', target, ip_address, cluster, backend.group,
     boot_disk.source, attached_disk.source, disk.source, path_matcher.path_rule.service,
     path_matcher.route_rules.service]
  as: self-link
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgresource/self_link_helpers.go
  accepts: {at: network_url, type: google_compute_subnetwork, pair: [https://www.googleapis.com/compute/v1/projects/shop/global/networks/main, projects/shop/global/networks/main]}
  refuses: {pair: ['https://www.googleapis.com/compute/v1/projects/shop/global/networks/main', projects/media/global/networks/main]}

- id: google/network-names
  kind: reference
  types: google_*
  paths: ['**.network', '**.network_url', '**.private_network', '**.authorized_network', '**.peer_network']
  targets: google_compute_network
  names: [self_link, id]
  source: https://github.com/hashicorp/terraform-provider-google/issues/24565
  accepts:
    type: google_compute_subnetwork
    at: network
    pair: [&main 'https://www.googleapis.com/compute/v1/projects/shop/global/networks/main', projects/4815/global/networks/main]
    state: [{type: google_compute_network, values: {self_link: *main, id: projects/4815/global/networks/main}}]
  refuses: {pair: ['https://www.googleapis.com/compute/v1/projects/media/global/networks/main', projects/4815/global/networks/main]}

- id: google/project-numbers
  kind: reference
  types: google_*
  paths: [service_project, host_project, project, project_id, fleet.project]
  targets: google_project
  names: [project_id, number]
  advice: Give the project's id, which is what the API returns.
  source: https://github.com/hashicorp/terraform-provider-google/issues/13436
  accepts:
    type: google_compute_shared_vpc_service_project
    pair: [shop, '4815']
    state: [{type: google_project, values: {project_id: shop, number: '4815'}}]
  refuses: {pair: [media, '4815']}

- id: google/durations
  kind: spelling
  types: google_*
  paths:
    ['**.min_backoff', '**.max_backoff', '**.minimum_backoff', '**.maximum_backoff', '**.min_backoff_duration',
     '**.max_backoff_duration', '**.max_retry_duration', '**.attempt_deadline', '**.message_retention_duration',
     '**.rotation_period', '**.destroy_scheduled_duration', '**.version_destroy_ttl', '**.alignment_period',
     '**.evaluation_interval', '**.auto_close', '**.node_pool_soak_duration', '**.batch_soak_duration',
     '**.repeat_interval', '**.retention_interval', '**.queue_ttl', '**.older_than', '**.newer_than', '**.max_duration',
     '**.backup_window', expiration_policy.ttl, conditions.*.duration, alert_strategy.notification_rate_limit.period,
     template.timeout, template.template.timeout, build.timeout]
  as: duration
  advice: 'Write the duration as the API returns it: in seconds, with no decimals or with three.'
  source: https://github.com/hashicorp/terraform-provider-google/pull/15237
  accepts: {type: google_cloud_tasks_queue, at: retry_config.min_backoff, pair: [0.500s, 0.5s]}
  refuses: {pair: [0.050s, 0.5s]}

- id: google/network-by-name
  kind: rewrite
  types:
    [google_compute_subnetwork, google_compute_firewall, google_compute_route, google_compute_router,
     google_compute_address, google_compute_global_address, google_compute_forwarding_rule,
     google_compute_global_forwarding_rule, google_compute_ha_vpn_gateway, google_compute_vpn_gateway,
     google_compute_network_endpoint_group, google_compute_region_network_endpoint_group,
     google_compute_region_backend_service, google_container_cluster, google_redis_instance]
  paths: [network, authorized_network]
  pattern: ^(?:global/\w+/)?([a-z][-a-z0-9]*)$
  to: projects/{project}/global/networks/$1
  note: A bare name is looked up in the resource's own project.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgresource/field_helpers.go
  accepts: {pair: [*main, main], given: {project: shop, region: europe-west1}}
  refuses: {given: {project: media}}

# Regions, zones and hardware types are the same in every project.
- id: google/shared-names
  kind: rewrite
  types: [google_compute_*, google_container_*, google_composer_environment]
  paths:
    [region, zone, distribution_policy_zones, next_hop_gateway, type, '**.machine_type', '**.disk_type',
     '**.guest_accelerator.type']
  pattern: ^(?:.*/)?(?:regions|zones|gateways|machineTypes|diskTypes|acceleratorTypes)/([-a-z0-9]+)$
  to: $1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgresource/self_link_helpers.go
  accepts: {type: google_compute_instance, at: machine_type, pair: [e2-small, zones/europe-west1-b/machineTypes/e2-small]}
  refuses: {pair: [e2-small, zones/europe-west1-b/machineTypes/e2-medium]}

- id: google/subnetwork-names
  kind: reference
  types: google_*
  paths: '**.subnetwork'
  targets: google_compute_subnetwork
  names: [self_link, id]
  source: https://github.com/hashicorp/terraform-provider-google/issues/11454
  accepts:
    type: google_compute_address
    at: subnetwork
    pair: [projects/shop/regions/r/subnetworks/apps, projects/4815/regions/r/subnetworks/apps]
    state:
      - type: google_compute_subnetwork
        values: {self_link: projects/shop/regions/r/subnetworks/apps, id: projects/4815/regions/r/subnetworks/apps}
  refuses: {pair: [projects/media/regions/r/subnetworks/apps, projects/4815/regions/r/subnetworks/apps]}

- id: google/secret-names
  kind: reference
  types:
    [google_secret_manager_secret_version, google_secret_manager_secret_iam_member,
     google_secret_manager_secret_iam_binding, google_secret_manager_secret_iam_policy, google_cloud_run_v2_service,
     google_cloud_run_v2_job]
  paths: [secret, secret_id, '**.secret_key_ref.secret']
  targets: google_secret_manager_secret
  names: [id, name]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/secretmanager/resource_secret_manager_secret_version.go
  accepts:
    pair: [projects/4815/secrets/db, projects/shop/secrets/db]
    state: [{type: google_secret_manager_secret, values: {name: projects/4815/secrets/db, id: projects/shop/secrets/db}}]
  refuses: {pair: [projects/4815/secrets/db, projects/media/secrets/db]}

- id: google/parent-project-numbers
  kind: reference
  types:
    [google_apigee_instance, google_cloud_run_service, google_cloud_run_domain_mapping, google_cloudfunctions_function,
     google_cloudfunctions2_function]
  paths: [consumer_accept_list, metadata.namespace, '**.secret_environment_variables.project_id', '**.secret_volumes.project_id']
  targets: google_project
  names: [project_id, number]
  source: https://github.com/hashicorp/terraform-provider-google/pull/14809
  accepts: {pair: ['4815', shop], state: [{type: google_project, values: {project_id: shop, number: '4815'}}]}
  refuses: {pair: ['4815', media]}

- id: google/unspecified
  kind: inert
  types: google_*
  paths: '**.*'
  pattern: ^[A-Z][A-Z_0-9]*_UNSPECIFIED$
  note: An `_UNSPECIFIED` value is how Google's APIs spell "not set", and they leave it out of their answers.
  advice: Leave the attribute out.
  source: https://google.aip.dev/126
  accepts: {type: google_workflows_workflow, at: call_log_level, pair: ['', CALL_LOG_LEVEL_UNSPECIFIED]}
  refuses: {pair: [LOG_ALL_CALLS, CALL_LOG_LEVEL_UNSPECIFIED]}

- id: google/folder-prefix
  kind: rewrite
  types:
    [google_project, google_folder_iam_member, google_folder_iam_binding, google_folder_iam_policy,
     google_folder_organization_policy, google_logging_folder_sink]
  paths: [folder_id, folder]
  pattern: ^folders/(\d+)$
  to: $1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/resourcemanager/resource_google_project.go
  accepts: ['1234', folders/1234]
  refuses: ['1234', folders/5678]

- id: google/location-case
  kind: spelling
  types: [google_storage_bucket, google_bigquery_dataset]
  paths: [location, custom_placement_config.data_locations]
  as: case
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/storage/resource_storage_bucket.go
  accepts: [EUROPE-WEST1, europe-west1]
  refuses: [EU, europe-west1]

- id: google/enum-case
  kind: spelling
  types:
    [google_artifact_registry_repository, google_compute_forwarding_rule, google_compute_global_forwarding_rule,
     google_dns_managed_zone, google_sql_database, google_container_cluster, google_container_node_pool]
  paths: [format, ip_protocol, visibility, charset, '**.node_config.image_type']
  as: case
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/artifactregistry/resource_artifact_registry_repository.go
  accepts: [DOCKER, docker]
  refuses: [DOCKER, maven]

- id: google/times-of-day
  kind: rewrite
  types: [google_compute_resource_policy, google_container_cluster]
  paths:
    [snapshot_schedule_policy.schedule.daily_schedule.start_time,
     snapshot_schedule_policy.schedule.hourly_schedule.start_time,
     maintenance_policy.daily_maintenance_window.start_time]
  pattern: ^0(\d:\d\d)$
  to: $1
  source: https://github.com/hashicorp/terraform-provider-google/pull/19297
  accepts: ['04:00', '4:00']
  refuses: ['14:00', '4:00']

- id: google/scope-aliases
  kind: synonyms
  types:
    [google_compute_instance, google_compute_instance_template, google_compute_region_instance_template,
     google_compute_instance_from_template, google_container_cluster, google_container_node_pool,
     google_dataproc_cluster]
  paths: [service_account.scopes, '**.oauth_scopes', '**.service_account_scopes']
  groups:
    - [cloud-platform, &cloud-platform 'https://www.googleapis.com/auth/cloud-platform']
    - [compute-ro, 'https://www.googleapis.com/auth/compute.readonly']
    - [compute-rw, 'https://www.googleapis.com/auth/compute']
    - [logging-write, 'https://www.googleapis.com/auth/logging.write']
    - [monitoring, 'https://www.googleapis.com/auth/monitoring']
    - [monitoring-write, 'https://www.googleapis.com/auth/monitoring.write']
    - [service-control, 'https://www.googleapis.com/auth/servicecontrol']
    - [service-management, 'https://www.googleapis.com/auth/service.management.readonly']
    - [storage-full, 'https://www.googleapis.com/auth/devstorage.full_control']
    - [storage-ro, 'https://www.googleapis.com/auth/devstorage.read_only']
    - [storage-rw, 'https://www.googleapis.com/auth/devstorage.read_write']
    - [trace, 'https://www.googleapis.com/auth/trace.append']
    - [userinfo-email, 'https://www.googleapis.com/auth/userinfo.email']
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgresource/service_scope.go
  accepts: [[*cloud-platform], [cloud-platform]]
  refuses: [[*cloud-platform], [storage-ro]]

- id: google/opaque
  kind: verbatim
  types: google_*
  paths:
    ['**.headers', metadata.*, pubsub_target.attributes, parameters, params, metadata_startup_script, source_contents,
     http_target.body, settings.database_flags.value]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_instance.html.markdown
  accepts: {type: google_compute_instance, at: metadata.cidr, pair: [10.0.0.1/32, 10.0.0.1]}
  refuses: {type: google_compute_route, at: dest_range}

- id: google/provider-switches-off
  kind: default
  types: google_*
  paths:
    [allow_stopping_for_update, force_destroy, delete_contents_on_destroy, disable_dependent_services,
     create_ignore_already_exists, delete_default_routes_on_create, wait_for_instances, skip_initial_version_creation]
  value: false
  note: This switch is the provider's own, and is off when unset.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/guides/version_6_upgrade.html.markdown
  accepts: {type: google_storage_bucket, at: force_destroy, pair: [null, false]}
  refuses: {pair: [null, true]}

- id: google/not-imported
  kind: client-side
  types: google_*
  paths:
    [deletion_policy, allow_stopping_for_update, force_destroy, delete_contents_on_destroy, disable_on_destroy,
     disable_dependent_services, create_ignore_already_exists, delete_default_routes_on_create, wait_for_instances,
     wait_for_instances_status, skip_initial_version_creation, remove_default_node_pool, min_master_version,
     auto_create_network, name_prefix, keepers, labels, terraform_labels, annotations, resource_labels,
     metadata_startup_script, params, send_secondary_ip_range_if_empty, update_on_creation_fail,
     autogenerate_revision_name, password, root_password, shared_secret, private_key, initial_user, sensitive_labels,
     sensitive_params, ddl, split_keys, clone, restore_backup_context, '*_wo_version', iap.oauth2_client_secret]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_instance.html.markdown
  accepts: {at: allow_stopping_for_update, type: google_storage_bucket, pair: [true, null]}
  refuses: {at: storage_class, pair: [NEARLINE, null]}

- id: google/deletion-protection
  kind: client-side
  types:
    [google_container_cluster, google_sql_database_instance, google_bigquery_table, google_bigtable_instance,
     google_spanner_database, google_cloud_run_v2_service, google_cloud_run_v2_job, google_folder,
     google_redis_instance, google_secret_manager_secret, google_workflows_workflow, google_alloydb_cluster]
  paths: deletion_protection
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown
  accepts: [false, true]
  refuses: {type: google_compute_instance}

- id: google/lookups
  kind: lookup
  types:
    [google_compute_network, google_compute_subnetwork, google_dns_managed_zone, google_kms_key_ring,
     google_kms_crypto_key, google_storage_bucket]
  by: [name]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/d/compute_network.html.markdown
  accepts: {}
  refuses: {type: google_compute_image}

- id: google/service-agent-lookup
  kind: lookup
  types:
    [google_storage_project_service_account, google_bigquery_default_service_account,
     google_compute_default_service_account]
  by: [project]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/d/storage_project_service_account.html.markdown
  accepts: {}
  refuses: {type: google_client_config}

- id: google/other-stores
  kind: holds-data
  types:
    [google_notebooks_runtime, google_workstations_workstation, google_composer_environment,
     google_vertex_ai_tensorboard, google_vertex_ai_featurestore_entitytype, google_apigee_environment_keyvaluemaps,
     google_firestore_document]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/workstations_workstation.html.markdown
  accepts: {}
  refuses: {type: google_workstations_workstation_config}

- id: google/no-store
  kind: holds-data
  types:
    [google_alloydb_instance, google_apigee_dns_zone, google_cloudbuildv2_repository, google_container_registry,
     google_datastream_stream, google_integration_connectors_managed_zone, google_notebooks_environment,
     google_gemini_code_repository_index, google_dataproc_gdc_service_instance]
  value: false
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/alloydb_instance.html.markdown
  accepts: {}
  refuses: {type: google_alloydb_cluster}

- id: google/abandon
  kind: kept
  types: google_*
  when: [{path: deletion_policy, side: before, is: [ABANDON]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/google_project.html.markdown
  accepts: {type: google_project, given: {deletion_policy: ABANDON}}
  refuses: {given: {deletion_policy: DELETE}}

- id: google/data-guards
  kind: guard
  types:
    [google_sql_database_instance, google_storage_bucket, google_bigquery_dataset, google_redis_instance,
     google_alloydb_instance]
  paths:
    [settings.ip_configuration, public_access_prevention, uniform_bucket_level_access, ip_filter, access, auth_enabled,
     transit_encryption_mode, network_config.authorized_external_networks]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_database_instance.html.markdown
  accepts: {at: settings.ip_configuration.ipv4_enabled, pair: [false, true]}
  refuses: {at: settings.tier, pair: [a, b]}

- id: google/holds-data
  kind: holds-data
  types:
    [google_container_cluster,
     google_sql_database_instance, google_sql_database, google_storage_bucket, google_bigquery_dataset,
     google_spanner_instance, google_spanner_database, google_bigtable_instance, google_bigtable_table,
     google_filestore_instance, google_filestore_backup, google_alloydb_cluster, google_alloydb_backup,
     google_firestore_database, google_redis_instance, google_redis_cluster, google_memorystore_instance,
     google_netapp_volume, google_pubsub_subscription, google_secret_manager_secret, google_kms_crypto_key,
     google_artifact_registry_repository, google_logging_project_bucket_config, google_project]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_database_instance.html.markdown
  accepts: {}
  refuses: {type: google_sql_user}

- id: google/table-documents
  kind: spelling
  types: [google_bigquery_table, google_bigquery_routine, google_bigtable_gc_policy]
  paths: [schema, external_data_configuration.schema, arguments.data_type, return_type, return_table_type, gc_rules]
  as: json
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigquery/resource_bigquery_table.go
  accepts: ['[{"name":"id","type":"STRING"}]', '[{ "type": "STRING", "name": "id" }]']
  refuses: ['[{"name":"id","type":"STRING"}]', '[{"name":"id","type":"BYTES"}]']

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

- id: google/policy-data
  kind: spelling
  types: google_*_iam_policy
  paths: policy_data
  as: gcp-policy
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgiamresource/resource_iam_policy.go
  accepts:
    type: google_project_iam_policy
    pair:
      - '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'
      - '{"bindings":[{"members":["user:b@example.com","user:a@example.com"],"role":"roles/viewer"}]}'
  refuses:
    pair:
      - '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'
      - '{"bindings":[{"role":"roles/editor","members":["user:a@example.com"]}]}'

- id: google/member-case
  kind: spelling
  types: google_*_iam_member
  paths: member
  as: case
  when: [{path: member, matches: '^(user|group|serviceAccount|domain):'}]
  note: IAM ignores the case of an address.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgresource/utils.go
  accepts: {type: google_project_iam_member, pair: ['user:ana@example.com', 'user:Ana@example.com']}
  refuses: {pair: ['principal://pool/subject/ana', 'principal://pool/subject/Ana']}

- id: google/members
  kind: set
  types: [google_*_iam_binding, google_*_iam_custom_role, google_*_iam_audit_config]
  paths: [members, permissions, audit_log_config, audit_log_config.exempted_members]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgiamresource/resource_iam_binding.go
  accepts: {type: google_project_iam_binding, pair: [[a, b], [b, a]]}
  refuses: {pair: [[a, b], [b, c]]}

- id: google/iam-guards
  kind: guard
  types:
    [google_*_iam_member, google_*_iam_binding, google_*_iam_policy, google_*_iam_custom_role,
     google_*_iam_audit_config]
  paths: [member, members, role, condition, policy_data, permissions, audit_log_config]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/google_project_iam.html.markdown
  accepts: {at: member, type: google_project_iam_binding, pair: [[a], [a, b]]}
  refuses: {type: google_project_iam_custom_role, at: title, pair: [a, b]}

- id: google/identity-guards
  kind: guard
  types:
    [google_iam_workload_identity_pool_provider, google_iam_workload_identity_pool, google_service_account,
     google_org_policy_policy, google_project_organization_policy, google_access_context_manager_service_perimeter,
     google_access_context_manager_access_level, google_cloud_identity_group_membership]
  paths:
    [attribute_condition, attribute_mapping, oidc, disabled, spec, status, basic, boolean_policy, list_policy, roles]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/iam_workload_identity_pool_provider.html.markdown
  accepts: {}
  refuses: {at: display_name}

- id: google/label-descriptors
  kind: set
  types: [google_logging_metric, google_monitoring_metric_descriptor]
  paths: [metric_descriptor.labels, labels]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/logging/resource_logging_metric.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/event-filters
  kind: set
  types: [google_eventarc_trigger, google_cloudfunctions2_function]
  paths: [matching_criteria, event_trigger.event_filters]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/eventarc/resource_eventarc_trigger.go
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

- id: google/project-number-in-path
  kind: reference
  types: google_*
  paths:
    ['**.network', '**.subnetwork', '**.subnet', '**.primary_subnet', '**.private_network', '**.authorized_network',
     '**.peered_network', '**.network_attachment', '**.kms_key', '**.kms_key_name', '**.ca_pool', '**.trust_config',
     '**.client_certificate', '**.client_tls_policy', '**.server_tls_policy', '**.dns_authorizations',
     '**.issuance_config', '**.certificates', '**.certificate_manager_certificates', '**.backup_vault',
     '**.backup_plan', '**.routine', '**.policy_tag', '**.dataset', '**.table', '**.topic',
     '**.admin_cluster_membership', '**.source_connection_profile', '**.destination_connection_profile',
     '**.discovered_workload', '**.discovered_service', '**.gcp_project', '**.forwarding_rules', '**.service',
     '**.resources', '**.source_snapshot', '**.source_volume', '**.target_resource', '**.notebook_runtime_template',
     '**.cluster_name', '**.worker_pool', '**.secret', '**.*_secret_version', '**.secret_version', '**.project_ids',
     '**.name', '**.*_name', '**.*_id', '**.*_ids', '**.*_project', '**.projects', '**.*_key', '**.*_link',
     '**.*_pool', '**.*_config', '**.*_template', '**.resource', parent, scope, instance, index, target, version]
  targets: google_project
  names: [project_id, number]
  within: (?<=^(?:(?:https:)?//[a-z]+\.googleapis\.com/(?:compute/\w+/)?)?projects/)[^/\s]+(?=/\S*$|$)
  advice: Write the path as the API returns it, which is mostly with the project's number.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/tpgresource/common_diff_suppress.go
  accepts:
    type: google_alloydb_cluster
    at: network_config.network
    pair: [projects/4815/global/networks/main, projects/shop/global/networks/main]
    state: [{type: google_project, values: {project_id: shop, number: '4815'}}]
  refuses: {pair: [projects/4815/global/networks/main, projects/media/global/networks/main]}

- id: google/project-number-read-back
  kind: invented
  types: google_*
  paths:
    ['**.network', '**.subnetwork', '**.subnet', '**.primary_subnet', '**.private_network', '**.authorized_network',
     '**.peered_network', '**.network_attachment', '**.kms_key', '**.kms_key_name', '**.ca_pool', '**.trust_config',
     '**.client_certificate', '**.client_tls_policy', '**.server_tls_policy', '**.dns_authorizations',
     '**.issuance_config', '**.certificates', '**.certificate_manager_certificates', '**.backup_vault',
     '**.backup_plan', '**.routine', '**.policy_tag', '**.dataset', '**.table', '**.topic',
     '**.admin_cluster_membership', '**.source_connection_profile', '**.destination_connection_profile',
     '**.discovered_workload', '**.discovered_service', '**.gcp_project', '**.forwarding_rules', '**.service',
     '**.resources', '**.source_snapshot', '**.source_volume', '**.target_resource', '**.notebook_runtime_template',
     '**.cluster_name', '**.worker_pool', '**.secret', '**.*_secret_version', '**.secret_version', '**.project_ids',
     parent, scope, instance, index, target, version]
  pattern: projects/\d+(?:/|$)
  within: (?<=^(?:(?:https:)?//[a-z]+\.googleapis\.com/(?:compute/\w+/)?)?projects/)[^/\s]+(?=/\S*$|$)
  note: The API returns the project's number in place of its id. The plan does not show that the two are one project.
  advice: Write the path with the project's number.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/tpgresource/common_diff_suppress.go
  accepts:
    type: google_alloydb_backup
    at: cluster_name
    pair: [projects/4815/locations/r/clusters/db, projects/shop/locations/r/clusters/db]
  refuses: {pair: [projects/4815/locations/r/clusters/db, projects/shop/locations/r/clusters/other]}

- id: google/more-links
  kind: spelling
  types:
    [google_compute_*, google_network_connectivity_*, google_network_services_*, google_network_security_*,
     google_composer_environment, google_dataproc_cluster, google_dataflow_*, google_cloudbuild_worker_pool]
  paths:
    ['**.target_service', '**.nat_subnets', '**.node_template', '**.interconnect', '**.storage_pool',
     '**.async_primary_disk', '**.primary_disk', '**.source_instant_snapshot', '**.workload_policy',
     '**.target_forwarding_rules', '**.forwarding_rules', '**.instance_group', '**.instance_group_manager',
     '**.network_endpoint_group', '**.backup_pool', '**.ip_collection', '**.peered_network',
     '**.cloud_composer_connection_subnetwork', '**.source_nat_active_ips', '**.source_nat_drain_ips',
     '**.server_tls_policy', '**.certificate_map', '**.certificate_manager_certificates', subnetwork.name,
     linked_vpc_network.uri, linked_vpn_tunnels.uris, linked_interconnect_attachments.uris, collector_ilb.url,
     network.url, mirrored_resources.*.url, test.service]
  as: self-link
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/tpgresource/self_link_helpers.go
  accepts:
    type: google_compute_service_attachment
    at: target_service
    pair: ['https://www.googleapis.com/compute/v1/projects/shop/regions/r/forwardingRules/a', projects/shop/regions/r/forwardingRules/a]
  refuses:
    pair: ['https://www.googleapis.com/compute/v1/projects/shop/regions/r/forwardingRules/a', projects/media/regions/r/forwardingRules/a]

- id: google/rule-ranges
  kind: spelling
  types:
    [google_compute_security_policy, google_compute_security_policy_rule, google_compute_firewall_policy_rule,
     google_compute_network_firewall_policy_rule, google_sql_database_instance,
     google_access_context_manager_access_level]
  paths:
    [rule.match.config.src_ip_ranges, match.config.src_ip_ranges, match.src_ip_ranges, match.dest_ip_ranges,
     settings.ip_configuration.authorized_networks.value, basic.conditions.ip_subnetworks]
  as: host-route
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_security_policy.html.markdown
  accepts: {at: settings.ip_configuration.authorized_networks.value, pair: [[192.0.2.1/32], [192.0.2.1]]}
  refuses: [[192.0.2.0/24], [192.0.2.0]]

- id: google/run-quantities
  kind: spelling
  types:
    [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_v2_worker_pool, google_cloud_run_service,
     google_cloudfunctions2_function]
  paths:
    ['**.resources.limits.*', '**.resources.requests.*', '**.empty_dir.size_limit', service_config.available_memory,
     service_config.available_cpu]
  as: quantity
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/cloud_run_v2_service.html.markdown
  accepts: {at: template.containers.resources.limits.memory, pair: [1024Mi, 1Gi]}
  refuses: {pair: [1Gi, 1G]}

- id: google/serverless-guards
  kind: guard
  types: [google_cloud_run_v2_service, google_cloudfunctions_function, google_cloudfunctions2_function]
  paths:
    [ingress, invoker_iam_disabled, template.service_account, ingress_settings, service_account_email,
     service_config.ingress_settings, service_config.service_account_email]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/cloud_run_v2_service.html.markdown
  accepts: {at: invoker_iam_disabled}
  refuses: {at: template.timeout}

- id: google/retry-without-limit
  kind: default
  types: [google_cloud_tasks_queue, google_cloud_scheduler_job]
  paths: retry_config.max_retry_duration
  value: 0s
  source: https://github.com/hashicorp/terraform-provider-google/pull/8078
  accepts: ['', 0s]
  refuses: ['', 60s]

- id: google/request-secrets
  kind: secret
  types: [google_cloud_scheduler_job, google_monitoring_uptime_check_config]
  paths:
    [http_target.headers.Authorization, http_target.headers.authorization, http_target.headers.*Key,
     http_target.headers.*key, http_target.headers.*Token, http_target.headers.*token, http_check.headers.Authorization,
     http_check.headers.authorization, http_check.headers.*Key, http_check.headers.*key, http_check.headers.*Token,
     http_check.headers.*token]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/cloud_scheduler_job.html.markdown
  accepts: {at: http_target.headers.Authorization, pair: [first-value, second-value]}
  refuses: {at: http_target.headers.Accept}

- id: google/workflow-account
  kind: rewrite
  types: [google_workflows_workflow, google_eventarc_trigger, google_composer_environment]
  paths: [service_account, config.node_config.service_account]
  pattern: ^projects/[^/]+/serviceAccounts/([^/]+@[^/]+)$
  to: $1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/workflows/resource_workflows_workflow.go
  accepts: [projects/shop/serviceAccounts/run@shop.iam.gserviceaccount.com, run@shop.iam.gserviceaccount.com]
  refuses: [projects/shop/serviceAccounts/run@shop.iam.gserviceaccount.com, run@media.iam.gserviceaccount.com]

- id: google/pod-range-by-size
  kind: rewrite
  types: [google_container_cluster, google_composer_environment]
  paths: [ip_allocation_policy.cluster_ipv4_cidr_block, config.node_config.ip_allocation_policy.cluster_ipv4_cidr_block]
  pattern: ^[\d.]+(/\d+)$
  to: $1
  when: [{path: ./cluster_ipv4_cidr_block, side: after, matches: ^/\d+$}]
  note: Given only a size, the service picks the range.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/tpgresource/common_diff_suppress.go
  accepts: [10.4.0.0/20, /20]
  refuses: [10.4.0.0/20, 10.8.0.0/20]

- id: google/service-range-by-size
  kind: rewrite
  types: [google_container_cluster, google_composer_environment]
  paths:
    [ip_allocation_policy.services_ipv4_cidr_block, config.node_config.ip_allocation_policy.services_ipv4_cidr_block]
  pattern: ^[\d.]+(/\d+)$
  to: $1
  when: [{path: ./services_ipv4_cidr_block, side: after, matches: ^/\d+$}]
  note: Given only a size, the service picks the range.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/tpgresource/common_diff_suppress.go
  accepts: [10.4.0.0/20, /20]
  refuses: [10.4.0.0/20, 10.8.0.0/20]

- id: google/more-enum-case
  kind: spelling
  types:
    [google_container_aws_cluster, google_container_aws_node_pool, google_bigquery_analytics_hub_listing,
     google_bigquery_analytics_hub_listing_subscription, google_container_registry]
  paths:
    [location, '**.volume_type', config.taints.effect, destination_dataset.location,
     destination_dataset.replica_locations]
  as: case
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/bigqueryanalyticshub/resource_bigquery_analytics_hub_listing_subscription.go
  accepts: [US, us]
  refuses: [US, eu]

- id: google/json-fields
  kind: spelling
  types:
    [google_firestore_document, google_data_catalog_entry, google_healthcare_hl7_v2_store,
     google_discovery_engine_schema, google_dataplex_aspect_type, google_dataplex_entry, google_vertex_ai_endpoint,
     google_scc_event_threat_detection_custom_module,
     google_scc_management_organization_event_threat_detection_custom_module]
  paths:
    [fields, schema, parser_config.schema, json_schema, metadata_template, aspects.aspect.data, traffic_split, config]
  as: json
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/firestore/resource_firestore_document.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":[1,2]}', '{"a":[2,1]}']
