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

- id: azurerm/gateway-connection-words
  kind: spelling
  types: [azurerm_virtual_network_gateway_connection, azurerm_virtual_network_gateway]
  paths:
    [type, ipsec_policy.dh_group, ipsec_policy.ike_encryption, ipsec_policy.ike_integrity,
     ipsec_policy.ipsec_encryption, ipsec_policy.ipsec_integrity, ipsec_policy.pfs_group, vpn_type,
     vpn_client_configuration.vpn_client_protocols]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/network/virtual_network_gateway_connection_resource.go
  accepts: [IPsec, ipsec]
  refuses: [IPsec, Vnet2Vnet]

- id: azurerm/circuit-words
  kind: spelling
  types: azurerm_express_route_circuit
  paths: [service_provider_name, peering_location, sku.family]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/express_route_circuit_resource.go
  accepts: [Equinix, equinix]
  refuses: [Equinix, Megaport]

- id: azurerm/address-version
  kind: spelling
  types: [azurerm_public_ip, azurerm_public_ip_prefix]
  paths: ip_version
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/network/public_ip_resource.go
  accepts: [IPv4, ipv4]
  refuses: [IPv4, IPv6]

- id: azurerm/bypass-protocol
  kind: spelling
  types: azurerm_firewall_policy
  paths: intrusion_detection.traffic_bypass.protocol
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/firewall/firewall_policy_resource.go
  accepts: [TCP, tcp]
  refuses: [TCP, UDP]

- id: azurerm/autoscale-words
  kind: spelling
  types: azurerm_monitor_autoscale_setting
  paths:
    [profile.rule.metric_trigger.statistic, profile.rule.metric_trigger.time_aggregation,
     profile.rule.metric_trigger.operator, profile.rule.scale_action.direction, profile.rule.scale_action.type,
     profile.recurrence.days]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/monitor/monitor_autoscale_setting_resource.go
  accepts: [Average, average]
  refuses: [Average, Max]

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

- id: azurerm/threat-words
  kind: spelling
  types: [azurerm_mssql_database, azurerm_mssql_elasticpool]
  paths:
    [threat_detection_policy.state, threat_detection_policy.disabled_alerts,
     threat_detection_policy.email_account_admins, sku.family]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/mssql/mssql_database_resource.go
  accepts: [Enabled, enabled]
  refuses: [Enabled, Disabled]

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

- id: azurerm/security-style
  kind: spelling
  types: azurerm_netapp_volume
  paths: security_style
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/22721
  accepts: [unix, Unix]
  refuses: [unix, ntfs]

- id: azurerm/delivery-header-names
  kind: spelling
  types: [azurerm_eventgrid_event_subscription, azurerm_eventgrid_system_topic_event_subscription]
  paths: delivery_property.header_name
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/eventgrid/event_subscription_schema.go
  accepts: [x-team, X-Team]
  refuses: [x-team, x-teams]

- id: azurerm/gateway-host-names
  kind: spelling
  types: [azurerm_api_management, azurerm_api_management_custom_domain]
  paths: [hostname_configuration.*.host_name, '*.host_name']
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/apimanagement/schema.go
  accepts: [api.example.com, API.example.com]
  refuses: [api.example.com, api.example.org]
