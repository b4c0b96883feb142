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
  pattern: &name ^(?:global/\w+/)?([a-z][-a-z0-9]*)$
  to: projects/{project}/global/networks/$1
  note: A bare name is looked up in the resource's own project.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgresource/field_helpers.go
  accepts: {pair: [*main, main], given: &shop {project: shop, region: europe-west1}}
  refuses: {given: {project: media}}

- id: google/subnetwork-by-name
  kind: rewrite
  types:
    [google_compute_address, google_compute_forwarding_rule, google_compute_region_network_endpoint_group,
     google_compute_router_interface]
  paths: subnetwork
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/regions/{region}/subnetworks/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgresource/field_helpers.go
  accepts: {pair: [projects/shop/regions/europe-west1/subnetworks/apps, apps], given: *shop}
  refuses: {pair: [projects/media/regions/europe-west1/subnetworks/apps, apps]}

- id: google/url-map-by-name
  kind: rewrite
  types: [google_compute_target_https_proxy, google_compute_target_http_proxy]
  paths: url_map
  pattern: *name
  to: projects/{project}/global/urlMaps/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_target_https_proxy.go
  accepts: {pair: [projects/shop/global/urlMaps/web, web], given: *shop}
  refuses: {pair: [projects/shop/global/urlMaps/web, api]}

- id: google/certificate-by-name
  kind: rewrite
  types: [google_compute_target_https_proxy, google_compute_target_ssl_proxy]
  paths: ssl_certificates
  pattern: *name
  to: projects/{project}/global/sslCertificates/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_target_https_proxy.go
  accepts: {pair: [[projects/shop/global/sslCertificates/web], [web]], given: *shop}
  refuses: {pair: [[projects/media/global/sslCertificates/web], [web]]}

- id: google/security-policy-by-name
  kind: rewrite
  types: [google_compute_backend_service, google_compute_backend_bucket]
  paths: [security_policy, edge_security_policy]
  pattern: *name
  to: projects/{project}/global/securityPolicies/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_backend_service.go
  accepts: {pair: [projects/shop/global/securityPolicies/edge, edge], given: *shop}
  refuses: {pair: [projects/shop/global/securityPolicies/edge, open]}

- id: google/topic-by-name
  kind: rewrite
  types: google_pubsub_subscription
  paths: topic
  pattern: ^([A-Za-z][^/]*)$
  to: projects/{project}/topics/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/pubsub/resource_pubsub_subscription.go
  accepts: {pair: [projects/shop/topics/orders, orders], given: *shop}
  refuses: {pair: [projects/media/topics/orders, orders]}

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

- id: google/project-prefix
  kind: rewrite
  types:
    [google_project_service, google_project_iam_member, google_project_iam_binding, google_project_iam_policy,
     google_project_iam_audit_config]
  paths: project
  pattern: ^projects/([^/]+)$
  to: $1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/resourcemanager/iam_project.go
  accepts: [shop, projects/shop]
  refuses: [shop, projects/media]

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

- id: google/unspecified-devices
  kind: verbatim
  types: google_access_context_manager_access_level*
  paths: ['**.allowed_encryption_statuses', '**.allowed_device_management_levels']
  note: Here an `_UNSPECIFIED` member admits the devices whose status is not known.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/access_context_manager_access_level.html.markdown
  accepts:
    type: google_access_context_manager_access_level
    at: basic.conditions.device_policy.allowed_encryption_statuses
    pair: [[ENCRYPTED], [ENCRYPTED, ENCRYPTION_UNSPECIFIED]]
  refuses: {at: basic.conditions.device_policy.os_constraints.os_type, pair: ['', OS_UNSPECIFIED]}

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

- id: google/project-lookup
  kind: lookup
  types: google_project
  by: [project_id]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/d/project.html.markdown
  accepts: {}
  refuses: {type: google_projects}

- id: google/service-account-lookup
  kind: lookup
  types: google_service_account
  by: [account_id]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/d/service_account.html.markdown
  accepts: {}
  refuses: {type: google_service_account_access_token}

- id: google/service-agent-lookup
  kind: lookup
  types:
    [google_storage_project_service_account, google_bigquery_default_service_account,
     google_compute_default_service_account]
  by: [project]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/d/storage_project_service_account.html.markdown
  accepts: {}
  refuses: {type: google_client_config}
