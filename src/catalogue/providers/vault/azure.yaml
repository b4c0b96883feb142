- id: vault/azure-role-ttl
  kind: default
  types: vault_azure_secret_backend_role
  paths: [max_ttl, explicit_max_ttl]
  value: '0'
  fixedIn: 5.3.0
  source: https://github.com/hashicorp/terraform-provider-vault/pull/2581
  accepts: ['0', null]
  refuses: ['3600', null]

- id: vault/azure-role-ids
  kind: restless
  types: vault_azure_secret_backend_role
  paths: [azure_roles.role_id, azure_groups.object_id]
  note: Vault looks the id up by the name, and the provider then takes the block for another.
  source: https://github.com/hashicorp/terraform-provider-vault/issues/1632
  accepts: {}
  refuses: {at: application_object_id}
