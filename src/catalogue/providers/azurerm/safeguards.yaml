# Settings and resources that protect an object or keep it private, beyond those that any provider names alike.

- id: azurerm/container-access
  kind: setting
  types: azurerm_storage_container
  paths: container_access_type
  safer: [container, blob, private]
  risk: public-access
  public: [container, blob]
  says: Anyone can read it
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/storage_container.html.markdown
  accepts: [private, container]
  refuses: [container, private]

- id: azurerm/public-blobs
  kind: setting
  types: azurerm_storage_account
  paths: allow_nested_items_to_be_public
  safer: disabled
  risk: public-access
  says: Public access is no longer blocked
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/storage_account.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: azurerm/app-ingress
  kind: setting
  types: azurerm_container_app
  paths: ingress.external_enabled
  safer: disabled
  risk: public-access
  says: It can be reached from the internet
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_app.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: azurerm/container-address
  kind: setting
  types: azurerm_container_group
  paths: ip_address_type
  safer: [Public, [Private, None]]
  risk: public-access
  says: It gets a public address
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_group.html.markdown
  accepts: [Private, Public]
  refuses: [Public, Private]

- id: azurerm/interface-address
  kind: setting
  types: azurerm_network_interface
  paths: ip_configuration.public_ip_address_id
  safer: absent
  risk: public-access
  says: It gets a public address
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/network_interface.html.markdown
  accepts: [null, a]
  refuses: [a, null]

- id: azurerm/app-authentication
  kind: setting
  types: azurerm_*
  paths: [auth_settings.enabled, auth_settings_v2.auth_enabled, auth_settings_v2.require_authentication]
  safer: enabled
  risk: public-access
  says: Anyone can use it without signing in
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_web_app.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: azurerm/soft-delete-policy
  kind: setting
  types: azurerm_storage_account
  paths:
    - blob_properties.delete_retention_policy
    - blob_properties.container_delete_retention_policy
    - blob_properties.restore_policy
    - share_properties.retention_policy
    - immutability_policy
  safer: present
  says: Deleted data can no longer be restored
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/storage_account.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: azurerm/backup-counts
  kind: setting
  types: azurerm_backup_policy_*
  paths: retention_*.count
  safer: higher
  says: Backups are kept for less time
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/backup_policy_vm.html.markdown
  accepts: {at: retention_daily.count, pair: [30, 7]}
  refuses: [7, 30]

- id: azurerm/redundancy
  kind: setting
  types: azurerm_storage_account
  paths: account_replication_type
  safer: [LRS, ZRS, [GRS, RAGRS, GZRS, RAGZRS]]
  says: Fewer copies of the data are kept
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/storage_account.html.markdown
  accepts: [GRS, LRS]
  refuses: [LRS, GRS]

- id: azurerm/switched-off
  kind: setting
  types:
    - azurerm_*_auditing_policy
    - azurerm_*_security_alert_policy
    - azurerm_network_watcher_flow_log
    - azurerm_advanced_threat_protection
  paths: [enabled, state]
  safer: enabled
  says: This protection is turned off
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/mssql_server_extended_auditing_policy.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: azurerm/defender-tier
  kind: setting
  types: azurerm_security_center_subscription_pricing
  paths: tier
  safer: [Free, Standard]
  says: Defender is turned off
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/security_center_subscription_pricing.html.markdown
  accepts: [Standard, Free]
  refuses: [Free, Standard]

- id: azurerm/log-categories
  kind: setting
  types: [azurerm_monitor_diagnostic_setting, azurerm_monitor_aad_diagnostic_setting]
  paths: [enabled_log.category, enabled_log.category_group]
  safer: more-members
  when: [{path: enabled_log.category_group, side: after, isNot: [allLogs]}]
  says: Less is logged
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/monitor_diagnostic_setting.html.markdown
  accepts: [AuditEvent, null]
  refuses: [null, AuditEvent]

- id: azurerm/lock-level
  kind: setting
  types: azurerm_management_lock
  paths: lock_level
  safer: [CanNotDelete, ReadOnly]
  says: The lock allows changes
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/management_lock.html.markdown
  accepts: [ReadOnly, CanNotDelete]
  refuses: [CanNotDelete, ReadOnly]

- id: azurerm/plain-ftp
  kind: setting
  types: azurerm_*
  paths: site_config.ftps_state
  safer: [AllAllowed, [FtpsOnly, Disabled]]
  says: Connections without TLS are accepted
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_web_app.html.markdown
  accepts: [FtpsOnly, AllAllowed]
  refuses: [AllAllowed, FtpsOnly]

