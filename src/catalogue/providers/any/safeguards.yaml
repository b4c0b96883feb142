# What a field's name says of who can reach an object and of its safeguards, in any provider. The first entry that
# matches a field decides.

- id: any/public-flag
  kind: setting
  types: '*'
  paths:
    - '**.publicly_accessible'
    - '**.public'
    - '**.is_public'
    - '**.is_publicly_accessible'
    - '**.public_access'
    - '**.public_access_enabled'
    - '**.*public_ip_access_enabled'
    - '**.*enable_public_access'
    - '**.allow_public_access'
    - '**.public_network_access'
    - '**.public_network*_enabled'
    - '**.public_*endpoint_enabled'
    - '**.enable_public_endpoint'
    - '**.public_connectivity'
    - '**.ssh_public_access_enabled'
    - '**.enable_public_network_access'
    - '**.enable_public_network'
    - '**.public_endpoint'
    - '**.internet_access_enabled'
    - '**.external_access_enabled'
    - '**.publicly_available'
    - '**.is_public_access_enabled'
    - '**.allow_blob_public_access'
    - '**.is_public_endpoint_enabled'
    - '**.is_internet_access_allowed'
    - '**.public_dashboard'
    - '**.allow_external_traffic'
    - '**.public_read'
    - '**.public_read_access'
    - '**.internet_accessible'
    - '**.log_stream_public_endpoint_enabled'
  safer: disabled
  risk: public-access
  says: It is made public
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/db_instance.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: any/public-address
  kind: setting
  types: '*'
  paths:
    - '**.associate_public_ip_address'
    - '**.assign_public_ip'
    - '**.map_public_ip_on_launch'
    - '**.enable_public_ip'
    - '**.enable_public_ips'
    - '**.*public_ip_enabled'
    - '**.create_public_ip'
    - '**.is_public_ip_assigned'
    - '**.assign_public_ip_address'
  safer: disabled
  risk: public-access
  says: It gets a public address
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/instance.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: any/no-public-address
  kind: setting
  types: '*'
  paths:
    - '**.no_public_ip'
    - '**.disable_public_ip*'
    - '**.disallow_public_ip_address'
    - '**.prohibit_public_ip_on_vnic'
    - '**.enable_private_nodes'
    - '**.no_external_ip'
    - '**.prohibit_internet_ingress'
    - '**.internal_ip_only'
    - '**.enable_private_environment'
    - '**.private_instance'
  safer: enabled
  risk: public-access
  says: It gets a public address
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/workbench_instance.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/private-flag
  kind: setting
  types: '*'
  paths: [private, is_private, private_cluster_enabled, '**.private_cluster_config.enable_private_endpoint']
  safer: enabled
  risk: public-access
  says: It is made public
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/kubernetes_cluster.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/network-access
  kind: setting
  types: '*'
  paths:
    - '**.network_access_policy'
    - '**.network_access'
    - '**.network_access_type'
    - '**.access_mode'
    - '**.access_type'
    - '**.endpoint_type'
    - '**.endpoint_access'
    - '**.network_endpoint_type'
    - '**.exposure'
    - '**.scheme'
  safer: [[AllowAll, public, PUBLIC_ONLY, internet, internet-facing, external], [AllowPrivate, DenyAll, private*, internal, intranet, VPC*]]
  risk: public-access
  says: It can be reached from the internet
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/managed_disk.html.markdown
  accepts: [DenyAll, AllowAll]
  refuses: [AllowAll, DenyAll]

- id: any/anonymous
  kind: setting
  types: '*'
  paths:
    - '**.anonymous_pull_enabled'
    - '**.anonymous_access*'
    - '**.anonymous_auth_enabled'
    - '**.allow_anonymous*'
    - '**.allow_unauthenticated*'
    - '**.anonymous_connections_enabled'
    - '**.is_anonymous_access_allowed'
    - '**.allow_anon_*'
    - '**.anonymous.enabled'
    - '**.public_anonymous_access'
    - '**.allow_guest_access'
  safer: disabled
  risk: public-access
  says: Anyone can use it without signing in
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_registry.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: any/visibility
  kind: setting
  types: '*'
  paths: [visibility, visibility_level, project_visibility]
  safer: [[public, PUBLIC_READ], internal, private]
  risk: public-access
  when: [{path: dns_name, empty: true}]
  says: More people can see it
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/repository.html.markdown
  accepts: [private, public]
  refuses: [public, private]

