# Settings and resources that protect an object or keep it private, beyond those that any provider names alike.

- id: google/public-access-prevention
  kind: setting
  types: google_storage_bucket
  paths: public_access_prevention
  safer: [inherited, enforced]
  risk: public-access
  when: [{path: public_access_prevention, side: before, is: [enforced]}]
  says: Public access is no longer blocked
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/storage_bucket.html.markdown
  accepts: [enforced, inherited]
  refuses: [inherited, enforced]

- id: google/ingress-setting
  kind: setting
  types:
    - google_cloud_run_v2_service
    - google_cloudfunctions_function
    - google_cloudfunctions2_function
    - google_app_engine_service_network_settings
  paths: [ingress, ingress_settings, service_config.ingress_settings, network_settings.ingress_traffic_allowed]
  safer: ['*_ALL', ['*_LOAD_BALANCER', '*_AND_GCLB', '*_AND_LB'], '*_INTERNAL_ONLY']
  risk: public-access
  says: It accepts traffic from more places
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/cloud_run_v2_service.html.markdown
  accepts: [INGRESS_TRAFFIC_INTERNAL_ONLY, INGRESS_TRAFFIC_ALL]
  refuses: [INGRESS_TRAFFIC_ALL, INGRESS_TRAFFIC_INTERNAL_ONLY]

- id: google/invoker-check
  kind: setting
  types: google_cloud_run_v2_service
  paths: invoker_iam_disabled
  safer: disabled
  risk: public-access
  says: Anyone can use it without signing in
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/cloud_run_v2_service.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: google/external-address
  kind: setting
  types: [google_compute_instance, google_compute_instance_template, google_compute_region_instance_template]
  paths: [network_interface.access_config, network_interface.ipv6_access_config]
  safer: absent
  risk: public-access
  says: It gets a public address
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_instance.html.markdown
  accepts: [[], [{}]]
  refuses: [[{}], []]

- id: google/database-address
  kind: setting
  types: google_sql_database_instance
  paths: settings.ip_configuration.ipv4_enabled
  safer: disabled
  risk: public-access
  says: It gets a public address
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/sql_database_instance.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: google/proxy
  kind: setting
  types: [google_compute_backend_service, google_compute_region_backend_service, google_cloud_run_v2_service]
  paths: [iap.enabled, iap_enabled]
  safer: enabled
  risk: public-access
  when: [{path: name, side: before, empty: false}]
  says: The identity-aware proxy is turned off
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_backend_service.html.markdown
  accepts: {given: {name: web}, pair: [true, false]}
  refuses: [false, true]

- id: google/deletion-policy
  kind: setting
  types: google_*
  paths: deletion_policy
  safer: [DELETE, [PREVENT, ABANDON]]
  when: [{path: deletion_policy, side: before, is: [PREVENT]}]
  says: Deletion protection is turned off
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/google_project.html.markdown
  accepts: [PREVENT, DELETE]
  refuses: [DELETE, PREVENT]

- id: google/database-tls
  kind: setting
  types: [google_sql_database_instance, google_alloydb_instance, google_redis_instance, google_redis_cluster]
  paths: [settings.ip_configuration.ssl_mode, client_connection_config.ssl_config.ssl_mode, transit_encryption_mode]
  safer:
    - [ALLOW_UNENCRYPTED_AND_ENCRYPTED, '*DISABLED']
    - [ENCRYPTED_ONLY, '*SERVER_AUTHENTICATION']
    - TRUSTED_CLIENT_CERTIFICATE_REQUIRED
  says: Less is asked of a connection than before
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/sql_database_instance.html.markdown
  accepts: [ENCRYPTED_ONLY, ALLOW_UNENCRYPTED_AND_ENCRYPTED]
  refuses: [ALLOW_UNENCRYPTED_AND_ENCRYPTED, ENCRYPTED_ONLY]

- id: google/standby
  kind: setting
  types: google_sql_database_instance
  paths: settings.availability_type
  safer: [ZONAL, REGIONAL]
  says: It no longer has a standby
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/sql_database_instance.html.markdown
  accepts: [REGIONAL, ZONAL]
  refuses: [ZONAL, REGIONAL]

- id: google/retention-policy
  kind: setting
  types: google_storage_bucket
  paths: retention_policy
  safer: present
  says: Objects can be deleted at any age
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/storage_bucket.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: google/uniform-access
  kind: setting
  types: google_storage_bucket
  paths: uniform_bucket_level_access
  safer: enabled
  says: Objects can be shared one by one, outside IAM
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/storage_bucket.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: google/log-types
  kind: setting
  types:
    - google_project_iam_audit_config
    - google_folder_iam_audit_config
    - google_organization_iam_audit_config
    - google_container_cluster
  paths: [audit_log_config.log_type, logging_config.enable_components]
  safer: more-members
  says: Less is logged
  source: https://cloud.google.com/logging/docs/audit/configure-data-access
  accepts: [DATA_READ, null]
  refuses: [null, DATA_READ]

