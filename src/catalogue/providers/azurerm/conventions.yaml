# What holds for every type of the provider.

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