- id: any/canned-acl
  kind: setting
  types: '*'
  paths: [acl, '**.canned_acl', '**.object_acl', predefined_acl, default_acl]
  safer:
    - [public-read-write, publicReadWrite]
    - [public-read, publicRead]
    - [authenticated-read, authenticatedRead]
    - [private, projectPrivate, bucket*, aws-exec-read, log-delivery-write]
  risk: public-access
  unset: private
  public: [public*, authenticated*]
  says: Anyone can read it
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_acl.html.markdown
  accepts: [private, public-read]
  refuses: [public-read, private]

- id: any/bucket-access-type
  kind: setting
  types: '*_bucket'
  paths: access_type
  safer: [ObjectRead, ObjectReadWithoutList, NoPublicAccess]
  risk: public-access
  public: ObjectRead*
  says: Anyone can read it
  source: https://docs.oracle.com/en-us/iaas/Content/Object/Tasks/managingbuckets.htm
  accepts: [NoPublicAccess, ObjectRead]
  refuses: [ObjectRead, NoPublicAccess]

- id: any/deletion-protection
  kind: setting
  types: '*'
  paths:
    - '**.deletion_protection'
    - '**.*delet*_protect*'
    - '**.*delet*_protection.enabled'
    - '**.*termination_protect*'
    - '**.*destroy_protection'
    - '**.enable_drop_protection'
    - '**.rebuild_protection'
    - '**.purge_protection_enabled'
    - '**.*_change_protection'
    - '**.prevent_destroy'
    - '**.prevent_deletion'
    - '**.disable_api_termination'
    - '**.transfer_lock'
    - '**.protect_from_deletion'
    - '**.mutation_protection'
    - '**.is_protected_from_deletion'
    - '**.is_protected'
    - '**.prevent_destroy_if_not_empty'
    - '**.enable_delete_lock'
    - '**.protected_from_deletion'
  safer: enabled
  says: Deletion protection is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/db_instance.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/force-destroy
  kind: setting
  types: '*'
  paths:
    - '**.force_destroy'
    - '**.force_delete'
    - '**.delete_contents_on_destroy'
    - '**.deletion_allowed'
    - '**.allow_deletion'
    - '**.permanent_delete_enabled'
    - '**.force_deletion_enabled'
    - '**.force_deletion'
    - '**.allow_destroy'
  safer: disabled
  says: It can be destroyed with all that it holds
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: any/final-backup
  kind: setting
  types: '*'
  paths: ['**.skip_final_snapshot', '**.skip_final_backup', '**.delete_automated_backups', '**.skip_backup_on_delete']
  safer: disabled
  says: A backup is no longer kept when it is deleted
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/db_instance.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: any/soft-delete
  kind: setting
  types: '*'
  paths:
    - '**.soft_delete_enabled'
    - '**.enable_soft_delete'
    - '**.object_lock_enabled'
    - '**.object_lock_legal_hold_status'
    - '**.*_based_hold'
    - '**.temporary_hold'
    - '**.mfa_delete'
    - '**.immutable_tags'
    - '**.immutable_backups_enabled'
    - '**.is_locked'
    - '**.is_immutable'
    - '**.*_backup_immutable'
    - '**.is_retention_lock_enabled'
    - '**.retention_policy.locked'
    - '**.is_retention_rule_locked'
    - '**.immutability_enabled'
    - '**.enable_object_retention'
    - '**.object_lock'
  safer: enabled
  says: Data is easier to delete or overwrite
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/recovery_services_vault.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/backups
  kind: setting
  types: '*'
  paths:
    - '**.backup_enabled'
    - '**.backup'
    - '**.backups'
    - '**.*_backup_enabled'
    - '**.*backups_enabled'
    - '**.enable_*backup'
    - '**.enable_*backups'
    - '**.auto*_backup'
    - '**.auto*_backups'
    - '**.cloud_backup'
    - '**.*backup*.enabled'
    - '**.backup_policy.status'
    - '**.backup_retention_enabled'
    - '**.retain_backups*'
    - '**.point_in_time_recovery'
    - '**.point_in_time_recovery.enabled'
    - '**.point_in_time_recovery_enable*'
    - '**.pit_enabled'
    - '**.pitr_enabled'
    - '**.binary_log_enabled'
    - '**.backup*.is_enabled'
    - '**.point_in_time_recovery.status'
    - '**.snapshots_enabled'
    - '**.snapshot_policy.enabled'
    - '**.*snapshots_config.enabled'
    - '**.geo_backup_policy_enabled'
    - '**.continuous_backup*'
    - '**.final_snapshot'
    - '**.create_snapshot_before_destroy'
    - '**.is_auto_backup_enabled'
    - '**.pitr_policy.is_enabled'
    - '**.keep_at_least_one_backup'
    - '**.enable_pitr'
    - '**.automatic_backups_replication_enabled'
  safer: enabled
  says: Backups are turned off
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/sql_database_instance.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/backups-removed
  kind: setting
  types: '*'
  paths:
    - '**.automated_backup_policy'
    - '**.automated_backup_config'
    - '**.backup_schedule'
    - '**.backup_policy'
    - '**.*_term_retention_policy'
    - '**.auto_backup_policy'
  safer: present
  says: Backups are turned off
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/alloydb_cluster.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: any/backups-disabled
  kind: setting
  types: '*'
  paths: ['**.disable_backup', '**.disable_backups', '**.backup*_disabled']
  safer: disabled
  says: Backups are turned off
  source: https://github.com/scaleway/terraform-provider-scaleway/blob/main/docs/resources/rdb_instance.md
  accepts: [false, true]
  refuses: [true, false]

