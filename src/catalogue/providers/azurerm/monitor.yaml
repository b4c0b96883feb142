- id: azurerm/web-test
  kind: spelling
  types: azurerm_application_insights_web_test
  paths: configuration
  as: xml
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/applicationinsights/application_insights_web_test_resource.go
  accepts: ['<WebTest Name="a" Timeout="30"></WebTest>', '<WebTest Timeout="30" Name="a" />']
  refuses: ['<WebTest Name="a" Timeout="30" />', '<WebTest Name="a" Timeout="60" />']

- id: azurerm/web-test-kind-lost
  kind: lost
  types: azurerm_application_insights_web_test
  paths: kind
  note: After an edit in the portal, Azure stops returning the kind of a web test, which is required and cannot change.
  advice: Add kind to ignore_changes.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/8356
  accepts: ['', ping]
  refuses: [multistep, ping]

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

- id: azurerm/diagnostic-table
  kind: default
  types: azurerm_monitor_diagnostic_setting
  paths: log_analytics_destination_type
  value: AzureDiagnostics
  note: Logs go to the AzureDiagnostics table unless this is Dedicated, and Azure returns either that name or nothing.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/20019
  accepts: [AzureDiagnostics, null]
  refuses: [Dedicated, null]

- id: azurerm/diagnostic-no-retention
  kind: default
  types: [azurerm_monitor_diagnostic_setting, azurerm_monitor_aad_diagnostic_setting]
  paths: '*.retention_policy'
  value: [{enabled: false, days: 0}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/17172
  accepts: {at: metric.retention_policy, pair: [[{enabled: false, days: 0}], []]}
  refuses: {pair: [[{enabled: true, days: 30}], []]}

- id: azurerm/diagnostic-retention-off
  kind: discarded
  types: [azurerm_monitor_diagnostic_setting, azurerm_monitor_aad_diagnostic_setting]
  paths: '*.retention_policy.days'
  when: [{path: ./enabled, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/13915
  accepts: {at: metric.retention_policy.days, given: {metric: [{retention_policy: [{enabled: false}]}]}, pair: [0, null]}
  refuses: {given: {metric: [{retention_policy: [{enabled: true}]}]}}

- id: azurerm/diagnostic-categories-off
  kind: inert
  types: [azurerm_monitor_diagnostic_setting, azurerm_monitor_aad_diagnostic_setting]
  paths: [metric, log]
  where: [{path: enabled, is: [false]}]
  note: Azure lists every category, also those that are off.
  advice: Add a block with enabled = false for each category that you leave off.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/17172
  accepts: [[{category: Transaction, enabled: true}, {category: Capacity, enabled: false}], [{category: Transaction, enabled: true}]]
  refuses: [[{category: Transaction, enabled: true}, {category: Capacity, enabled: true}], [{category: Transaction, enabled: true}]]

- id: azurerm/diagnostic-order
  kind: set
  types: [azurerm_monitor_diagnostic_setting, azurerm_monitor_aad_diagnostic_setting]
  paths: [enabled_log, enabled_metric, metric]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_diagnostic_setting.html.markdown
  accepts: [[{category: a}, {category: b}], [{category: b}, {category: a}]]
  refuses: [[{category: a}, {category: b}], [{category: b}, {category: c}]]

- id: azurerm/linked-source-type
  kind: spelling
  types: azurerm_log_analytics_linked_storage_account
  paths: data_source_type
  as: case
  source: https://github.com/microsoft/AzureTRE/issues/2597
  accepts: [CustomLogs, customlogs]
  refuses: [Ingestion, customlogs]

- id: azurerm/receivers
  kind: set
  types: azurerm_monitor_action_group
  paths: '*_receiver'
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_action_group.html.markdown
  accepts: {at: email_receiver, pair: [[{name: a}, {name: b}], [{name: b}, {name: a}]]}
  refuses: {pair: [[{name: a}, {name: b}], [{name: b}, {name: c}]]}

- id: azurerm/alert-lists
  kind: set
  types: [azurerm_monitor_metric_alert, azurerm_monitor_activity_log_alert, azurerm_monitor_scheduled_query_rules_alert_v2]
  paths:
    [action, '*criteria.dimension', '*criteria.dimension.values', criteria.levels, criteria.statuses,
     criteria.resource_types, criteria.resource_ids, criteria.resource_groups, criteria.service_health.*]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_metric_alert.html.markdown
  accepts: {at: criteria.dimension.values, pair: [[a, b], [b, a]]}
  refuses: {pair: [[a, b], [b, c]]}

- id: azurerm/autoscale-lists
  kind: set
  types: azurerm_monitor_autoscale_setting
  paths: [profile.rule, profile.recurrence.days, notification.email.custom_emails]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_autoscale_setting.html.markdown
  accepts: {at: profile.recurrence.days, pair: [[Monday, Friday], [Friday, Monday]]}
  refuses: {at: profile}

- id: azurerm/collection-lists
  kind: set
  types: azurerm_monitor_data_collection_rule
  paths:
    [data_flow.streams, data_flow.destinations, data_sources.*.streams, data_sources.syslog.facility_names,
     data_sources.syslog.log_levels, data_sources.performance_counter.counter_specifiers]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_data_collection_rule.html.markdown
  accepts: [[Microsoft-Perf, Microsoft-Syslog], [Microsoft-Syslog, Microsoft-Perf]]
  refuses: {at: stream_declaration.column}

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

- id: azurerm/detection-rule-names
  kind: synonyms
  types: azurerm_application_insights_smart_detection_rule
  paths: name
  groups:
    [['Slow page load time', slowpageloadtime], ['Slow server response time', slowserverresponsetime],
     ['Long dependency duration', longdependencyduration],
     ['Degradation in server response time', degradationinserverresponsetime],
     ['Degradation in dependency duration', degradationindependencyduration],
     ['Degradation in trace severity ratio', extension_traceseveritydetector],
     ['Abnormal rise in exception volume', extension_exceptionchangeextension],
     ['Potential memory leak detected', extension_memoryleakextension],
     ['Potential security issue detected', extension_securityextensionspackage],
     ['Abnormal rise in daily data volume', extension_billingdatavolumedailyspikeextension]]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/applicationinsights/application_insights_smart_detection_rule_resource.go
  accepts: [slowpageloadtime, 'Slow page load time']
  refuses: [slowpageloadtime, 'Slow server response time']
