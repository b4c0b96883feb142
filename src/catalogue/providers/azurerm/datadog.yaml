- id: azurerm/imported-monitor-user
  kind: lost
  types: azurerm_datadog_monitor
  paths: user
  note: Azure does not return this, so an imported resource has none.
  advice: If the resource was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/19176
  accepts: [null, a]
  refuses: [b, a]