- id: any/versioning
  kind: setting
  types: '*'
  paths:
    - '**.versioning.enabled'
    - '**.versioning'
    - '**.versioning_enabled'
    - '**.enable_versioning'
    - '**.versioning*.status'
  safer: enabled
  says: Versioning is turned off
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/storage_bucket.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/backup-retention
  kind: setting
  types: '*'
  paths:
    - '**.backup_retention_period'
    - '**.*backup*retention*'
    - '**.*backup*retain*'
    - '**.*snapshot*retention*'
    - '**.backup*.retention*'
    - '**.retained_backups'
    - '**.*ly_retention'
    - '**.*recovery_point_retention*'
    - '**.recovery_window*'
    - '**.*_backups_to_keep'
    - '**.transaction_log_retention_days'
    - '**.*_term_retention_days'
    - '**.instant_restore_retention_days'
    - '**.*_backups_retained'
    - '**.retention_policy.max_retention_days'
    - '**.backup_delete_lock_days'
    - '**.quantity_based_retention.count'
    - '**.retain_interval'
    - '**.backup_schedule_retention'
  safer: higher
  unlimited: [-1]
  says: Backups are kept for less time
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/redshift_cluster.html.markdown
  accepts: [30, 7]
  refuses: [30, -1]

- id: any/retention-days
  kind: setting
  types: '*'
  paths:
    - '**.retention_days'
    - '**.retention_in_days'
    - '**.log*_retention*'
    - '**.*retention_policy.days'
    - '**.retention_policy_days'
    - '**.retention_policy_in_days'
  safer: higher
  unlimited: [0, -1]
  says: Data is kept for less time
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudwatch_log_group.html.markdown
  accepts: [0, 14]
  refuses: [14, 0]

- id: any/retention
  kind: setting
  types: '*'
  paths:
    - '**.retention'
    - '**.retention_in_hours'
    - '**.retention_period'
    - '**.retention_period_days'
    - '**.retention_period_hours'
    - '**.retention_period_in_*'
    - '**.retention_duration*'
    - '**.retention_hours'
    - '**.retention_ms'
    - '**.retention_time*'
    - '**.data_retention*'
    - '**.message_retention*'
    - '**.soft_delete_retention*'
    - '**.version_retention*'
    - '**.min_retention_days'
    - '**.deletion_window_in_days'
    - '**.destroy_scheduled_duration'
    - '**.immutability_period*'
    - '**.*_store_retention_period_in_*'
    - '**.retention_period_value'
    - '**.event_retention*'
    - '**.total_retention_in_days'
    - '**.history_retention*'
    - '**.retention_seconds'
    - '**.version_destroy_ttl'
    - '**.retention_in_seconds'
    - '**.retention_window_days'
    - '**.*_retention_period_days'
    - '**.audit*_retention*'
  safer: higher
  unlimited: [-1]
  says: Data is kept for less time
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/pubsub_topic.html.markdown
  accepts: [30, 7]
  refuses: [7, 30]

