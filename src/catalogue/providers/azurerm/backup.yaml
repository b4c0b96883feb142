- id: azurerm/backup-starting
  kind: synonyms
  types: azurerm_backup_protected_vm
  paths: protection_state
  groups: [[Protected, IRPending]]
  note: A protected machine is `IRPending` until its first backup.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/recoveryservices/backup_protected_vm_resource.go
  accepts: [IRPending, Protected]
  refuses: [ProtectionStopped, Protected]

- id: azurerm/backed-up-containers
  kind: set
  types:
    [azurerm_data_protection_backup_instance_blob_storage, azurerm_data_protection_backup_instance_kubernetes_cluster,
     azurerm_data_protection_resource_guard]
  paths:
    [storage_account_container_names, backup_datasource_parameters.*_namespaces,
     backup_datasource_parameters.*_resource_types, vault_critical_operation_exclusion_list]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/data_protection_backup_instance_blob_storage.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]
