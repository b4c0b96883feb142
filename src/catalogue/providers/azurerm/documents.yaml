# Documents that Azure parses.

- id: azurerm/api-policy
  kind: spelling
  types:
    [azurerm_api_management_policy, azurerm_api_management_api_policy, azurerm_api_management_api_operation_policy,
     azurerm_api_management_product_policy, azurerm_api_management_workspace_policy,
     azurerm_api_management_workspace_policy_fragment]
  paths: xml_content
  as: xml
  advice: API Management stores a policy with tabs, CRLF and double quotes. Write it as the portal shows it.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/23388
  accepts: &policy ["<policies>\r\n\t<inbound>\r\n\t\t<base />\r\n\t\t<cors />\r\n\t</inbound>\r\n</policies>", '<policies><inbound><base/><cors/></inbound></policies>']
  refuses: &reordered ['<policies><inbound><cors/><base/></inbound></policies>', '<policies><inbound><base/><cors/></inbound></policies>']

- id: azurerm/service-policy
  kind: spelling
  types: azurerm_api_management
  paths: policy.xml_content
  as: xml
  versions: <4.0.0
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/6441
  accepts: ["<policies>\r\n\t<inbound />\r\n</policies>", <policies><inbound/></policies>]
  refuses: [<policies><outbound/></policies>, <policies><inbound/></policies>]

- id: azurerm/api-policy-fragment
  kind: spelling
  types: azurerm_api_management_policy_fragment
  paths: value
  as: xml
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_policy_fragment_resource.go
  accepts: *policy
  refuses: *reordered

- id: azurerm/web-test
  kind: spelling
  types: azurerm_application_insights_web_test
  paths: configuration
  as: xml
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/applicationinsights/application_insights_web_test_resource.go
  accepts: ['<WebTest Name="a" Timeout="30"></WebTest>', '<WebTest Timeout="30" Name="a" />']
  refuses: ['<WebTest Name="a" Timeout="30" />', '<WebTest Name="a" Timeout="60" />']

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

- id: azurerm/workflow-steps
  kind: spelling
  types: [azurerm_logic_app_action_custom, azurerm_logic_app_trigger_custom, azurerm_logic_app_trigger_http_request]
  paths: [body, schema]
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/logic/logic_app_action_custom_resource.go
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

- id: azurerm/api-schemas
  kind: spelling
  types: [azurerm_api_management_api_schema, azurerm_api_management_global_schema]
  paths: [components, definitions, value]
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_api_schema_resource.go
  accepts: *json
  refuses: *other

- id: azurerm/api-operation-parts
  kind: set
  types: azurerm_api_management_api_operation
  paths:
    [response.representation.example, request.representation.example, '*.representation.form_parameter.example',
     '*.header.example', request.query_parameter.example, template_parameter.example]
  key: name
  note: API Management keeps examples in a map by their names.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/31925
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: azurerm/queries
  kind: spelling
  types: [azurerm_monitor_scheduled_query_rules_alert, azurerm_monitor_scheduled_query_rules_alert_v2, azurerm_sentinel_alert_rule_scheduled, azurerm_log_analytics_saved_search]
  paths: [query, criteria.query]
  as: trim
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_scheduled_query_rules_alert_v2.html.markdown
  accepts: [requests | count, "requests | count\n"]
  refuses: [requests | count, "traces | count\n"]