- id: any/encryption-key
  kind: setting
  types: '*'
  paths:
    - '**.kms_key_id'
    - '**.kms_key_arn'
    - '**.kms_key_name'
    - '**.kms_key_identifier'
    - '**.kms_master_key_id'
    - '**.encryption.default_kms_key_name'
    - '**.customer_managed_key'
    - '**.disk_encryption_set_id'
    - '**.*_kms_key_arn'
    - '**.*_kms_key_id'
    - '**.kms_key_self_link'
    - '**.kms_key'
    - '**.encryption_key_name'
    - '**.boot_disk_kms_key'
    - '**.encryption_config.provider.key_arn'
  safer: present
  says: It is no longer encrypted with your own key
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/sns_topic.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: any/encryption
  kind: setting
  types: '*'
  paths:
    - '**.encrypted'
    - '**.*_encrypted'
    - '**.*encryption_enabled'
    - '**.*encryption.enabled'
    - '**.enable_*encryption'
    - '**.encrypt_at_rest.enabled'
    - '**.encryption_at_*'
    - '**.encryption_in_transit_enabled'
    - '**.encryption_in_transit.in_cluster'
    - '**.transit_encryption'
    - '**.require_encryption'
    - '**.*encryption_required'
    - '**.is_*encryption_enabled'
    - '**.encrypt'
    - '**.encryption'
    - '**.encrypt_at_rest'
    - '**.disk_encryption'
    - '**.is_pv_encryption_in_transit_enabled'
  safer: enabled
  says: Encryption is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ebs_volume.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/encryption-disabled
  kind: setting
  types: '*'
  paths: ['**.encryption_disabled', '**.disable_*encryption']
  safer: disabled
  says: Encryption is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/codebuild_project.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: any/encryption-type
  kind: setting
  types: '*'
  paths: ['**.encryption_type', '**.*encryption_mode']
  safer: [[NONE, DISABLED], '*']
  says: Encryption is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/kinesis_stream.html.markdown
  accepts: [KMS, NONE]
  refuses: [NONE, KMS]

- id: any/key-rotation
  kind: setting
  types: '*'
  paths:
    - '**.enable_key_rotation'
    - '**.*key_rotation_enabled'
    - '**.*auto_rotation_enabled'
    - '**.automatic_rotation'
    - '**.secret_rotation_enabled'
    - '**.is_scheduled_rotation_enabled'
  safer: enabled
  says: Rotation is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/kms_key.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/tls-required
  kind: setting
  types: '*'
  paths:
    - '**.https_only'
    - '**.https_only_enabled'
    - '**.*https_traffic_only*'
    - '**.enforce_https'
    - '**.force_https'
    - '**.require_https'
    - '**.https_redirect'
    - '**.https_redirect_enabled'
    - '**.redirect_http_to_https'
    - '**.always_use_https'
    - '**.require_ssl'
    - '**.require_tls'
    - '**.force_ssl'
    - '**.ssl_enforce*'
    - '**.ssl_connection'
    - '**.tls_enabled'
    - '**.ssl_enabled'
    - '**.enable_ssl'
    - '**.use_ssl'
    - '**.use_tls'
    - '**.enable_tls'
    - '**.is_ssl_enabled'
    - '**.ssl_required'
    - '**.tls_required'
    - '**.starttls'
    - '**.*mtls_connection_required'
    - '**.mutual_tls_enabled'
    - '**.enforce_tls'
    - '**.tls'
    - '**.ssl'
    - '**.https'
    - '**.is_https_forced'
    - '**.is_mutual_tls_required'
    - '**.is_mtls_enabled'
    - '**.require_secure_transport'
    - '**.start_tls'
    - '**.https_enabled'
    - '**.is_https_enabled'
    - '**.ldap_over_tls_enabled'
    - '**.ssl_only'
    - '**.tls_only'
    - '**.force_tls'
    - '**.enforce_ssl'
  safer: enabled
  says: Connections without TLS are accepted
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_web_app.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/tls-optional
  kind: setting
  types: '*'
  paths:
    - '**.non_ssl_port_enabled'
    - '**.enable_non_ssl_port'
    - '**.allow_insecure_connections'
    - '**.*disable_tls'
    - '**.disable_ssl'
    - '**.allow_http'
    - '**.is_http_allowed'
  safer: disabled
  says: Connections without TLS are accepted
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/redis_cache.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: any/plain-protocol
  kind: setting
  types: '*'
  paths:
    - protocols
    - '**.supported_protocols'
    - '**.accepted_protocols'
    - '**.forwarding_protocol'
    - '**.allowed_protocols'
  safer: [[ftp, http, ws, HttpOnly, MatchRequest], [ftps, sftp, https, wss, HttpsOnly]]
  says: Connections without TLS are accepted
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/transfer_server.html.markdown
  accepts: [[SFTP], [SFTP, FTP]]
  refuses: [[SFTP, FTP], [SFTP]]

