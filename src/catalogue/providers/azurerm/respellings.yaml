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

- id: azurerm/integration-documents
  kind: spelling
  types: [azurerm_logic_app_integration_account_agreement, azurerm_logic_app_integration_account_session]
  paths: content
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/logic/logic_app_integration_account_agreement_resource.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: azurerm/integration-metadata
  kind: spelling
  types:
    [azurerm_logic_app_integration_account_partner, azurerm_logic_app_integration_account_schema,
     azurerm_logic_app_integration_account_certificate]
  paths: metadata
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/logic/logic_app_integration_account_partner_resource.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: azurerm/http-action-body
  kind: spelling
  types: azurerm_logic_app_action_http
  paths: body
  as: json
  note: A JSON body is stored as part of the workflow, not as text.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/logic/logic_app_action_http_resource.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: azurerm/example-values
  kind: spelling
  types: azurerm_api_management_api_operation
  paths: [response.representation.example.value, request.representation.example.value]
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/apimanagement/schemaz/api_management.go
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

- id: azurerm/scale-formula
  kind: spelling
  types: azurerm_batch_pool
  paths: auto_scale.formula
  as: trim
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/batch/batch_pool_resource.go
  accepts: ['$TargetDedicatedNodes = 1;', "$TargetDedicatedNodes = 1;\n"]
  refuses: ['$TargetDedicatedNodes = 1;', "$TargetDedicatedNodes = 2;\n"]

- id: azurerm/local-user-keys
  kind: spelling
  types: [azurerm_storage_account_local_user, azurerm_orchestrated_virtual_machine_scale_set]
  paths: [ssh_authorized_key.key, os_profile.linux_configuration.admin_ssh_key.public_key]
  as: trim
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/storage/storage_account_local_user_resource.go
  accepts: ['ssh-rsa AAAA', "ssh-rsa AAAA\n"]
  refuses: ['ssh-rsa AAAA', "ssh-rsa AAAB\n"]

- id: azurerm/storage-endpoint-slash
  kind: rewrite
  types:
    [azurerm_virtual_machine, azurerm_virtual_machine_scale_set, azurerm_linux_virtual_machine,
     azurerm_windows_virtual_machine, azurerm_linux_virtual_machine_scale_set,
     azurerm_windows_virtual_machine_scale_set]
  paths: [boot_diagnostics.storage_uri, boot_diagnostics.storage_account_uri]
  pattern: '^(https://[^/]+)/$'
  to: '$1'
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/2796
  accepts: [https://logs.blob.core.windows.net/, https://logs.blob.core.windows.net]
  refuses: [https://logs.blob.core.windows.net/, https://diag.blob.core.windows.net]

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

- id: azurerm/synapse-role-names
  kind: synonyms
  types: azurerm_synapse_role_assignment
  paths: role_name
  groups:
    [['Synapse Administrator', 'Workspace Admin'], ['Apache Spark Administrator', 'Apache Spark Admin'],
     ['Synapse SQL Administrator', 'Sql Admin']]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/synapse/synapse_role_assignment_resource.go
  accepts: ['Synapse Administrator', 'Workspace Admin']
  refuses: ['Synapse Administrator', 'Sql Admin']

- id: azurerm/module-key-curve
  kind: synonyms
  types: azurerm_key_vault_managed_hardware_security_module_key
  paths: curve
  groups: [[P-256K, SECP256K1]]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/managedhsm/key_vault_managed_hardware_security_module_key_resource.go
  accepts: [SECP256K1, P-256K]
  refuses: [SECP256K1, P-256]

- id: azurerm/hdinsight-build
  kind: resolved
  types:
    [azurerm_hdinsight_hadoop_cluster, azurerm_hdinsight_spark_cluster, azurerm_hdinsight_kafka_cluster,
     azurerm_hdinsight_hbase_cluster, azurerm_hdinsight_interactive_query_cluster]
  paths: cluster_version
  actual: cluster_version
  partial: '^\d+\.\d+$'
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/hdinsight/schema.go
  accepts: ['5.1.3000.0', '5.1']
  refuses: ['5.1.3000.0', '5.0']

- id: azurerm/extension-build
  kind: resolved
  types: azurerm_arc_machine_extension
  paths: type_handler_version
  actual: type_handler_version
  partial: '^\d+\.\d+$'
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/hybridcompute/arc_machine_extension_resource.go
  accepts: ['1.24.1', '1.24']
  refuses: ['1.24.1', '1.25']