- id: azurerm/firewall-mode
  kind: setting
  types:
    - azurerm_web_application_firewall_policy
    - azurerm_application_gateway
    - azurerm_cdn_frontdoor_firewall_policy
    - azurerm_frontdoor_firewall_policy
  paths:
    - policy_settings.mode
    - policy_settings.enabled
    - waf_configuration.firewall_mode
    - waf_configuration.enabled
    - mode
    - enabled
  safer: [[Detection, 'false'], [Prevention, 'true']]
  says: The web application firewall no longer blocks
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/web_application_firewall_policy.html.markdown
  accepts: [Prevention, Detection]
  refuses: [Detection, Prevention]

- id: azurerm/shared-credentials
  kind: setting
  types: azurerm_*
  paths:
    - shared_access_key_enabled
    - admin_enabled
    - local_auth_enabled
    - local_authentication_enabled
    - security.kerberos_rc4_encryption_enabled
    - access_keys_authentication_enabled
    - '*_publish_basic_authentication_enabled'
    - authentication.password_auth_enabled
  safer: disabled
  says: A weaker way to sign in is turned on
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/storage_account.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: azurerm/directory-only
  kind: setting
  types: azurerm_*
  paths:
    - local_account_disabled
    - local_authentication_disabled
    - disable_password_authentication
    - role_based_access_control_enabled
    - azuread_administrator.azuread_authentication_only
  safer: enabled
  says: A weaker way to sign in is turned on
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/kubernetes_cluster.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: azurerm/server-tls
  kind: setting
  types: [azurerm_postgresql_flexible_server_configuration, azurerm_mysql_flexible_server_configuration]
  paths: value
  safer: enabled
  when: [{path: name, is: [require_secure_transport]}]
  says: Connections without TLS are accepted
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/postgresql_flexible_server_configuration.html.markdown
  accepts: {given: {name: require_secure_transport}, pair: ['on', 'off']}
  refuses: {given: {name: autovacuum}}

- id: azurerm/threat-intelligence
  kind: setting
  types: [azurerm_firewall, azurerm_firewall_policy]
  paths: [threat_intel_mode, threat_intelligence_mode, intrusion_detection.mode]
  safer: ['Off', Alert, Deny]
  says: Known threats are no longer blocked
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/firewall.html.markdown
  accepts: [Deny, Alert]
  refuses: [Alert, Deny]

- id: azurerm/immutability
  kind: setting
  types: [azurerm_recovery_services_vault, azurerm_data_protection_backup_vault, azurerm_storage_account]
  paths: [immutability, immutability_policy.state]
  safer: [Disabled, Unlocked, Locked]
  says: Data is easier to delete or overwrite
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/recovery_services_vault.html.markdown
  accepts: [Unlocked, Disabled]
  refuses: [Disabled, Unlocked]

- id: azurerm/vault-soft-delete
  kind: setting
  types: azurerm_data_protection_backup_vault
  paths: soft_delete
  safer: ['Off', 'On', AlwaysOn]
  says: Deleted data can no longer be restored
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/data_protection_backup_vault.html.markdown
  accepts: ['On', 'Off']
  refuses: ['Off', 'On']

- id: azurerm/continuous-backup
  kind: setting
  types: azurerm_cosmosdb_account
  paths: backup.type
  safer: [Periodic, Continuous]
  says: Backups are made less often
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/cosmosdb_account.html.markdown
  accepts: [Continuous, Periodic]
  refuses: [Periodic, Continuous]

- id: azurerm/policy-enforced
  kind: setting
  types: azurerm_*_policy_assignment
  paths: enforce
  safer: enabled
  says: The policy is no longer enforced
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/subscription_policy_assignment.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: azurerm/client-certificates
  kind: setting
  types: azurerm_*
  paths: [client_certificate_enabled, tls_client_cert_enabled]
  safer: enabled
  says: Clients no longer need a certificate
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_web_app.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: azurerm/network-filter
  kind: setting
  types: azurerm_cosmosdb_account
  paths: is_virtual_network_filter_enabled
  safer: enabled
  risk: public-access
  when: [{path: is_virtual_network_filter_enabled, side: before, is: [true]}, {path: ip_range_filter, side: after, empty: true}]
  says: The filter on networks is lifted
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/cosmosdb_account.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: azurerm/subscription-key
  kind: setting
  types: [azurerm_api_management_api, azurerm_api_management_product, azurerm_relay_hybrid_connection]
  paths: [subscription_required, requires_client_authorization]
  safer: enabled
  risk: public-access
  says: Anyone can use it without a key
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/api_management_api.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: azurerm/standby
  kind: setting
  types: [azurerm_postgresql_flexible_server, azurerm_mysql_flexible_server]
  paths: high_availability
  safer: present
  says: It no longer has a standby
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/postgresql_flexible_server.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: azurerm/key-rotation
  kind: setting
  types: azurerm_key_vault_key
  paths: rotation_policy
  safer: present
  says: Rotation is turned off
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/key_vault_key.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: azurerm/service-bypass
  kind: setting
  types: [azurerm_key_vault, azurerm_container_registry, azurerm_cognitive_account]
  paths: [network_acls.bypass, network_rule_bypass_option]
  safer: [AzureServices, None]
  risk: wider-access
  when: [{path: id, side: before, empty: false}]
  says: Azure's own services get past the network rules
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/key_vault.html.markdown
  accepts: {given: {id: a}, pair: [None, AzureServices]}
  refuses: [AzureServices, None]