- id: any/tls-verification
  kind: setting
  types: '*'
  paths:
    - '**.insecure_ssl'
    - '**.insecure_tls'
    - '**.insecure_skip_*'
    - '**.skip_tls_verif*'
    - '**.tls_skip_verify'
    - '**.no_tls_verify'
    - '**.is_ssl_verify_disabled'
    - '**.skip_verification'
    - '**.skip_ssl_verif*'
    - '**.skip_verify'
    - '**.ssl_skip_verify'
    - '**.tls_skip_verify*'
    - '**.is_trust_verification_disabled'
    - '**.insecure'
    - '**.allow_insecure'
  safer: disabled
  says: Certificates are no longer checked
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/repository_webhook.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: any/tls-verified
  kind: setting
  types: '*'
  paths:
    - '**.enable_ssl_verification'
    - '**.verify_ssl'
    - '**.verify_tls'
    - '**.ssl_verify'
    - '**.tls_verify'
    - '**.ssl_check_cert'
    - '**.verify_server_certificate'
    - '**.certificate_name_check_enabled'
    - '**.verify_peer_certificate'
    - '**.is_ssl_verify_enabled'
    - '**.validate_ssl'
    - '**.validate_certificate_chain'
    - '**.validate_certificate_name'
  safer: enabled
  says: Certificates are no longer checked
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/main/docs/resources/project_hook.md
  accepts: [true, false]
  refuses: [false, true]

- id: any/ssl-mode
  kind: setting
  types: '*'
  paths: ['**.ssl_mode', '**.sslmode']
  safer: [[none, disable, disabled], [allow, prefer, preferred], [require, required], verify*ca, verify*full]
  says: Less is asked of a connection than before
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/dms_endpoint.html.markdown
  accepts: [require, none]
  refuses: [none, require]

- id: any/tls-minimum
  kind: setting
  types: '*'
  paths:
    - '**.min_tls_version'
    - '**.*min*_tls_version*'
    - '**.min_tls'
    - '**.minimum_tls'
    - '**.tls_min*_version'
    - '**.min*_protocol_version'
    - '**.minimum_enabled_tls_protocol'
    - '**.tls_security_policy'
    - '**.ssl_policy'
    - '**.security_policy'
    - '**.tls_version'
    - '**.ssl_min*_version'
    - '**.*ssl_protocols'
    - '**.tls_protocols'
    - '**.tls_versions'
    - '**.min*_ssl_*'
    - '**.ssl_configuration.protocols'
  safer:
    - [SSLv3, None, Disabled]
    - ['*1.0', '*1_0', '*-1-0-*', '*_1_0_*', TLS10, TLSv1, TLSv1_20*, ELBSecurityPolicy-201*, ELBSecurityPolicy-FS-201*]
    - ['*1.1', '*1.1_*', '*1_1', '*-1-1-*', TLS11]
    - ['*1.2', '*1.2_*', '*1_2', '*-1-2-*', '*_1_2_*', TLS12]
    - ['*1.3', '*1.3_*', '*1_3', '*-1-3-*', '*_1_3_*', TLS13]
  says: Older versions of TLS are accepted
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/lb_listener.html.markdown
  accepts: [TLSv1.2_2021, TLSv1_2016]
  refuses: [ELBSecurityPolicy-TLS-1-2-2017-01, ELBSecurityPolicy-TLS13-1-2-2021-06]

