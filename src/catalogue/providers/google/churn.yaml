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

- id: google/group-size
  kind: churn
  types: [google_compute_instance_group, google_compute_network_endpoint_group]
  paths: size
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_instance_group.html.markdown
  accepts: [1, 2]
  refuses: {at: zone}

- id: google/gke-churn
  kind: churn
  types: [google_container_cluster, google_container_node_pool]
  paths:
    [master_version, instance_group_urls, managed_instance_group_urls, node_pool.instance_group_urls,
     node_pool.managed_instance_group_urls, maintenance_policy.disruption_budget.last_disruption_time,
     maintenance_policy.disruption_budget.last_minor_version_disruption_time,
     cluster_autoscaling.auto_provisioning_defaults.management.upgrade_options]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown
  accepts: {}
  refuses: {at: release_channel.channel}

- id: google/gke-autoscaled
  kind: churn
  types: google_container_node_pool
  paths: node_count
  when: [{path: autoscaling, empty: false}, {path: node_count, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_node_pool.html.markdown
  accepts: {pair: [2, 5], given: {autoscaling: [{max_node_count: 9}]}}
  refuses: {given: {autoscaling: []}}

- id: google/gke-auto-upgraded
  kind: churn
  types: google_container_node_pool
  paths: version
  when: [{path: management.auto_upgrade, is: [true]}, {path: version, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_node_pool.html.markdown
  accepts: {pair: [1.30.1-gke.1, 1.30.2-gke.1], given: {management: [{auto_upgrade: true}]}}
  refuses: {given: {management: [{auto_upgrade: false}]}}

- id: google/gke-node-version
  kind: churn
  types: google_container_cluster
  paths: node_version
  when: [{path: node_version, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown
  accepts: [1.30.1-gke.1, 1.30.2-gke.1]
  refuses: {at: min_master_version}

- id: google/gke-autopilot-pools
  kind: churn
  types: google_container_cluster
  paths: [node_pool, node_config]
  when: [{path: enable_autopilot, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown
  accepts: {pair: [[], [{name: pool-1}]], given: {enable_autopilot: true}}
  refuses: {given: {enable_autopilot: false}}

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

- id: google/sql-churn
  kind: churn
  types: google_sql_database_instance
  paths: [settings.version, available_maintenance_versions, server_ca_cert]
  source: https://github.com/hashicorp/terraform-provider-google/issues/17809
  accepts: [3, 4]
  refuses: {at: settings.tier}

- id: google/sql-maintained
  kind: churn
  types: google_sql_database_instance
  paths: maintenance_version
  when: [{path: maintenance_version, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_database_instance.html.markdown
  accepts: {}
  refuses: {at: database_version}

- id: google/sql-disk-grown
  kind: churn
  types: google_sql_database_instance
  paths: settings.disk_size
  when: [{path: settings.disk_autoresize, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_database_instance.html.markdown
  accepts: {pair: [10, 15], given: {settings: [{disk_autoresize: true}]}}
  refuses: {given: {settings: [{disk_autoresize: false}]}}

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

- id: google/image-family
  kind: churn
  types: google_compute_instance
  paths: boot_disk.initialize_params.image
  when: [{path: ./image, side: after, matches: '^(?!.*/images/(?!family/))'}]
  note: A short name may be a family, and the state holds the image that it stood for when the disk was made.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_instance.html.markdown
  accepts: {pair: [debian-cloud/debian-12, projects/debian-cloud/global/images/debian-12-bookworm-v20260101]}
  refuses: {pair: [projects/shop/global/images/web-1, projects/shop/global/images/web-2]}
