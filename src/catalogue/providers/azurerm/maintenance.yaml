- id: azurerm/patch-selections
  kind: set
  types: [azurerm_maintenance_configuration, azurerm_maintenance_assignment_dynamic_scope]
  paths:
    [install_patches.*.classifications_to_include, install_patches.*.kb_numbers_to_*,
     install_patches.*.package_names_mask_to_*, filter.locations, filter.os_types, filter.resource_groups,
     filter.resource_types]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/maintenance_configuration.html.markdown
  accepts: [[Critical, Security], [Security, Critical]]
  refuses: [[Critical, Security], [Critical]]
