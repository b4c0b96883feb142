- id: azurerm/security-style
  kind: spelling
  types: azurerm_netapp_volume
  paths: security_style
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/22721
  accepts: [unix, Unix]
  refuses: [unix, ntfs]
