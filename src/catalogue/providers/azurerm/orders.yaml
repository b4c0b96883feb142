- id: azurerm/classic-front-door-parts
  kind: set
  types: azurerm_frontdoor
  paths:
    [frontend_endpoint, backend_pool, backend_pool_health_probe, backend_pool_load_balancing, routing_rule,
     routing_rule.frontend_endpoints, routing_rule.accepted_protocols, routing_rule.patterns_to_match]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/9153
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: a}]]

- id: azurerm/instance-schedules
  kind: set
  types: azurerm_mssql_managed_instance_start_stop_schedule
  paths: schedule
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/32340
  accepts: [[{start_day: Monday}, {start_day: Friday}], [{start_day: Friday}, {start_day: Monday}]]
  refuses: [[{start_day: Monday}, {start_day: Friday}], [{start_day: Monday}]]

- id: azurerm/test-locations
  kind: set
  types: [azurerm_application_insights_standard_web_test, azurerm_application_insights_web_test]
  paths: geo_locations
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/application_insights_standard_web_test.html.markdown
  accepts: [[emea-nl-ams-azr, us-tx-sn1-azr], [us-tx-sn1-azr, emea-nl-ams-azr]]
  refuses: [[emea-nl-ams-azr, us-tx-sn1-azr], [emea-nl-ams-azr]]

- id: azurerm/alert-targets
  kind: set
  types:
    [azurerm_monitor_scheduled_query_rules_alert_v2, azurerm_monitor_alert_processing_rule_action_group,
     azurerm_monitor_activity_log_alert]
  paths: [target_resource_types, add_action_group_ids, criteria.resource_providers, criteria.sub_statuses]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/monitor_scheduled_query_rules_alert_v2.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: azurerm/processing-conditions
  kind: set
  types: [azurerm_monitor_alert_processing_rule_action_group, azurerm_monitor_alert_processing_rule_suppression]
  paths: [condition.*.values, schedule.recurrence.weekly.days_of_week]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/monitor_alert_processing_rule_suppression.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: azurerm/exempted-definitions
  kind: set
  types:
    [azurerm_subscription_policy_exemption, azurerm_management_group_policy_exemption,
     azurerm_resource_group_policy_exemption, azurerm_resource_policy_exemption]
  paths: policy_definition_reference_ids
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/subscription_policy_exemption.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: azurerm/link-service-hosts
  kind: set
  types: azurerm_private_link_service
  paths: fqdns
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/private_link_service.html.markdown
  accepts: [[a.example.com, b.example.com], [b.example.com, a.example.com]]
  refuses: [[a.example.com, b.example.com], [a.example.com]]

- id: azurerm/firewall-ranges
  kind: set
  types: azurerm_firewall_policy
  paths: [private_ip_ranges, intrusion_detection.private_ranges]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/firewall_policy.html.markdown
  accepts: [['10.0.0.0/8', '172.16.0.0/12'], ['172.16.0.0/12', '10.0.0.0/8']]
  refuses: [['10.0.0.0/8', '172.16.0.0/12'], ['10.0.0.0/8']]

- id: azurerm/advertised-routes
  kind: set
  types:
    [azurerm_express_route_circuit_peering, azurerm_route_filter, azurerm_virtual_hub,
     azurerm_virtual_hub_routing_intent]
  paths:
    [microsoft_peering_config.advertised_public_prefixes, microsoft_peering_config.advertised_communities,
     rule.communities, route.address_prefixes, routing_policy, routing_policy.destinations]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/express_route_circuit_peering.html.markdown
  accepts: [['192.0.2.0/24', '198.51.100.0/24'], ['198.51.100.0/24', '192.0.2.0/24']]
  refuses: [['192.0.2.0/24', '198.51.100.0/24'], ['192.0.2.0/24']]

