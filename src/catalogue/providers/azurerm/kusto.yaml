- id: azurerm/kusto-tenants
  kind: set
  types: azurerm_kusto_cluster
  paths: [trusted_external_tenants, allowed_fqdns]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/32793
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: azurerm/imported-script
  kind: lost
  types: azurerm_kusto_script
  paths: [script_content, sas_token]
  note: Azure does not return this, so an imported resource has none.
  advice: If the resource was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/kusto/kusto_script_resource.go
  accepts: [null, a]
  refuses: [b, a]
