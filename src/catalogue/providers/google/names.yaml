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

- id: google/router-by-name
  kind: rewrite
  types: [google_compute_vpn_tunnel, google_compute_interconnect_attachment]
  paths: router
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/regions/{region}/routers/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_vpn_tunnel.go
  accepts: {pair: [projects/shop/regions/r/routers/main, main], given: {project: shop, region: r}}
  refuses: {pair: [projects/media/regions/r/routers/main, main]}

- id: google/nat-address-by-name
  kind: rewrite
  types: google_compute_router_nat
  paths: [nat_ips, drain_nat_ips]
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/regions/{region}/addresses/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_router_nat.go
  accepts: {pair: [projects/shop/regions/r/addresses/main, main], given: {project: shop, region: r}}
  refuses: {pair: [projects/media/regions/r/addresses/main, main]}

- id: google/nat-subnetwork-by-name
  kind: rewrite
  types: google_compute_router_nat
  paths: subnetwork.name
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/regions/{region}/subnetworks/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_router_nat.go
  accepts: {pair: [projects/shop/regions/r/subnetworks/main, main], given: {project: shop, region: r}}
  refuses: {pair: [projects/media/regions/r/subnetworks/main, main]}

- id: google/ssl-policy-by-name
  kind: rewrite
  types: [google_compute_target_https_proxy, google_compute_target_ssl_proxy]
  paths: ssl_policy
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/global/sslPolicies/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_target_https_proxy.go
  accepts: {pair: [projects/shop/global/sslPolicies/main, main], given: {project: shop}}
  refuses: {pair: [projects/media/global/sslPolicies/main, main]}

- id: google/regional-url-map-by-name
  kind: rewrite
  types: [google_compute_region_target_http_proxy, google_compute_region_target_https_proxy]
  paths: url_map
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/regions/{region}/urlMaps/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_region_target_https_proxy.go
  accepts: {pair: [projects/shop/regions/r/urlMaps/main, main], given: {project: shop, region: r}}
  refuses: {pair: [projects/media/regions/r/urlMaps/main, main]}

- id: google/autoscaled-group-by-name
  kind: rewrite
  types: google_compute_autoscaler
  paths: target
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/zones/{zone}/instanceGroupManagers/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_autoscaler.go
  accepts: {pair: [projects/shop/zones/z/instanceGroupManagers/main, main], given: {project: shop, zone: z}}
  refuses: {pair: [projects/media/zones/z/instanceGroupManagers/main, main]}

- id: google/pool-instance
  kind: rewrite
  types: google_compute_target_pool
  paths: instances
  pattern: ^([-a-z0-9]+)/([-a-z0-9]+)$
  to: projects/{project}/zones/$1/instances/$2
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_target_pool.go
  accepts:
    pair: [[z/web], ['https://www.googleapis.com/compute/v1/projects/shop/zones/z/instances/web']]
    given: {project: shop}
  refuses: {pair: [[z/web], ['https://www.googleapis.com/compute/v1/projects/shop/zones/y/instances/web']]}

- id: google/failover-replica
  kind: rewrite
  types: google_sql_database_instance
  paths: [replication_cluster.failover_dr_replica_name, master_instance_name]
  pattern: ^([^:]+)$
  to: '{project}:$1'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/sql/resource_sql_database_instance.go
  accepts: {pair: ['shop:dr', dr], given: {project: shop}}
  refuses: {pair: ['media:dr', dr]}

- id: google/stream-dataset
  kind: rewrite
  types: google_datastream_stream
  paths: destination_config.bigquery_destination_config.single_target_dataset.dataset_id
  pattern: ^projects/([^/]+)/datasets/([^/]+)$
  to: $1:$2
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/datastream/resource_datastream_stream.go
  accepts: ['shop:raw', projects/shop/datasets/raw]
  refuses: ['media:raw', projects/shop/datasets/raw]