- id: any/old-tls
  kind: setting
  types: '*'
  paths:
    - '**.*tls10_enabled'
    - '**.*tls11_enabled'
    - '**.*ssl30_enabled'
    - '**.tls_v1_enabled'
    - '**.enable_*_ssl30'
    - '**.enable_*_tls10'
    - '**.enable_*_tls11'
  safer: disabled
  says: Older versions of TLS are accepted
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/api_management.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: any/logging
  kind: setting
  types: '*'
  paths:
    - '**.enable_logging'
    - '**.logging_enabled'
    - '**.is_logging_enabled'
    - '**.logging.enabled'
    - '**.enable_*access_log*'
    - '**.access_log*.enabled'
    - '**.connection_log*.enabled'
    - '**.*audit*.enabled'
    - '**.audit*.enable'
    - '**.audit*_enabled'
    - '**.enable_audit*'
    - '**.flow_logs_enabled'
    - '**.enable_flow_logs'
    - '**.log_config.enable'
    - '**.enable_log_file_validation'
    - '**.cloudwatch_logs.enabled'
    - '**.cloudwatch_logs.status'
    - '**.cloudwatch_logging_options.enabled'
    - '**.cloud*watch_logging_configuration.enabled'
    - '**.request_logging.enabled'
    - '**.access_log.is_enabled'
    - '**.logs.audit'
    - '**.logs.general'
    - '**.*audit*.is_enabled'
    - '**.enable_stackdriver_logging'
    - '**.is_unified_auditing_enabled'
    - '**.*audit_logging*'
    - '**.logging'
    - '**.access_log'
    - '**.access_logs'
    - '**.audit_log'
    - '**.audit_logs'
    - '**.enable_cloud_logging'
    - '**.execution_log.is_enabled'
    - '**.s3_logs.status'
    - '**.managed_logging_configuration.enabled'
    - '**.s3_logging_configuration.enabled'
  safer: enabled
  says: Logging is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudtrail.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/log-destination
  kind: setting
  types: '*'
  paths: ['**.access_log_settings', '**.logging.target_bucket', '**.logging.log_bucket', '**.logging_config.bucket']
  safer: present
  says: Logging is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/api_gateway_stage.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: any/mfa
  kind: setting
  types: '*'
  paths:
    - '**.mfa_required'
    - '**.require_mfa'
    - '**.enforce_mfa'
    - '**.mfa_enabled'
    - '**.require_two_factor_authentication'
    - '**.enforce_twofactor'
    - '**.mfa.state'
    - '**.require_multifactor_authentication'
    - '**.multi_factor_authentication_required'
    - '**.two_factor_required'
    - '**.require_2fa'
    - '**.mfa_enforced'
  safer: enabled
  says: A second factor is no longer needed to sign in
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/identity_platform_config.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/password-length
  kind: setting
  types: '*'
  paths:
    - '**.minimum_password_length'
    - '**.password_min_length'
    - '**.password*policy.min*_length'
    - '**.password_reuse_prevention'
  safer: higher
  says: Weaker passwords are accepted
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/iam_account_password_policy.html.markdown
  accepts: [14, 8]
  refuses: [8, 14]

- id: any/verified-boot
  kind: setting
  types: '*'
  paths:
    - '**.enable_secure_boot'
    - '**.secure_boot_enabled'
    - '**.enable_vtpm'
    - '**.vtpm_enabled'
    - '**.enable_integrity_monitoring'
    - '**.enable_shielded_nodes'
    - '**.is_secure_boot_enabled'
    - '**.enable_confidential_compute'
  safer: enabled
  says: The machine is no longer verified when it boots
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_instance.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/dnssec
  kind: setting
  types: '*'
  paths: ['**.dnssec_config.state', '**.dnssec', '**.dnssec_enabled', '**.enable_dnssec', '**.dnssec_state']
  safer: enabled
  says: DNSSEC is turned off
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/dns_managed_zone.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/force-push
  kind: setting
  types: '*'
  paths: ['**.allow_force_push', '**.allows_force_pushes']
  safer: disabled
  says: Force pushes are allowed
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/branch_protection.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: any/reviews
  kind: setting
  types: '*'
  paths:
    - '**.required_approving_review_count'
    - '**.approvals_required'
    - '**.required_approvals'
    - '**.approvals_before_merge'
    - '**.required_approval_count'
    - '**.reviewer_count'
    - '**.minimum_approvals_count'
    - '**.min_approvals'
  safer: higher
  says: Fewer reviews are needed
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/branch_protection.html.markdown
  accepts: [2, 1]
  refuses: [1, 2]