- id: azurerm/peered-subnets
  kind: set
  types: azurerm_virtual_network_peering
  paths: [local_subnet_names, remote_subnet_names]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/virtual_network_peering.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: azurerm/manager-lists
  kind: set
  types:
    [azurerm_network_manager, azurerm_network_manager_admin_rule, azurerm_network_manager_admin_rule_collection,
     azurerm_network_manager_deployment]
  paths:
    [scope_accesses, scope.management_group_ids, scope.subscription_ids, source_port_ranges, destination_port_ranges,
     network_group_ids, configuration_ids]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/network_manager.html.markdown
  accepts: [[Connectivity, SecurityAdmin], [SecurityAdmin, Connectivity]]
  refuses: [[Connectivity, SecurityAdmin], [Connectivity]]

- id: azurerm/geographies
  kind: set
  types:
    [azurerm_traffic_manager_external_endpoint, azurerm_traffic_manager_azure_endpoint,
     azurerm_traffic_manager_nested_endpoint, azurerm_cdn_endpoint]
  paths: [geo_mappings, geo_filter.country_codes]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/traffic_manager_external_endpoint.html.markdown
  accepts: [[DE, FR], [FR, DE]]
  refuses: [[DE, FR], [DE]]

- id: azurerm/api-regions
  kind: set
  types: azurerm_api_management
  paths: additional_location
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/api_management.html.markdown
  accepts: [[{location: westeurope}, {location: northeurope}], [{location: northeurope}, {location: westeurope}]]
  refuses: [[{location: westeurope}, {location: northeurope}], [{location: westeurope}]]

- id: azurerm/api-host-names
  kind: set
  types: azurerm_api_management_custom_domain
  paths: [gateway, developer_portal, management, portal, scm]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/10636
  accepts:
    - [{host_name: a.example.com}, {host_name: b.example.com}]
    - [{host_name: b.example.com}, {host_name: a.example.com}]
  refuses: [[{host_name: a.example.com}, {host_name: b.example.com}], [{host_name: a.example.com}]]

- id: azurerm/audited-actions
  kind: set
  types:
    [azurerm_mssql_server_extended_auditing_policy, azurerm_mssql_server_vulnerability_assessment,
     azurerm_mssql_managed_instance_vulnerability_assessment]
  paths: [audit_actions_and_groups, recurring_scans.emails]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/mssql_server_extended_auditing_policy.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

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

- id: azurerm/backed-up-containers
  kind: set
  types:
    [azurerm_data_protection_backup_instance_blob_storage, azurerm_data_protection_backup_instance_kubernetes_cluster,
     azurerm_data_protection_resource_guard]
  paths:
    [storage_account_container_names, backup_datasource_parameters.*_namespaces,
     backup_datasource_parameters.*_resource_types, vault_critical_operation_exclusion_list]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/data_protection_backup_instance_blob_storage.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: azurerm/patch-selections
  kind: set
  types: [azurerm_maintenance_configuration, azurerm_maintenance_assignment_dynamic_scope]
  paths:
    [install_patches.*.classifications_to_include, install_patches.*.kb_numbers_to_*,
     install_patches.*.package_names_mask_to_*, filter.locations, filter.os_types, filter.resource_groups,
     filter.resource_types]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/maintenance_configuration.html.markdown
  accepts: [[Critical, Security], [Security, Critical]]
  refuses: [[Critical, Security], [Critical]]

- id: azurerm/flux-dependencies
  kind: set
  types: [azurerm_kubernetes_flux_configuration, azurerm_arc_kubernetes_flux_configuration]
  paths: kustomizations.depends_on
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/kubernetes_flux_configuration.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: azurerm/path-entries
  kind: set
  types: [azurerm_storage_data_lake_gen2_filesystem, azurerm_storage_data_lake_gen2_path]
  paths: ace
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/10372
  accepts: [[{type: user}, {type: group}], [{type: group}, {type: user}]]
  refuses: [[{type: user}, {type: group}], [{type: user}]]

- id: azurerm/site-connections
  kind: set
  types: [azurerm_app_service, azurerm_app_service_slot, azurerm_function_app]
  paths: connection_string
  key: name
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/2609
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: a}]]
