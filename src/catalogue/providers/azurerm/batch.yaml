- id: azurerm/scale-formula
  kind: spelling
  types: azurerm_batch_pool
  paths: auto_scale.formula
  as: trim
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/batch/batch_pool_resource.go
  accepts: ['$TargetDedicatedNodes = 1;', "$TargetDedicatedNodes = 1;\n"]
  refuses: ['$TargetDedicatedNodes = 1;', "$TargetDedicatedNodes = 2;\n"]