- id: any/code-owners
  kind: setting
  types: '*'
  paths: ['**.require_code_owner_review*', '**.code_owner_approval_required']
  safer: enabled
  says: Code owners no longer have to approve
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/branch_protection.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/approval
  kind: setting
  types: '*'
  paths:
    - '**.approval_required'
    - '**.require_approval'
    - '**.acceptance_required'
    - '**.prevent_self_review'
    - '**.reset_approvals_on_push'
    - '**.require_admin_approval*'
  safer: enabled
  says: Less has to be approved
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/vpc_endpoint_service.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/signed-commits
  kind: setting
  types: '*'
  paths: ['**.require_signed_commits', '**.reject_unsigned_commits']
  safer: enabled
  says: Commits no longer have to be signed
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/branch_protection.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/privileged
  kind: setting
  types: '*'
  paths: ['**.privileged', '**.privileged_mode', '**.privilege_enabled', '**.allow_privilege_escalation']
  safer: disabled
  says: The container is less confined
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/codebuild_project.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: any/threat-protection
  kind: setting
  types: '*'
  paths:
    - '**.threat_detection_policy.state'
    - '**.threat_detection_policy.enabled'
    - '**.ddos_protection_plan.enable'
    - '**.ddos_protection_enabled'
    - '**.waf_enabled'
    - '**.enable_waf'
    - '**.firewall_enabled'
    - '**.enable_firewall'
    - '**.image_scanning_enabled'
    - '**.malware_scanning*'
    - '**.data_exfiltration_protection_enabled'
    - '**.enable_network_isolation'
    - '**.port_security_enabled'
    - '**.real_time_protection_enabled'
    - '**.scan_enabled'
    - '**.brute_force_protection.enabled'
  safer: enabled
  says: This protection is turned off
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/mssql_database.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/authentication
  kind: setting
  types: '*'
  paths:
    - '**.auth_enabled'
    - '**.authentication_enabled'
    - '**.enable_authentication'
    - '**.require_authentication'
    - '**.authentication_required'
  safer: enabled
  says: Clients no longer have to sign in
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/redis_cache.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: any/block-list
  kind: setting
  types: '*'
  paths: [blocked_ip_list, blocked_ips, blocked_cidrs, ip_deny_list, denied_ips]
  safer: more-members
  risk: wider-access
  says: Fewer addresses are blocked
  source: https://github.com/snowflakedb/terraform-provider-snowflake/blob/main/docs/resources/network_policy.md
  accepts: [[a, b], [a]]
  refuses: [[a], [a, b]]

- id: any/allow-list-off
  kind: setting
  types: ['*_ip_allowlist', '*_ip_allow_list', '*_ip_access_list', '*_ip_restriction']
  paths: enabled
  safer: enabled
  risk: public-access
  when: [{path: enabled, side: before, is: [true]}, {path: list_type, isNot: [BLOCK]}]
  says: The allow list is lifted
  source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/ip_allowlist.md
  accepts: [true, false]
  refuses: [false, true]

- id: any/protected-variable
  kind: setting
  types: '*_variable'
  paths: [protected, masked, sensitive]
  safer: enabled
  says: The value is less protected
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/main/docs/resources/project_variable.md
  accepts: [true, false]
  refuses: [false, true]

- id: any/logging-removed
  kind: setting
  types: '*'
  paths:
    - '**.log_config'
    - '**.logging'
    - '**.logging_config'
    - '**.logging_configuration'
    - '**.access_log'
    - '**.access_logs'
    - '**.access_logging'
    - '**.audit_log'
    - '**.audit_log_configuration'
    - '**.oms_agent'
  safer: present
  says: Logging is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/appsync_graphql_api.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: any/encryption-removed
  kind: setting
  types: '*'
  paths:
    - '**.encryption'
    - '**.encryption_config'
    - '**.encryption_configuration'
    - '**.default_encryption_configuration'
    - '**.server_side_encryption'
    - '**.server_side_encryption_configuration'
    - '**.customer_managed_encryption'
    - '**.encryption_spec'
    - '**.disk_encryption_key'
  safer: present
  says: Its encryption settings are taken off
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/bigquery_dataset.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: any/client-check-removed
  kind: setting
  types: '*'
  paths:
    - '**.mutual_tls_authentication'
    - '**.mtls_policy'
    - '**.client_authentication'
    - '**.basic_auth'
    - '**.password_protection'
    - '**.vercel_authentication'
  safer: present
  says: Clients no longer have to sign in
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/apigatewayv2_domain_name.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: any/branch-protection-deleted
  kind: protection
  types:
    - '*_branch_protection'
    - '*_tag_protection'
    - '*_protected_environment'
    - '*_approval_rule'
    - '*_branch_restriction'
  of: [project, repository, branch, tag, pattern, environment]
  says: It is no longer protected
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/main/docs/resources/branch_protection.md
  accepts: {given: {project: a}}
  refuses: {state: [{type: example_thing_branch_protection, values: {project: a}}]}