- id: azurerm/security-removed
  kind: setting
  types: [azurerm_kubernetes_cluster, azurerm_application_gateway, azurerm_firewall]
  paths:
    - microsoft_defender
    - key_management_service
    - azure_active_directory_role_based_access_control
    - waf_configuration
    - firewall_policy_id
  safer: present
  says: This protection is turned off
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/kubernetes_cluster.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: azurerm/lock-deleted
  kind: protection
  types: azurerm_management_lock
  of: scope
  says: Deletion protection is turned off
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/management_lock.html.markdown
  accepts: {given: {scope: a}}
  refuses: {state: [{type: azurerm_management_lock, values: {scope: a}}]}

- id: azurerm/logging-deleted
  kind: protection
  types:
    - azurerm_monitor_diagnostic_setting
    - azurerm_mssql_server_extended_auditing_policy
    - azurerm_mssql_database_extended_auditing_policy
    - azurerm_network_watcher_flow_log
  of: [target_resource_id, server_id, database_id, network_security_group_id]
  says: Logging is turned off
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/monitor_diagnostic_setting.html.markdown
  accepts: {given: {target_resource_id: a}}
  refuses: {state: [{type: azurerm_monitor_diagnostic_setting, values: {target_resource_id: a}}]}

- id: azurerm/backup-deleted
  kind: protection
  types:
    - azurerm_backup_protected_vm
    - azurerm_backup_protected_file_share
    - azurerm_data_protection_backup_instance_disk
    - azurerm_data_protection_backup_instance_blob_storage
  of: [source_vm_id, source_file_share_name, disk_id, storage_account_id]
  says: Backups are turned off
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/backup_protected_vm.html.markdown
  accepts: {given: {source_vm_id: a}}
  refuses: {state: [{type: azurerm_backup_protected_vm, values: {source_vm_id: a}}]}

- id: azurerm/network-rules-deleted
  kind: protection
  types: azurerm_storage_account_network_rules
  of: storage_account_id
  risk: public-access
  when: [{path: default_action, is: [Deny]}]
  says: It opens to everyone
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/storage_account_network_rules.html.markdown
  accepts: {given: {storage_account_id: a, default_action: Deny}}
  refuses:
    state: [{type: azurerm_storage_account_network_rules, values: {storage_account_id: a, default_action: Deny}}]

- id: azurerm/security-group-detached
  kind: protection
  types: [azurerm_subnet_network_security_group_association, azurerm_network_interface_security_group_association]
  of: [subnet_id, network_interface_id]
  risk: wider-access
  says: The security group no longer filters its traffic
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/subnet_network_security_group_association.html.markdown
  accepts: {given: {subnet_id: a}}
  refuses: {state: [{type: azurerm_subnet_network_security_group_association, values: {subnet_id: a}}]}

- id: azurerm/protection-deleted
  kind: protection
  types:
    - azurerm_storage_account_customer_managed_key
    - azurerm_storage_container_immutability_policy
    - azurerm_advanced_threat_protection
    - azurerm_security_center_subscription_pricing
    - azurerm_mssql_server_security_alert_policy
    - azurerm_security_center_storage_defender
    - azurerm_cdn_frontdoor_security_policy
  of:
    - storage_account_id
    - storage_container_resource_manager_id
    - target_resource_id
    - resource_type
    - server_name
    - cdn_frontdoor_profile_id
  says: This protection is turned off
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/storage_account_customer_managed_key.html.markdown
  accepts: {given: {storage_account_id: a}}
  refuses: {state: [{type: azurerm_storage_account_customer_managed_key, values: {storage_account_id: a}}]}

- id: azurerm/policy-deleted
  kind: protection
  types:
    - azurerm_subscription_policy_assignment
    - azurerm_resource_group_policy_assignment
    - azurerm_management_group_policy_assignment
    - azurerm_resource_policy_assignment
  of: [policy_definition_id, subscription_id, resource_group_id, management_group_id, resource_id]
  says: The policy is no longer enforced
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/subscription_policy_assignment.html.markdown
  accepts: {given: {policy_definition_id: a}}
  refuses: {state: [{type: azurerm_subscription_policy_assignment, values: {policy_definition_id: a}}]}
