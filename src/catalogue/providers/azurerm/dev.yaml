- id: azurerm/imported-lab-network
  kind: lost
  types: [azurerm_dev_test_linux_virtual_machine, azurerm_dev_test_windows_virtual_machine]
  paths: [lab_subnet_name, lab_virtual_network_id]
  note: Azure does not return this, so an imported resource has none.
  advice: If the resource was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/devtestlabs/dev_test_linux_virtual_machine_resource.go
  accepts: [null, a]
  refuses: [b, a]