- id: any/backup-deleted
  kind: protection
  types:
    - '*_backup_schedule'
    - '*_backup_policy'
    - '*_backup_policy_assignment'
    - '*_snapshot_policy'
    - '*_snapshot_schedule'
    - '*_backup_plan'
    - '*_backup_configuration'
  of: [cluster_id, cluster_name, instance_id, asset_id, database, name]
  says: Scheduled backups stop
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/firestore_backup_schedule.html.markdown
  accepts: {given: {cluster_id: a}}
  refuses: {state: [{type: example_thing_backup_schedule, values: {cluster_id: a}}]}

- id: any/logging-deleted
  kind: protection
  types:
    - '*_audit_log'
    - '*_audit_trail'
    - '*_auditing'
    - '*_auditing_policy'
    - '*_flow_log'
    - '*_logging_log'
    - '*_audit_logs'
    - '*_log_drain'
  of: [project_id, server_id, name, log_group_id, display_name]
  says: Logging is turned off
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/synapse_workspace_extended_auditing_policy.html.markdown
  accepts: {given: {project_id: a}}
  refuses: {state: [{type: example_thing_audit_log, values: {project_id: a}}]}

- id: any/database-firewall-deleted
  kind: protection
  types: '*_database_firewall'
  of: cluster_id
  risk: public-access
  says: It opens to everyone
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/main/docs/resources/database_firewall.md
  accepts: {given: {cluster_id: a}}
  refuses: {state: [{type: example_thing_database_firewall, values: {cluster_id: a}}]}

- id: any/firewall-detached
  kind: protection
  types: ['*_firewall_attachment', '*_firewall_device', '*_network_policy_attachment']
  of: [firewall_id, entity_id, network_policy_name]
  risk: wider-access
  says: Traffic is no longer filtered
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/main/docs/resources/firewall_attachment.md
  accepts: {given: {firewall_id: a}}
  refuses: {state: [{type: example_thing_firewall_attachment, values: {firewall_id: a}}]}

- id: any/private-level
  kind: setting
  types: ['*_container', '*_function', '*_bucket', '*_registry', '*_repository', '*_repo']
  paths: privacy
  safer: [public, private]
  risk: public-access
  says: It is made public
  source: https://github.com/scaleway/terraform-provider-scaleway/blob/main/docs/resources/container.md
  accepts: [private, public]
  refuses: [public, private]

- id: any/tls-scope
  kind: setting
  types: '*'
  paths: ssl_required
  safer: [none, external, all]
  says: Connections without TLS are accepted
  source: https://github.com/keycloak/terraform-provider-keycloak/blob/main/docs/resources/realm.md
  accepts: [all, none]
  refuses: [none, external]

- id: any/protection-switched-off
  kind: setting
  types:
    - '*_backup_policy'
    - '*_backup_schedule'
    - '*_backup_plan'
    - '*_snapshot_policy'
    - '*_snapshot_schedule'
    - '*_logging_log'
    - '*_flow_log'
    - '*_audit_log'
    - '*_audit_trail'
    - '*_auditing'
    - '*_conditional_access_policy'
    - '*_security_policy'
    - '*_security_monitoring_rule'
    - '*_protection'
    - '*_firewall'
    - '*_dnssec'
    - '*_encryption_at_rest'
    - '*_https_redirection_policy'
    - '*_security_center_setting'
  paths: [enabled, is_enabled, active, state]
  safer: [['false', disabled, enabledForReportingButNotEnforced], ['true', enabled]]
  says: This protection is turned off
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/conditional_access_policy.md
  accepts: {type: azuread_conditional_access_policy, at: state, pair: [enabled, disabled]}
  refuses: [disabled, enabled]

- id: any/protection-disabled
  kind: setting
  types: ['*_backup_plan', '*_backup_schedule', '*_firewall', '*_branch_rule']
  paths: [disabled, deactivated, paused]
  safer: disabled
  when: [{path: network, empty: true}]
  says: This protection is turned off
  source: https://github.com/linode/terraform-provider-linode/blob/main/docs/resources/firewall.md
  accepts: {type: linode_firewall, pair: [false, true]}
  refuses: [true, false]

- id: any/firewall-taken-off
  kind: setting
  types: '*'
  paths: [firewall_id, firewall_ids, firewall_group_id, web_application_firewall_policy_link_id]
  safer: present
  risk: wider-access
  says: Traffic is no longer filtered
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/main/docs/resources/server.md
  accepts: {type: hcloud_server, at: firewall_ids, pair: [[1], []]}
  refuses: [[], [1]]
