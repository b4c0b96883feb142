- id: azurerm/imported-site-certificate
  kind: lost
  types: azurerm_app_service_certificate
  paths: [pfx_blob, password, key_vault_secret_id]
  note: Azure does not return this, so an imported resource has none.
  advice: If the resource was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/29066
  accepts: [null, a]
  refuses: [b, a]

- id: azurerm/imported-secrets
  kind: lost
  types: [azurerm_automation_certificate, azurerm_cosmosdb_cassandra_cluster, azurerm_dev_test_windows_virtual_machine]
  paths: [base64, default_admin_password, password]
  note: Azure does not return this, so an imported resource has none.
  advice: If the resource was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/automation/automation_certificate_resource.go
  accepts: [null, a]
  refuses: [b, a]

- id: azurerm/imported-lab-network
  kind: lost
  types: [azurerm_dev_test_linux_virtual_machine, azurerm_dev_test_windows_virtual_machine]
  paths: [lab_subnet_name, lab_virtual_network_id]
  note: Azure does not return this, so an imported resource has none.
  advice: If the resource was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/devtestlabs/dev_test_linux_virtual_machine_resource.go
  accepts: [null, a]
  refuses: [b, a]

- id: azurerm/imported-snapshot-source
  kind: lost
  types: azurerm_snapshot
  paths: [source_uri, source_resource_id]
  note: The provider does not read the source back, so an imported snapshot has none.
  advice: If the resource was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/compute/snapshot_resource.go
  accepts: [null, a]
  refuses: [b, a]

- id: azurerm/imported-script
  kind: lost
  types: azurerm_kusto_script
  paths: [script_content, sas_token]
  note: Azure does not return this, so an imported resource has none.
  advice: If the resource was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/kusto/kusto_script_resource.go
  accepts: [null, a]
  refuses: [b, a]

- id: azurerm/imported-monitor-user
  kind: lost
  types: azurerm_datadog_monitor
  paths: user
  note: Azure does not return this, so an imported resource has none.
  advice: If the resource was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/19176
  accepts: [null, a]
  refuses: [b, a]

