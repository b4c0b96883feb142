- id: azurerm/compute-public-ip-lost
  kind: lost
  types: azurerm_machine_learning_compute_instance
  paths: node_public_ip_enabled
  versions: <4.67.0
  fixedIn: 4.67.0
  note: This provider reads the setting as false whenever the instance has no public address at that moment.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/31725
  accepts: {pair: [false, true], version: 4.66.0}
  refuses: {version: 4.67.0}
