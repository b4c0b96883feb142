- id: azurerm/dbfs-key-crash
  kind: crash
  types: azurerm_databricks_workspace_root_dbfs_customer_managed_key
  error: databricks/databricks_workspace_root_dbfs_customer_managed_key_resource\.go
  versions: '>=4.0.0 <4.56.0'
  fixedIn: 4.56.0
  note: This provider is known to panic when the key was removed from the workspace outside Terraform.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/31336
  accepts: {error: databricks/databricks_workspace_root_dbfs_customer_managed_key_resource.go}
  refuses: {version: 4.56.0}