- id: google/log-exemptions
  kind: setting
  types: [google_project_iam_audit_config, google_folder_iam_audit_config, google_organization_iam_audit_config]
  paths: audit_log_config.exempted_members
  safer: fewer-members
  says: Less is logged
  source: https://cloud.google.com/logging/docs/audit/configure-data-access
  accepts: [[a], [a, b]]
  refuses: [[a, b], [a]]

- id: google/sink-disabled
  kind: setting
  types: google_logging_*_sink
  paths: disabled
  safer: disabled
  says: Logs are no longer exported
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/logging_project_sink.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: google/rotation-period
  kind: setting
  types: google_kms_crypto_key
  paths: rotation_period
  safer: lower
  unset: 0
  unlimited: [0]
  says: The key is rotated less often
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/kms_crypto_key.html.markdown
  accepts: ['7776000s', null]
  refuses: [null, '7776000s']

- id: google/tls-profile
  kind: setting
  types: [google_compute_ssl_policy, google_compute_region_ssl_policy]
  paths: profile
  safer: [COMPATIBLE, MODERN, RESTRICTED]
  says: Weaker ciphers are accepted
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_ssl_policy.html.markdown
  accepts: [RESTRICTED, COMPATIBLE]
  refuses: [COMPATIBLE, RESTRICTED]

- id: google/attached-policy
  kind: setting
  types: [google_compute_backend_service, google_compute_target_https_proxy]
  paths: [security_policy, edge_security_policy, ssl_policy]
  safer: present
  says: The policy that protected it is taken off
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_backend_service.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: google/cluster-checks
  kind: setting
  types: google_container_cluster
  paths: [network_policy.enabled, binary_authorization.evaluation_mode, database_encryption.state]
  safer: [['false', DISABLED, DECRYPTED], ['true', PROJECT_SINGLETON_POLICY_ENFORCE, ENCRYPTED]]
  says: This protection is turned off
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/container_cluster.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: google/legacy-authorization
  kind: setting
  types: google_container_cluster
  paths: [enable_legacy_abac, master_auth.client_certificate_config.issue_client_certificate]
  safer: disabled
  says: An older way in, which RBAC does not govern, is turned on
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/container_cluster.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: google/constraint
  kind: setting
  types:
    - google_org_policy_policy
    - google_project_organization_policy
    - google_folder_organization_policy
    - google_organization_policy
  paths: [spec.rules.enforce, boolean_policy.enforced]
  safer: enabled
  says: The constraint is no longer enforced
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/org_policy_policy.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: google/binary-authorization
  kind: setting
  types: google_binary_authorization_policy
  paths: ['*_admission_rule*.evaluation_mode', '*_admission_rule*.enforcement_mode']
  safer: [[ALWAYS_ALLOW, DRYRUN_*], [REQUIRE_ATTESTATION, ENFORCED_*], ALWAYS_DENY]
  says: More images are allowed to run
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/binary_authorization_policy.html.markdown
  accepts: [REQUIRE_ATTESTATION, ALWAYS_ALLOW]
  refuses: [ALWAYS_ALLOW, REQUIRE_ATTESTATION]

- id: google/function-tls
  kind: setting
  types: google_cloudfunctions_function
  paths: https_trigger_security_level
  safer: [SECURE_OPTIONAL, SECURE_ALWAYS]
  says: Connections without TLS are accepted
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/cloudfunctions_function.html.markdown
  accepts: [SECURE_ALWAYS, SECURE_OPTIONAL]
  refuses: [SECURE_OPTIONAL, SECURE_ALWAYS]

- id: google/key-protection
  kind: setting
  types: google_kms_crypto_key
  paths: version_template.protection_level
  safer: [SOFTWARE, HSM]
  says: The key is no longer kept in hardware
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/kms_crypto_key.html.markdown
  accepts: [HSM, SOFTWARE]
  refuses: [SOFTWARE, HSM]

- id: google/login-settings
  kind: setting
  types: [google_compute_instance, google_compute_instance_template, google_compute_project_metadata]
  paths: [metadata.enable-oslogin, metadata.block-project-ssh-keys]
  safer: enabled
  says: More SSH keys can sign in
  source: https://cloud.google.com/compute/docs/metadata/predefined-metadata-keys
  accepts: [true, false]
  refuses: [false, true]

- id: google/run-ingress
  kind: setting
  types: google_cloud_run_service
  paths: 'metadata.annotations.run\.googleapis\.com/ingress'
  safer: [all, internal-and-cloud-load-balancing, internal]
  risk: public-access
  says: It can be reached from the internet
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/cloud_run_service.html.markdown
  accepts: [internal, all]
  refuses: [all, internal]

- id: google/client-authentication
  kind: setting
  types: [google_redis_cluster, google_memorystore_instance]
  paths: authorization_mode
  safer: ['*DISABLED', '*IAM_AUTH']
  says: Clients no longer have to sign in
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/redis_cluster.html.markdown
  accepts: [AUTH_MODE_IAM_AUTH, AUTH_MODE_DISABLED]
  refuses: [AUTH_MODE_DISABLED, AUTH_MODE_IAM_AUTH]

