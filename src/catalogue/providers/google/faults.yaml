# Drift that is never read back
- id: google/billing-removed
  kind: blind-spot
  types: google_project
  paths: billing_account
  versions: '>=4.0.0'
  note: When billing is switched off outside Terraform, the provider keeps the old account in the state.
  source: https://github.com/hashicorp/terraform-provider-google/issues/23695
  accepts: [012345-6789AB-CDEF01, '']
  refuses: {at: name}

- id: google/gc-rules-unread
  kind: blind-spot
  types: google_bigtable_gc_policy
  paths: gc_rules
  versions: <4.38.0
  fixedIn: 4.38.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/12568
  accepts: {pair: ['{"rules":[{"max_version":1}]}', ''], version: 4.37.0}
  refuses: {version: 4.38.0}

- id: google/gc-limits-unread
  kind: blind-spot
  types: google_bigtable_gc_policy
  paths: [max_age, max_version]
  versions: '>=4.0.0'
  note: The provider reads back only `gc_rules`.
  advice: Write the policy as `gc_rules`.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigtable/resource_bigtable_gc_policy.go
  accepts: [[{duration: 168h}], []]
  refuses: {at: gc_rules, version: 5.0.0}

- id: google/spanner-ddl-unread
  kind: blind-spot
  types: google_spanner_database
  paths: ddl
  versions: '>=4.0.0'
  note: The provider never compares these statements with the database's schema.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/spanner/resource_spanner_database.go
  accepts: [[CREATE TABLE a], []]
  refuses: {at: name}

- id: google/build-variables-unread
  kind: blind-spot
  types: google_cloudfunctions_function
  paths: build_environment_variables
  versions: '>=4.0.0'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/cloudfunctions/resource_cloudfunctions_function.go
  accepts: [{MODE: live}, {}]
  refuses: {at: environment_variables}

- id: google/sql-roles-unread
  kind: blind-spot
  types: google_sql_user
  paths: database_roles
  versions: '>=7.18.0'
  note: Roles granted or revoked outside Terraform are not read back.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/sql/resource_sql_user.go
  accepts: [[reader], []]
  refuses: {at: type}

# Differences that the provider hides
- id: google/armor-rule-edits-hidden
  kind: suppressed
  types: google_compute_security_policy
  paths: rule
  versions: '>=7.37.0 <7.42.0'
  fixedIn: 7.42.0
  note: >-
    This provider tells rules apart by `priority` and `action` alone, and can miss a change to what a rule matches.
  advice: Upgrade the google provider to 7.42.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/28420
  accepts: [[{priority: 1, preview: true}], [{priority: 1, preview: false}]]
  refuses: {version: 7.42.0}

- id: google/noncurrent-days-hidden
  kind: suppressed
  types: google_storage_bucket
  paths: lifecycle_rule.condition.days_since_noncurrent_time
  versions: <3.84.0
  fixedIn: 3.84.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/10024
  accepts: {pair: [7, 30], version: 3.83.0}
  refuses: {version: 3.84.0}

- id: google/custom-days-hidden
  kind: suppressed
  types: google_storage_bucket
  paths: lifecycle_rule.condition.days_since_custom_time
  versions: <4.6.0
  fixedIn: 4.6.0
  source: https://github.com/hashicorp/terraform-provider-google/issues/10723
  accepts: [7, 30]
  refuses: {version: 4.6.0}

- id: google/lifecycle-dates-hidden
  kind: suppressed
  types: google_storage_bucket
  paths: [lifecycle_rule.condition.custom_time_before, lifecycle_rule.condition.noncurrent_time_before]
  versions: <5.30.0
  fixedIn: 5.30.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/18127
  accepts: ['2024-01-01', '2025-01-01']
  refuses: {version: 5.30.0}

- id: google/accelerator-removal-hidden
  kind: suppressed
  types: google_compute_instance
  paths: guest_accelerator.count
  versions: <7.9.0
  fixedIn: 7.9.0
  note: This provider plans nothing when the count goes to 0, and the accelerator stays.
  source: https://github.com/hashicorp/terraform-provider-google/pull/24762
  accepts: {pair: [1, 0], version: 7.8.0}
  refuses: {version: 7.9.0}

- id: google/run-max-scale-hidden
  kind: suppressed
  types: google_cloud_run_service
  paths: template.metadata.annotations.autoscaling\.knative\.dev/maxScale
  when: [{path: ./autoscaling\.knative\.dev/maxScale, side: before, isNot: ['100', '1000']}]
  versions: '>=4.36.0'
  note: Taking this annotation out of the configuration plans nothing, and the old limit stays.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/cloudrun/resource_cloud_run_service.go
  accepts: ['5', '50']
  refuses: {at: template.spec.timeout_seconds}

# Values that are lost or changed on read
- id: google/apigee-key-expiry-lost
  kind: lost
  types: google_apigee_developer_app
  paths: key_expires_in
  versions: '>=7.7.0 <7.37.0'
  fixedIn: 7.37.0
  advice: Upgrade the google provider to 7.37.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/issues/27071
  accepts: ['', '86400000']
  refuses: {version: 7.37.0}

