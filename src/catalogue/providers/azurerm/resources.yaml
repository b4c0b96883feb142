- id: azurerm/deployment-outputs
  kind: computed
  types: azurerm_resource_group_template_deployment
  paths: output_content
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/resource/resource_group_template_deployment_resource.go
  accepts: [a, b]
  refuses: {at: template_content}
