- id: azurerm/role-definition-prefix
  kind: rewrite
  types: [azurerm_role_assignment, azurerm_marketplace_role_assignment, azurerm_pim_active_role_assignment, azurerm_pim_eligible_role_assignment, azurerm_role_management_policy]
  paths: role_definition_id
  pattern: ^(?:/subscriptions/[^/]+|/providers/Microsoft\.Management/managementGroups/[^/]+)?(/providers/Microsoft\.Authorization/roleDefinitions/[\da-fA-F-]{36})$
  to: $1
  note: The GUID names the role. Azure returns it under the scope of the assignment, whatever prefix was sent.
  advice: Put the assignment's own subscription before the id, or use role_definition_name.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/4847
  accepts:
    - /subscriptions/0a/providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
    - /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
  refuses:
    - /subscriptions/0a/providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
    - /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c

- id: azurerm/policy-documents
  kind: spelling
  types: &policies [azurerm_*policy_definition, azurerm_*policy_set_definition, azurerm_*_policy_assignment, azurerm_*_policy_exemption]
  paths: [policy_rule, parameters, metadata, policy_definition_reference.parameter_values]
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/policy/policy_definition_resource.go
  accepts: {type: azurerm_policy_definition, pair: ['{"if":{},"then":{"effect":"deny"}}', '{ "then": { "effect": "deny" }, "if": {} }']}
  refuses: {pair: ['{"then":{"effect":"deny"}}', '{"then":{"effect":"audit"}}']}

- id: azurerm/policy-stamps
  kind: discarded
  types: *policies
  paths: [metadata.createdBy, metadata.createdOn, metadata.updatedBy, metadata.updatedOn]
  note: Azure writes these into the metadata itself.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/policy/metadata.go
  accepts: {type: azurerm_policy_definition, pair: [a, null], given: {metadata: '{"category":"Tags"}'}}
  refuses: {at: metadata.version}

- id: azurerm/policy-reference-ids
  kind: spelling
  types: azurerm_*_policy_remediation
  paths: policy_definition_reference_id
  as: case
  fixedIn: 4.47.0
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/30736
  accepts: {type: azurerm_subscription_policy_remediation, pair: [requiretags, RequireTags]}
  refuses: {pair: [requiretag, RequireTags]}

- id: azurerm/ssh-keys
  kind: spelling
  types: [azurerm_linux_virtual_machine, azurerm_linux_virtual_machine_scale_set, azurerm_kubernetes_cluster, azurerm_ssh_public_key]
  paths: [admin_ssh_key.public_key, linux_profile.ssh_key.key_data, public_key]
  as: trim
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/ssh_keys.go
  accepts: ["ssh-rsa AAAAB3Nza ops\n", ssh-rsa AAAAB3Nza ops]
  refuses: ["ssh-rsa AAAAB3Nza ops\n", ssh-rsa AAAAB3Nzb ops]

- id: azurerm/regular-priority
  kind: default
  types: [azurerm_*_virtual_machine, azurerm_*_virtual_machine_scale_set, azurerm_kubernetes_cluster_node_pool]
  paths: priority
  value: Regular
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/5936
  accepts: {type: azurerm_linux_virtual_machine, pair: ['', Regular]}
  refuses: {pair: ['', Spot]}

- id: azurerm/image-names
  kind: spelling
  types: [azurerm_*virtual_machine, azurerm_*virtual_machine_scale_set, azurerm_batch_pool]
  paths: ['*_image_reference.publisher', '*_image_reference.offer', '*_image_reference.sku', '*_image_reference.version']
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/batch/batch_pool_resource.go
  accepts: {type: azurerm_windows_virtual_machine, at: source_image_reference.sku, pair: [2022-datacenter, 2022-Datacenter]}
  refuses: {pair: [2019-Datacenter, 2022-Datacenter]}

- id: azurerm/site-restrictions
  kind: set
  types: &sites [azurerm_*_web_app, azurerm_*_web_app_slot, azurerm_*_function_app, azurerm_*_function_app_slot, azurerm_function_app_flex_consumption, azurerm_logic_app_standard]
  paths: [site_config.ip_restriction, site_config.scm_ip_restriction]
  key: priority
  note: Restrictions apply by their priority, not by their place.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_web_app.html.markdown
  accepts:
    type: azurerm_linux_web_app
    pair: [[{name: a, priority: 1}, {name: b, priority: 2}], [{name: b, priority: 2}, {name: a, priority: 1}]]
  refuses: {pair: [[{name: a, priority: 1}, {name: b, priority: 1}], [{name: b, priority: 1}, {name: a, priority: 1}]]}

- id: azurerm/site-restricted-addresses
  kind: spelling
  types: *sites
  paths: [site_config.*ip_restriction.ip_address]
  as: host-route
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_web_app.html.markdown
  accepts: {type: azurerm_linux_web_app, at: site_config.ip_restriction.ip_address, pair: [192.0.2.7/32, 192.0.2.7]}
  refuses: {pair: [192.0.2.0/24, 192.0.2.0]}

