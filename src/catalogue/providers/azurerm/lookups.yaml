# Data sources that name one object, and types that took over from older ones.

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

- id: azurerm/lookup-role
  kind: lookup
  types: azurerm_role_definition
  by: [name, role_definition_id]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/d/role_definition.html.markdown
  accepts: {configured: [name]}
  refuses: {type: azurerm_platform_image}

- id: azurerm/lookup-subscription
  kind: lookup
  types: azurerm_subscription
  by: [subscription_id]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/d/subscription.html.markdown
  accepts: {configured: [subscription_id]}
  refuses: {type: azurerm_subscriptions}

- id: azurerm/sql-server-successor
  kind: successor
  types: azurerm_mssql_server
  of: azurerm_sql_server
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/4.0-upgrade-guide.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/sql-database-successor
  kind: successor
  types: azurerm_mssql_database
  of: azurerm_sql_database
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/4.0-upgrade-guide.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/sql-firewall-rule-successor
  kind: successor
  types: azurerm_mssql_firewall_rule
  of: azurerm_sql_firewall_rule
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/4.0-upgrade-guide.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/sql-network-rule-successor
  kind: successor
  types: azurerm_mssql_virtual_network_rule
  of: azurerm_sql_virtual_network_rule
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/4.0-upgrade-guide.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/service-plan-successor
  kind: successor
  types: azurerm_service_plan
  of: azurerm_app_service_plan
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/migrating-from-deprecated-resources.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/web-app-successor
  kind: successor
  types: [azurerm_linux_web_app, azurerm_windows_web_app]
  of: azurerm_app_service
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/migrating-from-deprecated-resources.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/function-app-successor
  kind: successor
  types: [azurerm_linux_function_app, azurerm_windows_function_app]
  of: azurerm_function_app
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/function_app.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/static-site-successor
  kind: successor
  types: azurerm_static_web_app
  of: azurerm_static_site
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/static_site.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/static-site-domain-successor
  kind: successor
  types: azurerm_static_web_app_custom_domain
  of: azurerm_static_site_custom_domain
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/static_site_custom_domain.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/machine-successor
  kind: successor
  types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
  of: azurerm_virtual_machine
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_machine.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/ai-services-successor
  kind: successor
  types: azurerm_cognitive_account
  of: azurerm_ai_services
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/ai_services.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}
