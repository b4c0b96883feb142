- id: azurerm/extension-build
  kind: resolved
  types: azurerm_arc_machine_extension
  paths: type_handler_version
  actual: type_handler_version
  partial: '^\d+\.\d+$'
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/hybridcompute/arc_machine_extension_resource.go
  accepts: ['1.24.1', '1.24']
  refuses: ['1.24.1', '1.25']