- id: azurerm/site-default-action
  kind: default
  types: *sites
  paths: [site_config.ip_restriction_default_action, site_config.scm_ip_restriction_default_action]
  value: Allow
  # With rules and no default action, App Service denies what they do not match.
  when: [{path: ./ip_restriction, empty: true}, {path: ./scm_ip_restriction, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_web_app.html.markdown
  accepts: {type: azurerm_linux_web_app, pair: ['', Allow]}
  refuses: {given: {site_config: [{ip_restriction: [{name: office}]}]}}

- id: azurerm/site-lists
  kind: set
  types: *sites
  paths:
    [sticky_settings.app_setting_names, sticky_settings.connection_string_names, site_config.cors.allowed_origins,
     site_config.*ip_restriction.headers.*, auth_settings_v2.excluded_paths, auth_settings_v2.*.allowed_*,
     auth_settings_v2.*.jwt_allowed_*]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/27980
  accepts: {type: azurerm_windows_web_app, pair: [[A, B], [B, A]]}
  refuses: {at: site_config.default_documents}

- id: azurerm/site-no-cors
  kind: default
  types: *sites
  paths: site_config.cors
  value: [{support_credentials: false}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/appservice/helpers/shared_schema.go
  accepts: {type: azurerm_linux_function_app, pair: [[{allowed_origins: [], support_credentials: false}], []]}
  refuses: {pair: [[{allowed_origins: ['https://portal.azure.com'], support_credentials: false}], []]}

# Beyond the `*_id` and `scope` of any provider. Only text that parses as a resource id is read so.
- id: azurerm/resource-ids
  kind: spelling
  types: azurerm_*
  paths:
    ['**.id', '**.ids', '**.*_scope', '**.*_scopes', '**.*identity', '**.*identities', '**.*_ip_groups',
     '**.action_group', '**.action_groups', '**.security_group', '**.resource_groups', '**.subscriptions',
     managed_by, subnets, firewalls, child_policies]
  as: azure-id
  source: https://learn.microsoft.com/azure/azure-resource-manager/management/resource-name-rules
  accepts:
    type: azurerm_role_definition
    at: assignable_scopes
    pair: [[/subscriptions/0a/resourcegroups/SHOP], [/subscriptions/0a/resourceGroups/shop]]
  refuses: {pair: [[/subscriptions/0b/resourceGroups/shop], [/subscriptions/0a/resourceGroups/shop]]}

- id: azurerm/resource-group-names
  kind: spelling
  types: azurerm_*
  paths:
    ['**.resource_group_name', '**.*_resource_group_name', '**.resource_group', '**.*_resource_group',
     '**.resource_groups']
  as: case
  advice: Write the group's name in the case that Azure returns, or import the resource again with the case that you write.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/16583
  accepts: {type: azurerm_managed_disk, at: resource_group_name, pair: [RG-SHOP, rg-shop]}
  refuses: {pair: [RG-SHOP, rg-shops]}

# Not every name: blobs, and the objects inside Cosmos DB and PostgreSQL, differ by case.
- id: azurerm/resource-names
  kind: spelling
  types:
    [azurerm_resource_group, azurerm_virtual_network, azurerm_subnet, azurerm_network_security_group,
     azurerm_network_security_rule, azurerm_network_interface, azurerm_application_security_group, azurerm_public_ip,
     azurerm_route_table, azurerm_route, azurerm_nat_gateway, azurerm_lb, azurerm_application_gateway, azurerm_firewall,
     azurerm_firewall_policy, azurerm_virtual_network_peering, azurerm_virtual_network_gateway, azurerm_private_endpoint,
     azurerm_private_dns_zone_virtual_network_link, azurerm_network_watcher, azurerm_bastion_host, azurerm_managed_disk,
     azurerm_snapshot, azurerm_availability_set, azurerm_proximity_placement_group, azurerm_disk_encryption_set,
     azurerm_user_assigned_identity, azurerm_key_vault, azurerm_key_vault_secret, azurerm_key_vault_key,
     azurerm_key_vault_certificate, azurerm_log_analytics_workspace, azurerm_application_insights, azurerm_service_plan,
     azurerm_container_registry, azurerm_recovery_services_vault, azurerm_monitor_action_group,
     azurerm_monitor_diagnostic_setting]
  paths: name
  as: case
  note: Azure finds this kind of resource by its name in any letter case, so both names are the same object.
  source: https://learn.microsoft.com/azure/azure-resource-manager/management/resource-name-rules
  accepts: [RG-Shop, rg-shop]
  refuses: {type: azurerm_storage_blob}

- id: azurerm/parent-names
  kind: spelling
  types: azurerm_*
  paths:
    [virtual_network_name, network_security_group_name, route_table_name, network_watcher_name, recovery_vault_name,
     automation_account_name, api_management_name, namespace_name, workspace_name, azure_firewall_name,
     express_route_circuit_name, app_service_name, gallery_name]
  as: case
  source: https://learn.microsoft.com/azure/azure-resource-manager/management/resource-name-rules
  accepts: {type: azurerm_subnet, pair: [VNET-HUB, vnet-hub]}
  refuses: {pair: [VNET-HUB, vnet-hub2]}

- id: azurerm/locations
  kind: spelling
  types: azurerm_*
  paths:
    ['**.location', '**.locations', '**.geo_locations', '**.location_filters', '**.workspace_region',
     target_region.name, source_location, endpoint_location, target_resource_location, '**.remote_volume_location',
     cache_location, linked_redis_cache_location, cognitive_service_location, replication_region, edge_zone]
  as: azure-location
  source: https://github.com/hashicorp/go-azure-helpers/blob/main/resourcemanager/location/normalize.go
  accepts: {type: azurerm_resource_group, pair: [westeurope, West Europe]}
  refuses: {pair: [eastus, East US 2]}

# Not every `client_id`: those of other identity providers are matched as text.
- id: azurerm/entra-guids
  kind: spelling
  types: azurerm_*
  paths:
    ['**.*object_ids', '**.*identity_client_id', '**.application_id', '**.service_principal_id', '**.microsoft_app_id',
     '**.allowed_tenants', '**.lock_exclude_principals', '**.active_directory_v2.client_id',
     '**.active_directory.client_id', kubelet_identity.client_id, service_principal.client_id,
     authorization.role_definition_id]
  as: guid
  source: https://www.rfc-editor.org/rfc/rfc9562#section-4
  accepts:
    type: azurerm_key_vault_access_policy
    at: application_id
    pair: [F81D4FAE-7DEC-11D0-A765-00A0C91E6BF6, f81d4fae-7dec-11d0-a765-00a0c91e6bf6]
  refuses: {pair: [F81D4FAE-7DEC-11D0-A765-00A0C91E6BF6, f81d4fae-7dec-11d0-a765-00a0c91e6bf7]}

- id: azurerm/iso-durations
  kind: spelling
  types: azurerm_*
  paths:
    ['**.frequency', '**.*_frequency', '**.time_grain', '**.time_window', '**.cooldown', '**.window_size',
     '**.expire_after', '**.notify_before_expiry', '**.time_after_creation', '**.time_before_expiry',
     '**.pause_time_between_batches', '**.scale_down_nodes_after_idle_duration', extensions_time_budget,
     auto_delete_on_idle, duplicate_detection_history_time_window]
  as: iso-duration
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/servicebus_queue.html.markdown
  accepts: {type: azurerm_servicebus_queue, at: auto_delete_on_idle, pair: [P1D, PT24H]}
  refuses: {pair: [P1M, PT1M]}

- id: azurerm/thumbprints
  kind: spelling
  types: azurerm_*
  paths: ['**.thumbprint', '**.*_thumbprint', '**.*_thumbprints', '**.thumbprint_secondary']
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/servicefabric/service_fabric_cluster_resource.go
  accepts:
    type: azurerm_app_service_certificate_binding
    pair: [A909502DD82AE41433E6F83886B00D4277A32A7B, a909502dd82ae41433e6f83886b00d4277a32a7b]
  refuses: {pair: [A909502DD82AE41433E6F83886B00D4277A32A7B, a909502dd82ae41433e6f83886b00d4277a32a7c]}

- id: azurerm/vm-sizes
  kind: spelling
  types: [azurerm_*virtual_machine*, azurerm_kubernetes_cluster*, azurerm_batch_pool, azurerm_hdinsight_*, azurerm_machine_learning_*, azurerm_redhat_openshift_cluster]
  paths: [size, sku, sku_name, '**.vm_size', virtual_machine_size]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/legacy/virtual_machine_resource.go
  accepts: {type: azurerm_linux_virtual_machine, pair: [Standard_D2s_v3, standard_d2s_v3]}
  refuses: {pair: [Standard_D2s_v3, Standard_DS2_v3]}

# Before version 3 the provider took these in any case, and a few still are.
- id: azurerm/enums
  kind: spelling
  types: azurerm_*
  paths:
    [sku, sku_name, sku_tier, sku.name, sku.tier, '**.storage_account_type', '**.create_option', '**.caching',
     '**.os_type', '**.default_action', '**.private_ip_address_allocation', '**.day_of_week', '**.weekdays',
     '**.week_days', '**.months', '**.next_hop_type', allocation_method, account_kind, account_tier,
     account_replication_type, access_tier, identity.type]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.0.0/website/docs/guides/3.0-upgrade-guide.html.markdown
  accepts: {type: azurerm_service_plan, at: sku_name, pair: [P1v3, P1V3]}
  refuses: {pair: [P1v3, P1V2]}

- id: azurerm/id-lists
  kind: set
  types: azurerm_*
  paths:
    ['**.identity_ids', '**.*object_ids', '**.*subnet_ids', '**.*security_group_ids', '**.*_address_pool_ids',
     '**.*dns_zone_ids', '**.*_ip_groups', '**.source_resource_ids', '**.action_groups',
     '**.zones', scopes, not_scopes, assignable_scopes, subscription_ids]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/role_definition.html.markdown
  accepts: {type: azurerm_role_definition, at: assignable_scopes, pair: [[a, b], [b, a]]}
  refuses: {type: azurerm_linux_virtual_machine, at: network_interface_ids}

# The first interface or address is the primary one.
- id: azurerm/ordered-lists
  kind: ordered
  types: azurerm_*
  paths:
    [network_interface_ids, ip_configuration, partition_key_paths, dns.servers]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine.html.markdown
  accepts: {type: azurerm_linux_virtual_machine, pair: [[a, b], [b, a]]}
  refuses: {at: zones}

- id: azurerm/passed-on
  kind: verbatim
  types: azurerm_*
  paths:
    ['**.http_headers', '**.spark_config', '**.source_content', '**.script_content', '**.correlation_filter',
     connection_string, secret]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_metric_alert.html.markdown
  accepts: {type: azurerm_servicebus_subscription_rule, at: correlation_filter.session_id, pair: [/subscriptions/0a/resourceGroups/A, /subscriptions/0a/resourceGroups/a]}
  refuses: {at: target_resource_location}

- id: azurerm/user-maps
  kind: verbatim
  types: [azurerm_storage_*, azurerm_data_factory*, azurerm_synapse_*, azurerm_logic_app_workflow, azurerm_automation_*, azurerm_container_app*]
  paths: ['**.metadata', '**.parameters', '**.properties', values]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_container.html.markdown
  accepts: {type: azurerm_storage_container, at: metadata.location, pair: [westeurope, West Europe]}
  refuses: {type: azurerm_storage_account, at: location}

- id: azurerm/access
  kind: guard
  types: azurerm_*
  paths:
    [security_rule, access_policy, '*_permissions', 'network_rule*', network_acls, ip_rules, ip_range_filter,
     virtual_network_rule, virtual_network_subnet_ids, default_action, start_ip_address, end_ip_address,
     '*source_address_prefix*', application_rule_collection, nat_rule_collection, custom_rules, managed_rules,
     policy_settings, waf_configuration, '**.*ip_restriction*', '**.ip_security_restriction', 'auth_settings*',
     https_only, https_traffic_only_enabled, '**.min*_tls_version', container_access_type,
     allow_nested_items_to_be_public, shared_access_key_enabled, anonymous_pull_enabled, admin_enabled,
     'local_auth*', local_account_disabled, '*rbac_authorization*', azuread_administrator, non_ssl_port_enabled,
     azure_active_directory_role_based_access_control, api_server_access_profile, assignable_scopes]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/network_security_group.html.markdown
  accepts: {type: azurerm_storage_account, at: network_rules.default_action, pair: [Deny, Allow]}
  refuses: {at: access_tier}

- id: azurerm/data-stores
  kind: holds-data
  types:
    [azurerm_resource_group, azurerm_storage_account, azurerm_storage_container, azurerm_storage_blob, azurerm_storage_share,
     azurerm_storage_queue, azurerm_storage_table, azurerm_storage_data_lake_gen2_filesystem,
     azurerm_storage_data_lake_gen2_path, azurerm_managed_disk, azurerm_snapshot, azurerm_linux_virtual_machine,
     azurerm_windows_virtual_machine, azurerm_virtual_machine, azurerm_kubernetes_cluster, azurerm_netapp_volume,
     azurerm_managed_lustre_file_system, azurerm_elastic_san_volume, azurerm_mssql_server, azurerm_mssql_database,
     azurerm_mssql_managed_instance, azurerm_mssql_managed_database, azurerm_postgresql_server, azurerm_postgresql_database,
     azurerm_postgresql_flexible_server, azurerm_postgresql_flexible_server_database, azurerm_mysql_flexible_server,
     azurerm_mysql_flexible_database, azurerm_cosmosdb_account, azurerm_cosmosdb_*_database, azurerm_cosmosdb_sql_container,
     azurerm_cosmosdb_mongo_collection, azurerm_cosmosdb_table, azurerm_cosmosdb_gremlin_graph,
     azurerm_cosmosdb_cassandra_keyspace, azurerm_cosmosdb_cassandra_table, azurerm_cosmosdb_postgresql_cluster,
     azurerm_mongo_cluster, azurerm_redis_cache, azurerm_managed_redis, azurerm_redis_enterprise_database, azurerm_key_vault,
     azurerm_key_vault_key, azurerm_key_vault_managed_hardware_security_module, azurerm_container_registry,
     azurerm_log_analytics_workspace, azurerm_monitor_workspace, azurerm_application_insights, azurerm_recovery_services_vault,
     azurerm_backup_protected_vm, azurerm_backup_protected_file_share, azurerm_data_protection_backup_vault,
     azurerm_data_protection_backup_instance_*, azurerm_servicebus_namespace, azurerm_servicebus_queue,
     azurerm_servicebus_topic, azurerm_servicebus_subscription, azurerm_eventhub_namespace, azurerm_eventhub, azurerm_iothub,
     azurerm_kusto_cluster, azurerm_kusto_database, azurerm_synapse_workspace, azurerm_synapse_sql_pool, azurerm_search_service,
     azurerm_databricks_workspace, azurerm_machine_learning_workspace, azurerm_app_configuration]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/features-block.html.markdown
  accepts: {type: azurerm_storage_account}
  refuses: {type: azurerm_subnet}

- id: azurerm/other-stores
  kind: holds-data
  types:
    [azurerm_netapp_volume_group_oracle, azurerm_netapp_volume_group_sap_hana, azurerm_elastic_san,
     azurerm_elastic_san_volume_group, azurerm_purview_account, azurerm_ai_foundry,
     azurerm_active_directory_domain_service, azurerm_video_indexer_account, azurerm_iotcentral_application,
     azurerm_dashboard_grafana, azurerm_fluid_relay_server, azurerm_dev_test_linux_virtual_machine,
     azurerm_dev_test_windows_virtual_machine, azurerm_eventgrid_namespace, azurerm_eventgrid_namespace_topic]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/netapp_volume_group_oracle.html.markdown
  accepts: {}
  refuses: {type: azurerm_netapp_snapshot_policy}

- id: azurerm/no-store
  kind: holds-data
  types:
    [azurerm_api_management_redis_cache, azurerm_api_management_gateway_certificate_authority,
     azurerm_backup_container_storage_account, azurerm_data_factory_custom_dataset,
     azurerm_key_vault_managed_storage_account, azurerm_stream_analytics_job_storage_account,
     azurerm_healthcare_medtech_service, azurerm_log_analytics_workspace_table, azurerm_iotcentral_organization]
  value: false
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/api_management_redis_cache.html.markdown
  accepts: {}
  refuses: {type: azurerm_redis_cache}

- id: azurerm/plain-creation
  kind: default
  types:
    [azurerm_postgresql_flexible_server, azurerm_mysql_flexible_server, azurerm_mssql_database, azurerm_mongo_cluster,
     azurerm_cosmosdb_account, azurerm_postgresql_server]
  paths: create_mode
  value: Default
  note: Azure does not return how a server was created, so an import leaves this empty.
  advice: Leave create_mode out, or add it to ignore_changes.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/15586
  accepts: [null, Default]
  refuses: [null, Replica]

- id: azurerm/charsets
  kind: spelling
  types: [azurerm_mysql_flexible_database, azurerm_postgresql_flexible_server_database, azurerm_postgresql_database]
  paths: charset
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/postgres/postgresql_flexible_server_database_resource.go
  accepts: [UTF8, utf8]
  refuses: [LATIN1, utf8]

- id: azurerm/collations
  kind: spelling
  types: [azurerm_mssql_database, azurerm_mssql_managed_instance, azurerm_mysql_flexible_database]
  paths: collation
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/sql/sql_database_resource.go
  accepts: [SQL_Latin1_General_CP1_CI_AS, SQL_LATIN1_GENERAL_CP1_CI_AS]
  refuses: [SQL_Latin1_General_CP1_CI_AS, SQL_Latin1_General_CP1_CS_AS]

- id: azurerm/server-switches
  kind: synonyms
  types: [azurerm_postgresql_flexible_server_configuration, azurerm_mysql_flexible_server_configuration]
  paths: value
  groups: [['on', 'ON', 'On'], ['off', 'OFF', 'Off']]
  source: https://www.postgresql.org/docs/current/config-setting.html
  accepts: ['OFF', 'off']
  refuses: ['ON', 'off']

# The rules themselves are tried in order.
- id: azurerm/cors-lists
  kind: set
  types: [azurerm_storage_account, azurerm_storage_account_queue_properties, azurerm_cosmosdb_account]
  paths: ['**.cors_rule.allowed_*', '**.cors_rule.exposed_headers']
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account.html.markdown
  accepts: {at: blob_properties.cors_rule.allowed_methods, pair: [[GET, PUT], [PUT, GET]]}
  refuses: {at: blob_properties.cors_rule}

- id: azurerm/extension-settings
  kind: spelling
  types: [azurerm_*virtual_machine_extension, azurerm_*virtual_machine_scale_set, azurerm_virtual_machine_scale_set_extension, azurerm_arc_machine_extension]
  paths: [settings, protected_settings, extension.settings, extension.protected_settings]
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/virtual_machine_extension_resource.go
  accepts: {type: azurerm_virtual_machine_extension, pair: &json ['{"a":1,"b":[1,2]}', '{ "b": [1, 2], "a": 1 }']}
  refuses: {pair: &other ['{"a":1,"b":[1,2]}', '{"a":1,"b":[2,1]}']}

- id: azurerm/templates
  kind: spelling
  types: [azurerm_*_template_deployment, azurerm_managed_application, azurerm_managed_application_definition, azurerm_blueprint_assignment]
  paths: [template_content, parameters_content, parameter_values, main_template, create_ui_definition]
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/resource/resource_group_template_deployment_resource.go
  accepts: {type: azurerm_resource_group_template_deployment, pair: *json}
  refuses: {pair: *other}

- id: azurerm/dashboards
  kind: spelling
  types: [azurerm_portal_dashboard, azurerm_application_insights_workbook, azurerm_application_insights_workbook_template]
  paths: [dashboard_properties, data_json, template_data]
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/portal/portal_dashboard_resource.go
  accepts: *json
  refuses: *other

- id: azurerm/json-fields
  kind: spelling
  types: [azurerm_data_factory_*, azurerm_synapse_linked_service, azurerm_sentinel_automation_rule, azurerm_monitor_data_collection_rule, azurerm_spring_cloud_*]
  paths: [activities_json, type_properties_json, schema_json, condition_json, addon_json, data_sources.extension.extension_json]
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/datafactory/data_factory_pipeline_resource.go
  accepts: {type: azurerm_data_factory_pipeline, pair: *json}
  refuses: {pair: *other}

- id: azurerm/queries
  kind: spelling
  types: [azurerm_monitor_scheduled_query_rules_alert, azurerm_monitor_scheduled_query_rules_alert_v2, azurerm_sentinel_alert_rule_scheduled, azurerm_log_analytics_saved_search]
  paths: [query, criteria.query]
  as: trim
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_scheduled_query_rules_alert_v2.html.markdown
  accepts: [requests | count, "requests | count\n"]
  refuses: [requests | count, "traces | count\n"]

- id: azurerm/back-references
  kind: churn
  types:
    [azurerm_network_interface, azurerm_lb, azurerm_lb_probe, azurerm_lb_backend_address_pool, azurerm_firewall_policy, azurerm_ip_group,
     azurerm_web_application_firewall_policy, azurerm_mssql_server]
  paths:
    [virtual_machine_id, mac_address, applied_dns_servers, internal_domain_name_suffix, '**.inbound_nat_rules',
     load_balancer_rules, '**.outbound_rules', load_balancing_rules, backend_ip_configurations, child_policies,
     firewalls, firewall_ids, firewall_policy_ids, http_listener_ids, path_based_rule_ids,
     restorable_dropped_database_ids]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/network_interface.html.markdown
  accepts: ['', /subscriptions/0a/resourceGroups/shop/providers/Microsoft.Compute/virtualMachines/web]
  refuses: {at: ip_configuration.public_ip_address_id}

- id: azurerm/reported-addresses
  kind: churn
  types: [azurerm_*_web_app, azurerm_*_web_app_slot, azurerm_*_function_app, azurerm_*_function_app_slot, azurerm_logic_app_standard, azurerm_logic_app_workflow, azurerm_container_app, azurerm_container_app_job]
  paths: ['*outbound_ip_address*', '*_endpoint_ip_addresses']
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_web_app.html.markdown
  accepts: {type: azurerm_linux_web_app, at: outbound_ip_addresses, pair: [192.0.2.7, '192.0.2.7,192.0.2.8']}
  refuses: {at: site_config.ip_restriction.ip_address}

- id: azurerm/identity-principal
  kind: computed
  types: azurerm_*
  paths: [identity.principal_id, identity.tenant_id]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine.html.markdown
  accepts: {type: azurerm_linux_virtual_machine}
  refuses: {at: identity.type}

- id: azurerm/never-returned
  kind: client-side
  types: azurerm_*
  paths:
    [create_mode, '**.custom_data', '**.admin_password', administrator_password, administrator_login_password,
     '**.protected_settings', skip_service_principal_aad_check, '**.temporary_name_for_rotation', zip_deploy_file,
     pfx_blob, ssl_certificate.data, ssl_certificate.password, certificate.contents, certificate.password,
     delete_os_disk_on_termination, delete_data_disks_on_termination]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/7234
  accepts: {type: azurerm_linux_virtual_machine, at: custom_data}
  refuses: {at: user_data}

- id: azurerm/uploaded-content
  kind: client-side
  types: [azurerm_storage_blob, azurerm_storage_share_file, azurerm_api_management_api, azurerm_app_service_certificate]
  paths: [source, source_content, parallelism, import, password]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_blob_resource.go
  accepts: {at: source_content}
  refuses: {at: content_md5}

- id: azurerm/unmarked-secrets
  kind: secret
  types: azurerm_*
  paths:
    ['**.callback_url', '**.service_uri', '**.sas_url', '**.shared_key', '**.*authorization_key', '**.*_access_key',
     '**.service_principal_key', '**.search_service_key', '**.storage_account_key', '**.dead_letter_storage_secret',
     '**.client_secret', '**.password', '*_key.secret', security.token, security.refresh_token,
     shared_access_policy.*_key]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/logic/logic_app_trigger_http_request_resource.go
  accepts: {type: azurerm_logic_app_trigger_http_request, at: callback_url}
  refuses: {at: relative_path}

- id: azurerm/site-network
  kind: echo
  types: [azurerm_*_web_app, azurerm_*_function_app, azurerm_logic_app_standard]
  paths: virtual_network_subnet_id
  child: azurerm_app_service_virtual_network_swift_connection
  link: {app_service_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_web_app.html.markdown
  accepts:
    type: azurerm_linux_web_app
    pair: ['', a]
    given: {id: main, name: main, resource_group_name: shop}
    state: [{type: azurerm_app_service_virtual_network_swift_connection, values: {app_service_id: main}}]
  refuses: {state: []}

- id: azurerm/more-resource-names
  kind: spelling
  types:
    [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine, azurerm_linux_virtual_machine_scale_set,
     azurerm_windows_virtual_machine_scale_set, azurerm_virtual_machine_extension, azurerm_kubernetes_cluster,
     azurerm_linux_web_app, azurerm_windows_web_app, azurerm_linux_function_app, azurerm_windows_function_app,
     azurerm_logic_app_workflow, azurerm_data_factory, azurerm_api_management, azurerm_automation_account,
     azurerm_cognitive_account, azurerm_databricks_workspace, azurerm_eventhub_namespace, azurerm_eventhub,
     azurerm_servicebus_namespace, azurerm_servicebus_queue, azurerm_servicebus_topic, azurerm_eventgrid_topic,
     azurerm_eventgrid_system_topic, azurerm_mysql_flexible_server, azurerm_redis_cache,
     azurerm_cdn_frontdoor_profile, azurerm_cdn_frontdoor_firewall_policy, azurerm_web_application_firewall_policy,
     azurerm_traffic_manager_profile, azurerm_local_network_gateway, azurerm_virtual_network_gateway_connection,
     azurerm_express_route_circuit, azurerm_virtual_hub, azurerm_virtual_wan, azurerm_public_ip_prefix,
     azurerm_network_watcher_flow_log, azurerm_monitor_metric_alert, azurerm_monitor_activity_log_alert,
     azurerm_monitor_autoscale_setting, azurerm_monitor_data_collection_rule, azurerm_log_analytics_data_export_rule,
     azurerm_log_analytics_saved_search, azurerm_backup_policy_vm, azurerm_maintenance_configuration]
  paths: name
  as: case
  note: Resource Manager takes a name in any case for the same resource.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/20138
  accepts: [shop-web, Shop-Web]
  refuses: [shop-web, shop-web2]

- id: azurerm/schedule-words
  kind: spelling
  types:
    [azurerm_automation_schedule, azurerm_automation_runbook, azurerm_backup_policy_vm,
     azurerm_backup_policy_file_share, azurerm_mssql_virtual_machine]
  paths:
    [frequency, monthly_occurrence.day, runbook_type, backup.frequency, retention_monthly.weeks,
     retention_yearly.weeks, auto_backup.manual_schedule.full_backup_frequency]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/automation/automation_schedule_resource.go
  accepts: [Week, week]
  refuses: [Week, Month]

- id: azurerm/machine-words
  kind: spelling
  types:
    [azurerm_virtual_machine, azurerm_virtual_machine_scale_set, azurerm_image, azurerm_site_recovery_replicated_vm]
  paths:
    [license_type, storage_os_disk.managed_disk_type, storage_data_disk.managed_disk_type,
     os_profile_windows_config.winrm.protocol, os_profile_windows_config.timezone, upgrade_policy_mode, priority,
     storage_profile_os_disk.managed_disk_type, storage_profile_data_disk.managed_disk_type, os_disk.os_state,
     managed_disk.target_disk_type, managed_disk.target_replica_disk_type]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/legacy/virtual_machine_resource.go
  accepts: [Windows_Server, windows_server]
  refuses: [Windows_Server, Windows_Client]

- id: azurerm/automation-words
  kind: spelling
  types: [azurerm_security_center_automation, azurerm_log_analytics_datasource_windows_event]
  paths: [action.type, source.rule_set.rule.operator, source.rule_set.rule.property_type, event_types]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/securitycenter/security_center_automation_resource.go
  accepts: [LogicApp, logicapp]
  refuses: [LogicApp, EventHub]

- id: azurerm/service-words
  kind: spelling
  types:
    [azurerm_search_service, azurerm_blueprint_assignment, azurerm_iothub_endpoint_storage_container,
     azurerm_batch_pool, azurerm_log_analytics_query_pack_query, azurerm_function_app_flex_consumption]
  paths:
    [hosting_mode, lock_mode, encoding, network_configuration.dynamic_vnet_assignment_scope, solutions,
     always_ready.name]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/search/search_service_resource.go
  accepts: [Default, default]
  refuses: [Default, HighDensity]

- id: azurerm/older-service-words
  kind: spelling
  types:
    [azurerm_cdn_endpoint, azurerm_dns_caa_record, azurerm_notification_hub_namespace,
     azurerm_servicebus_subscription_rule, azurerm_storage_account, azurerm_key_vault_certificate,
     azurerm_logic_app_standard, azurerm_analysis_services_server]
  paths:
    [optimization_type, geo_filter.action, record.tag, namespace_type, filter_type, network_rules.bypass,
     certificate_policy.key_properties.key_type, connection_string.type, querypool_connection_mode]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/cdn/cdn_endpoint_resource.go
  accepts: [GeneralWebDelivery, generalwebdelivery]
  refuses: [GeneralWebDelivery, LargeFileDownload]

# Not secrets, keys and certificates, whose ids end in their newest version, nor images.
- id: azurerm/lookup-by-name
  kind: lookup
  types:
    [azurerm_resource_group, azurerm_virtual_network, azurerm_subnet, azurerm_network_security_group, azurerm_network_interface,
     azurerm_application_security_group, azurerm_route_table, azurerm_public_ip, azurerm_public_ip_prefix, azurerm_nat_gateway, azurerm_lb,
     azurerm_lb_backend_address_pool, azurerm_application_gateway, azurerm_firewall, azurerm_firewall_policy, azurerm_ip_group,
     azurerm_virtual_hub, azurerm_virtual_wan, azurerm_virtual_network_gateway, azurerm_network_watcher, azurerm_dns_zone,
     azurerm_private_dns_zone, azurerm_key_vault, azurerm_storage_account, azurerm_storage_container, azurerm_storage_share,
     azurerm_user_assigned_identity, azurerm_management_group, azurerm_log_analytics_workspace, azurerm_application_insights,
     azurerm_monitor_action_group, azurerm_monitor_workspace, azurerm_monitor_data_collection_rule, azurerm_kubernetes_cluster,
     azurerm_container_registry, azurerm_container_app, azurerm_container_app_environment, azurerm_service_plan,
     azurerm_linux_web_app, azurerm_windows_web_app, azurerm_linux_function_app, azurerm_windows_function_app,
     azurerm_virtual_machine, azurerm_virtual_machine_scale_set, azurerm_managed_disk, azurerm_disk_encryption_set,
     azurerm_availability_set, azurerm_mssql_server, azurerm_mssql_database, azurerm_postgresql_flexible_server,
     azurerm_mysql_flexible_server, azurerm_cosmosdb_account, azurerm_redis_cache, azurerm_servicebus_namespace,
     azurerm_servicebus_queue, azurerm_servicebus_topic, azurerm_eventhub_namespace, azurerm_eventhub, azurerm_api_management,
     azurerm_app_configuration, azurerm_automation_account, azurerm_cognitive_account, azurerm_data_factory,
     azurerm_databricks_workspace, azurerm_recovery_services_vault, azurerm_search_service, azurerm_cdn_frontdoor_profile]
  by: [name]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/d/virtual_network.html.markdown
  accepts: {configured: [name]}
  refuses: {type: azurerm_key_vault_secret}

- id: azurerm/allowed-addresses
  kind: spelling
  types:
    [azurerm_key_vault, azurerm_container_registry, azurerm_cognitive_account, azurerm_search_service, azurerm_cosmosdb_account,
     azurerm_servicebus_namespace, azurerm_eventhub_namespace, azurerm_ip_group, azurerm_ip_group_cidr]
  paths:
    [network_acls.ip_rules, network_rule_set.ip_rule.ip_range, network_rule_set.ip_rules,
     network_rulesets.ip_rule.ip_mask, allowed_ips, ip_range_filter, cidrs, cidr]
  as: host-route
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/8701
  accepts: [[192.0.2.7/32], [192.0.2.7]]
  refuses: [[192.0.2.0/24], [192.0.2.0]]

- id: azurerm/allowed-addresses-order
  kind: set
  types:
    [azurerm_key_vault, azurerm_container_registry, azurerm_cognitive_account, azurerm_cosmosdb_account, azurerm_servicebus_namespace,
     azurerm_eventhub_namespace, azurerm_storage_account, azurerm_storage_account_network_rules]
  paths:
    ['**.ip_rules', '**.ip_rule', '**.virtual_network_rule', '**.virtual_network_rules', '**.private_link_access',
     ip_range_filter, network_acl_bypass_ids, network_rule_set.network_rules, fqdns]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/eventhub_namespace.html.markdown
  accepts: {at: network_acls.ip_rules, pair: [[192.0.2.7, 192.0.2.8], [192.0.2.8, 192.0.2.7]]}
  refuses: {pair: [[192.0.2.7, 192.0.2.8], [192.0.2.8, 192.0.2.9]]}

# Each of these rules only allows, so none shadows another.
- id: azurerm/allowing-rules-order
  kind: set
  types:
    [azurerm_analysis_services_server, azurerm_batch_account, azurerm_eventgrid_domain, azurerm_eventgrid_topic,
     azurerm_eventgrid_namespace, azurerm_eventgrid_partner_namespace, azurerm_iothub,
     azurerm_iotcentral_application_network_rule_set]
  paths: [ipv4_firewall_rule, network_profile.*.ip_rule, inbound_ip_rule, network_rule_set.ip_rule, ip_rule]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/6608
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: azurerm/waf-lists
  kind: set
  types: &waf [azurerm_web_application_firewall_policy, azurerm_cdn_frontdoor_firewall_policy, azurerm_application_gateway]
  paths:
    ['**.rule_group_override', '**.rule_group_override.rule', '**.disabled_rule_group', managed_rule.override,
     managed_rule.override.rule]
  key: [id, rule_id, rule_group_name]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/13437
  accepts: {at: managed_rules.managed_rule_set.rule_group_override, pair: [[{rule_group_name: a}, {rule_group_name: b}], [{rule_group_name: b}, {rule_group_name: a}]]}
  refuses: {at: custom_rule.match_condition.transforms}

- id: azurerm/waf-matches
  kind: set
  types: *waf
  paths:
    ['**.exclusion', '**.excluded_rules', '**.match_values', '**.disabled_rule_group.rules', custom_rules.match_conditions,
     custom_rule.match_condition]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/13437
  accepts: {at: custom_rules.match_conditions.match_values, pair: [[/admin, /login], [/login, /admin]]}
  refuses: {at: custom_rule.match_condition.transforms}

- id: azurerm/waf-custom-rules
  kind: set
  types: [azurerm_web_application_firewall_policy, azurerm_cdn_frontdoor_firewall_policy]
  paths: [custom_rules, custom_rule]
  key: priority
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/web_application_firewall_policy.html.markdown
  accepts: [[{name: a, priority: 1}, {name: b, priority: 2}], [{name: b, priority: 2}, {name: a, priority: 1}]]
  refuses: [[{name: a, priority: 1}, {name: b, priority: 1}], [{name: b, priority: 1}, {name: a, priority: 1}]]

- id: azurerm/exempted-definitions
  kind: set
  types:
    [azurerm_subscription_policy_exemption, azurerm_management_group_policy_exemption,
     azurerm_resource_group_policy_exemption, azurerm_resource_policy_exemption]
  paths: policy_definition_reference_ids
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/subscription_policy_exemption.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: azurerm/geographies
  kind: set
  types:
    [azurerm_traffic_manager_external_endpoint, azurerm_traffic_manager_azure_endpoint,
     azurerm_traffic_manager_nested_endpoint, azurerm_cdn_endpoint]
  paths: [geo_mappings, geo_filter.country_codes]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/traffic_manager_external_endpoint.html.markdown
  accepts: [[DE, FR], [FR, DE]]
  refuses: [[DE, FR], [DE]]

- id: azurerm/granted-actions
  kind: set
  types:
    [azurerm_container_registry_scope_map, azurerm_kubernetes_cluster_trusted_access_role_binding,
     azurerm_cosmosdb_mongo_role_definition, azurerm_cosmosdb_mongo_user_definition,
     azurerm_key_vault_managed_hardware_security_module_role_definition]
  paths: [actions, roles, privilege.actions, inherited_role_names, permission.actions, permission.not_actions]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/container_registry_scope_map.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: azurerm/flux-dependencies
  kind: set
  types: [azurerm_kubernetes_flux_configuration, azurerm_arc_kubernetes_flux_configuration]
  paths: kustomizations.depends_on
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/kubernetes_flux_configuration.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: azurerm/more-json-fields
  kind: spelling
  types:
    [azurerm_virtual_desktop_host_pool, azurerm_monitor_action_group, azurerm_sentinel_metadata,
     azurerm_sentinel_threat_intelligence_indicator, azurerm_healthcare_medtech_service,
     azurerm_healthcare_medtech_service_fhir_destination, azurerm_log_analytics_query_pack_query,
     azurerm_function_app_function, azurerm_batch_pool, azurerm_blueprint_assignment]
  paths:
    [vm_template, itsm_receiver.ticket_configuration, dependency, extension, device_mapping_json,
     destination_fhir_mapping_json, additional_settings_json, config_json, extensions.settings_json, resource_groups]
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/desktopvirtualization/virtual_desktop_host_pool_resource.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: azurerm/other-instants
  kind: spelling
  types: [azurerm_kubernetes_cluster, azurerm_mssql_database]
  paths: [maintenance_window*.not_allowed.start, maintenance_window*.not_allowed.end, restore_point_in_time]
  as: instant
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/containers/kubernetes_cluster_resource.go
  accepts: {pair: ['2031-03-01T00:00:00Z', '2031-03-01T01:00:00+01:00'], at: maintenance_window.not_allowed.start}
  refuses: ['2031-03-01T00:00:00Z', '2031-03-01T00:00:00+01:00']

- id: azurerm/local-user-keys
  kind: spelling
  types: [azurerm_storage_account_local_user, azurerm_orchestrated_virtual_machine_scale_set]
  paths: [ssh_authorized_key.key, os_profile.linux_configuration.admin_ssh_key.public_key]
  as: trim
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/storage/storage_account_local_user_resource.go
  accepts: ['ssh-rsa AAAA', "ssh-rsa AAAA\n"]
  refuses: ['ssh-rsa AAAA', "ssh-rsa AAAB\n"]

- id: azurerm/imported-secrets
  kind: lost
  types: [azurerm_automation_certificate, azurerm_cosmosdb_cassandra_cluster, azurerm_dev_test_windows_virtual_machine]
  paths: [base64, default_admin_password, password]
  note: Azure does not return this, so an imported resource has none.
  advice: If the resource was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/automation/automation_certificate_resource.go
  accepts: [null, a]
  refuses: [b, a]

- id: azurerm/dns-names
  kind: spelling
  types: [azurerm_dns_*, azurerm_private_dns_zone, azurerm_private_dns_*_record, azurerm_private_dns_zone_virtual_network_link]
  paths: [name, zone_name, private_dns_zone_name]
  as: case
  source: https://www.rfc-editor.org/rfc/rfc4343
  accepts: {type: azurerm_dns_a_record, pair: [WWW, www]}
  refuses: {pair: [www, www2]}