- id: google/node-metadata
  kind: setting
  types: [google_container_cluster, google_container_node_pool]
  paths: '**.workload_metadata_config.mode'
  safer: [GCE_METADATA, GKE_METADATA]
  says: Pods can read the node's credentials
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/container_cluster.html.markdown
  accepts: [GKE_METADATA, GCE_METADATA]
  refuses: [GCE_METADATA, GKE_METADATA]

- id: google/time-travel-window
  kind: setting
  types: google_bigquery_dataset
  paths: max_time_travel_hours
  safer: higher
  says: Data is kept for less time
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/bigquery_dataset.html.markdown
  accepts: [30, 7]
  refuses: [7, 30]

- id: google/load-balancer-scheme
  kind: setting
  types: [google_compute_forwarding_rule, google_compute_global_forwarding_rule]
  paths: load_balancing_scheme
  safer: [EXTERNAL*, INTERNAL*]
  risk: public-access
  says: It can be reached from the internet
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_forwarding_rule.html.markdown
  accepts: [INTERNAL, EXTERNAL]
  refuses: [EXTERNAL, INTERNAL]

- id: google/object-lifetime
  kind: setting
  types: google_bigquery_dataset
  paths: [default_table_expiration_ms, default_partition_expiration_ms]
  safer: higher
  unlimited: [0]
  says: Data is kept for less time
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/bigquery_dataset.html.markdown
  accepts: [30, 7]
  refuses: [7, 30]

- id: google/public-zone
  kind: setting
  types: google_dns_managed_zone
  paths: visibility
  safer: [public, private]
  risk: public-access
  when: [{path: visibility, side: before, empty: false}]
  says: Anyone can query it
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/dns_managed_zone.html.markdown
  accepts: {given: {dns_name: a.example.}, pair: [private, public]}
  refuses: [public, private]

- id: google/audit-deleted
  kind: protection
  types: [google_project_iam_audit_config, google_folder_iam_audit_config, google_organization_iam_audit_config]
  of: [project, folder, org_id, service]
  says: Logging is turned off
  source: https://cloud.google.com/logging/docs/audit/configure-data-access
  accepts: {given: {project: a}}
  refuses: {state: [{type: google_project_iam_audit_config, values: {project: a}}]}

- id: google/sink-deleted
  kind: protection
  types:
    - google_logging_project_sink
    - google_logging_folder_sink
    - google_logging_organization_sink
    - google_logging_billing_account_sink
  of: [project, folder, org_id, name]
  says: Logs are no longer exported
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/logging_project_sink.html.markdown
  accepts: {given: {project: a}}
  refuses: {state: [{type: google_logging_project_sink, values: {project: a}}]}

- id: google/lien-deleted
  kind: protection
  types: google_resource_manager_lien
  of: parent
  says: Deletion protection is turned off
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/resource_manager_lien.html.markdown
  accepts: {given: {parent: a}}
  refuses: {state: [{type: google_resource_manager_lien, values: {parent: a}}]}

- id: google/backup-deleted
  kind: protection
  types:
    - google_compute_disk_resource_policy_attachment
    - google_firestore_backup_schedule
    - google_spanner_backup_schedule
    - google_gke_backup_backup_plan
    - google_backup_dr_backup_plan_association
  of: [disk, database, cluster, resource]
  says: Scheduled backups stop
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_disk_resource_policy_attachment.html.markdown
  accepts: {given: {disk: a}}
  refuses: {state: [{type: google_compute_disk_resource_policy_attachment, values: {disk: a}}]}

- id: google/constraint-deleted
  kind: protection
  types:
    - google_org_policy_policy
    - google_project_organization_policy
    - google_folder_organization_policy
    - google_organization_policy
  of: [parent, name, project, folder, org_id, constraint]
  when: [{path: spec.rules.enforce, isNot: ['FALSE']}, {path: boolean_policy.enforced, isNot: [false]}]
  says: The constraint is no longer enforced
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/org_policy_policy.html.markdown
  accepts: {given: {parent: a}}
  refuses: {state: [{type: google_org_policy_policy, values: {parent: a}}]}

- id: google/perimeter-deleted
  kind: protection
  types:
    - google_access_context_manager_service_perimeter
    - google_compute_firewall_policy_association
    - google_compute_network_firewall_policy_association
  of: [name, attachment_target]
  risk: wider-access
  says: Traffic is no longer filtered
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/access_context_manager_service_perimeter.html.markdown
  accepts: {given: {name: a}}
  refuses: {state: [{type: google_access_context_manager_service_perimeter, values: {name: a}}]}

- id: google/sink-exclusions
  kind: setting
  types: google_logging_*_sink
  paths: exclusions.name
  safer: fewer-members
  says: Less is logged
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/logging_project_sink.html.markdown
  accepts: [null, audit]
  refuses: [audit, null]

- id: google/anonymous-bindings
  kind: setting
  types: google_container_cluster
  paths: rbac_binding_config.enable_insecure_binding_system_*
  safer: disabled
  says: Roles can be bound to callers who have not signed in
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/container_cluster.html.markdown
  accepts: [false, true]
  refuses: [true, false]