- id: google/workstation-source-lost
  kind: lost
  types: google_workstations_workstation
  paths: source_workstation
  versions: <7.11.0
  fixedIn: 7.11.0
  advice: Upgrade the provider to 7.11.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/24941
  accepts: {pair: ['', base], version: 7.10.0}
  refuses: {version: 7.11.0}

- id: google/bigtable-condition-lost
  kind: lost
  types:
    [google_bigtable_instance_iam_member, google_bigtable_instance_iam_binding, google_bigtable_table_iam_member,
     google_bigtable_table_iam_binding]
  paths: condition
  versions: '>=4.0.0 <6.7.0'
  fixedIn: 6.7.0
  note: This provider reads the policy without its conditions.
  advice: Upgrade the google provider to 6.7.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/19725
  accepts: [[], [{title: office-hours}]]
  refuses: {version: 6.7.0}

- id: google/force-override-lost
  kind: lost
  types: google_cloud_run_domain_mapping
  paths: spec.force_override
  versions: '>=3.0.0 <3.52.0'
  fixedIn: 3.52.0
  note: The API never returns this switch.
  source: https://github.com/hashicorp/terraform-provider-google/issues/7973
  accepts: [null, true]
  refuses: {version: 3.52.0}

- id: google/filestore-range-resolved
  kind: invented
  types: google_filestore_instance
  paths: networks.reserved_ip_range
  pattern: &cidr ^[\d.]+/\d+$
  when: [{path: ./reserved_ip_range, side: after, matches: '^[a-z]'}]
  versions: '>=4.0.0 <4.81.0'
  fixedIn: 4.81.0
  note: Given the name of an allocated range, the API returns the block that it took from it.
  advice: Upgrade the google provider to 4.81.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/15614
  accepts: [10.1.0.0/29, services]
  refuses: [10.1.0.0/29, 10.2.0.0/29]

- id: google/redis-range-resolved
  kind: invented
  types: google_redis_instance
  paths: reserved_ip_range
  pattern: *cidr
  when: [{path: reserved_ip_range, side: after, matches: '^[a-z]'}]
  versions: '>=4.0.0 <4.58.0'
  fixedIn: 4.58.0
  note: Given the name of an allocated range, the API returns the block that it took from it.
  advice: Upgrade the google provider to 4.58.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/13958
  accepts: [10.1.0.0/29, services]
  refuses: [10.1.0.0/29, 10.2.0.0/29]

- id: google/endpoint-address-resolved
  kind: invented
  types: google_network_connectivity_regional_endpoint
  paths: address
  pattern: ^[\d.]+$
  when: [{path: address, side: after, matches: /addresses/}]
  versions: '>=5.29.0 <7.38.0'
  fixedIn: 7.38.0
  note: Given the link of an address, the API returns its number.
  advice: Upgrade the google provider to 7.38.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/27923
  accepts: [10.0.0.5, projects/shop/regions/r/addresses/api]
  refuses: [10.0.0.5, 10.0.0.6]

- id: google/gpu-driver-invented
  kind: invented
  types: google_container_node_pool
  paths: node_config.guest_accelerator.gpu_driver_installation_config
  when: [{path: ./gpu_driver_installation_config, side: after, empty: true}]
  versions: '>=4.75.0 <5.40.0'
  fixedIn: 5.40.0
  note: From 1.30, GKE picks a GPU driver for a pool that asks for none.
  advice: Upgrade the google provider to 5.40.0 or later, or write the block.
  source: https://github.com/hashicorp/terraform-provider-google/pull/18835
  accepts: [[{gpu_driver_version: DEFAULT}], []]
  refuses: {version: 5.40.0}

- id: google/connector-network-invented
  kind: invented
  types: google_vpc_access_connector
  paths: network
  when: [{path: network, side: after, empty: true}, {path: subnet, empty: false}]
  versions: '>=3.0.0 <4.18.0'
  fixedIn: 4.18.0
  note: The API fills in the network of the connector's subnet.
  source: https://github.com/hashicorp/terraform-provider-google/pull/11469
  accepts: {pair: [main, ''], given: {subnet: [{name: apps}]}}
  refuses: {version: 4.18.0}

- id: google/boot-disk-policy-invented
  kind: invented
  types: google_compute_instance
  paths: boot_disk.initialize_params.resource_policies
  when: [{path: ./resource_policies, side: after, empty: true}]
  versions: '>=6.3.0 <6.6.0'
  fixedIn: 6.6.0
  note: The provider reads a policy that was attached to the disk afterwards as one that the instance was made with.
  advice: Upgrade the google provider to 6.6.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/19692
  accepts: [[nightly], []]
  refuses: {version: 6.6.0}

# Panics. A crash fails every call in flight with one error, so each is known by a frame of its stack trace.
- id: google/shared-vpc-crash
  kind: crash
  types: google_compute_shared_vpc_service_project
  error: resourceComputeSharedVpcServiceProjectRead
  versions: '>=7.34.0 <7.45.0'
  fixedIn: 7.45.0
  note: This provider is known to panic when the project was detached from its host outside Terraform.
  advice: Upgrade the google provider to 7.45.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/28750
  accepts: {error: resourceComputeSharedVpcServiceProjectRead}
  refuses: {version: 7.45.0}