- id: google/fleet-cluster
  kind: rewrite
  types: google_gke_hub_membership
  paths: endpoint.gke_cluster.resource_link
  pattern: ^//container\.googleapis\.com/
  to: ''
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/gkehub/resource_gke_hub_membership.go
  accepts: [//container.googleapis.com/projects/p/locations/r/clusters/a, projects/p/locations/r/clusters/a]
  refuses: [//container.googleapis.com/projects/p/locations/r/clusters/a, projects/p/locations/r/clusters/b]

- id: google/composer-bucket
  kind: rewrite
  types: google_composer_environment
  paths: storage_config.bucket
  pattern: ^gs://
  to: ''
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/composer/resource_composer_environment.go
  accepts: [dags, 'gs://dags']
  refuses: [dags, 'gs://logs']

- id: google/dataproc-policy-location
  kind: rewrite
  types: google_dataproc_cluster
  paths: cluster_config.autoscaling_config.policy_uri
  pattern: ^(projects/[^/]+)/locations/
  to: $1/regions/
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dataproc/resource_dataproc_cluster.go
  accepts: [projects/p/regions/r/autoscalingPolicies/a, projects/p/locations/r/autoscalingPolicies/a]
  refuses: [projects/p/regions/r/autoscalingPolicies/a, projects/p/locations/s/autoscalingPolicies/a]

- id: google/dataflow-regional-template
  kind: rewrite
  types: google_dataflow_job
  paths: template_gcs_path
  pattern: ^gs://dataflow-templates-[a-z]+-[a-z]+\d+/
  to: gs://dataflow-templates/
  when: [{path: template_gcs_path, side: after, matches: '^gs://dataflow-templates/'}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dataflow/resource_dataflow_job.go
  accepts: ['gs://dataflow-templates-us-central1/latest/Word_Count', 'gs://dataflow-templates/latest/Word_Count']
  refuses: ['gs://ours-us-central1/latest/Word_Count', 'gs://ours/latest/Word_Count']

- id: google/profile-group-slashes
  kind: rewrite
  types: google_compute_network_firewall_policy_rule
  paths: security_profile_group
  pattern: ^//
  to: /
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_network_firewall_policy_rule.go
  accepts: [/networksecurity.googleapis.com/g/a, //networksecurity.googleapis.com/g/a]
  refuses: [/networksecurity.googleapis.com/g/a, //networksecurity.googleapis.com/g/b]

- id: google/firewall-policy-id
  kind: rewrite
  types: [google_compute_firewall_policy_rule, google_compute_firewall_policy_association]
  paths: firewall_policy
  pattern: ^locations/global/firewallPolicies/
  to: ''
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_firewall_policy_rule.go
  accepts: ['123', locations/global/firewallPolicies/123]
  refuses: ['123', locations/global/firewallPolicies/456]

- id: google/bigtable-instance-by-name
  kind: rewrite
  types:
    [google_bigtable_table, google_bigtable_gc_policy, google_bigtable_app_profile, google_bigtable_authorized_view]
  paths: [instance_name, instance]
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/instances/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/bigtable/resource_bigtable_table.go
  accepts: {pair: [projects/shop/instances/main, main], given: {project: shop}}
  refuses: {pair: [projects/media/instances/main, main]}

- id: google/constraint-prefix
  kind: rewrite
  types: [google_organization_policy, google_folder_organization_policy, google_project_organization_policy]
  paths: constraint
  pattern: ^constraints/
  to: ''
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/resourcemanager/resource_google_organization_policy.go
  accepts: [constraints/compute.requireOsLogin, compute.requireOsLogin]
  refuses: [constraints/compute.requireOsLogin, compute.requireShieldedVm]

- id: google/metrics-scope-prefix
  kind: rewrite
  types: google_monitoring_monitored_project
  paths: metrics_scope
  pattern: ^locations/global/metricsScopes/
  to: ''
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/monitoring/resource_monitoring_monitored_project.go
  accepts: [shop, locations/global/metricsScopes/shop]
  refuses: [shop, locations/global/metricsScopes/media]

- id: google/more-key-versions
  kind: rewrite
  types: google_storage_bucket_object
  paths: kms_key_name
  pattern: /cryptoKeyVersions/\d+$
  to: ''
  when: [{path: kms_key_name, side: after, matches: '/cryptoKeys/[^/]+$'}]
  note: The API appends the version of the key that it used.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/storage/resource_storage_bucket_object.go
  accepts: [k/cryptoKeys/a/cryptoKeyVersions/1, k/cryptoKeys/a]
  refuses: [k/cryptoKeys/a/cryptoKeyVersions/1, k/cryptoKeys/b]

- id: google/workbench-key-versions
  kind: rewrite
  types: google_workbench_instance
  paths: [gce_setup.boot_disk.kms_key, gce_setup.data_disks.kms_key]
  pattern: /cryptoKeyVersions/\d+$
  to: ''
  when: [{path: ./kms_key, side: after, matches: '/cryptoKeys/[^/]+$'}]
  note: The API appends the version of the key that it used.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/workbench/resource_workbench_instance.go
  accepts: [k/cryptoKeys/a/cryptoKeyVersions/1, k/cryptoKeys/a]
  refuses: [k/cryptoKeys/a, k/cryptoKeys/a/cryptoKeyVersions/1]