- id: google/dataset-condition-crash
  kind: crash
  types: google_bigquery_dataset_iam_member
  error: accessToPolicyForIamMember
  versions: '>=7.9.0 <7.44.0'
  fixedIn: 7.44.0
  note: This provider is known to panic on an access entry whose condition has no expression.
  advice: Upgrade the google provider to 7.44.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/28617
  accepts: {error: accessToPolicyForIamMember}
  refuses: {version: 7.44.0}

- id: google/empty-metadata-crash
  kind: crash
  types: [google_compute_project_metadata, google_compute_project_metadata_item]
  error: '[Ff]lattenMetadata'
  versions: '>=4.0.0 <7.39.0'
  fixedIn: 7.39.0
  note: This provider is known to panic on a metadata key that has no value.
  advice: Upgrade the google provider to 7.39.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/28008
  accepts: {error: FlattenMetadata}
  refuses: {version: 7.39.0}

- id: google/armor-options-crash
  kind: crash
  types: google_compute_security_policy
  error: flattenMatchExprOptions
  versions: '>=5.35.0 <6.49.3 || >=7.0.0 <7.3.0'
  fixedIn: 7.3.0
  note: >-
    This provider is known to panic when the API returns empty `expr_options` for a rule. Release 6.49.3 has the fix
    too.
  advice: Upgrade the google provider to 7.3.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/24353
  accepts: {error: flattenMatchExprOptions}
  refuses: {version: 7.3.0}

- id: google/bucket-retention-crash
  kind: crash
  types: google_storage_bucket
  error: ResourceStorageBucketStateUpgradeV3
  versions: '>=7.0.0 <7.0.1'
  fixedIn: 7.0.1
  note: This release is known to panic as it upgrades the state of a bucket with a retention policy.
  advice: Upgrade the google provider to 7.0.1 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/24186
  accepts: {error: ResourceStorageBucketStateUpgradeV3}
  refuses: {version: 7.0.1}

- id: google/secret-payload-crash
  kind: crash
  types: google_secret_manager_secret_version
  error: resourceSecretManagerSecretVersionRead
  versions: '>=4.0.0 <7.3.0'
  fixedIn: 7.3.0
  note: This provider is known to panic when its request for the version's data gets no answer.
  advice: Upgrade the google provider to 7.3.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/24326
  accepts: {error: resourceSecretManagerSecretVersionRead}
  refuses: {version: 7.3.0}

- id: google/dashboard-list-crash
  kind: crash
  types: google_monitoring_dashboard
  error: removeComputedKeys
  versions: '>=5.0.0 <5.11.0'
  fixedIn: 5.11.0
  note: This provider is known to panic when a list in the dashboard gets shorter.
  advice: Upgrade the google provider to 5.11.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/16792
  accepts: {error: removeComputedKeys}
  refuses: {version: 5.11.0}

- id: google/bucket-age-crash
  kind: crash
  types: google_storage_bucket
  error: flattenBucketLifecycle
  versions: '>=4.42.0 <4.42.1'
  fixedIn: 4.42.1
  note: This release is known to panic on a lifecycle rule without `age`.
  advice: Upgrade the google provider to 4.42.1 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/12922
  accepts: {error: flattenBucketLifecycle}
  refuses: {version: 4.42.1}

- id: google/pool-management-crash
  kind: crash
  types: [google_container_node_pool, google_container_cluster]
  error: flattenNodePool\(
  versions: '>=4.0.0 <6.9.0'
  fixedIn: 6.9.0
  note: This provider is known to panic when the API returns a pool without `management`.
  advice: Upgrade the google provider to 6.9.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/19922
  accepts: {error: flattenNodePool(0x1)}
  refuses: {version: 6.9.0}

- id: google/dataflow-read-crash
  kind: crash
  types: google_dataflow_job
  error: resourceDataflowJobRead
  versions: '>=4.0.0 <5.18.0'
  fixedIn: 5.18.0
  note: This provider is known to panic when the API returns a job without its environment.
  advice: Upgrade the google provider to 5.18.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/17344
  accepts: {error: resourceDataflowJobRead}
  refuses: {version: 5.18.0}

- id: google/cleanup-policy-crash
  kind: crash
  types: google_artifact_registry_repository
  error: mapHashID
  versions: '>=6.17.0 <6.28.0'
  fixedIn: 6.28.0
  note: This provider is known to panic on a cleanup policy whose `id` it cannot read.
  advice: Upgrade the google provider to 6.28.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/22100
  accepts: {error: mapHashID}
  refuses: {version: 6.28.0}

- id: google/notebook-disk-type-lost
  kind: lost
  types: google_notebooks_instance
  paths: data_disk_type
  versions: '>=3.51.0 <4.37.0'
  fixedIn: 4.37.0
  note: The Notebooks API does not return the data disk's type.
  source: https://github.com/hashicorp/terraform-provider-google/issues/8485
  accepts: ['', PD_SSD]
  refuses: [PD_STANDARD, PD_SSD]
