# Each is a mount, and disabling a mount deletes what it stores.
- id: vault/engines
  kind: holds-data
  types: [vault_*_secret_backend, vault_database_secrets_mount, vault_auth_backend, vault_*_auth_backend]
  source: https://developer.hashicorp.com/vault/docs/secrets
  accepts: {type: vault_aws_secret_backend}
  refuses: {type: vault_aws_secret_backend_role}

- id: vault/no-store
  kind: holds-data
  types: [vault_keymgmt_distribute_key, vault_keymgmt_replicate_key]
  value: false
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/keymgmt_replicate_key.html.md
  accepts: {}
  refuses: {type: vault_keymgmt_key}

- id: vault/undeleted-path
  kind: kept
  types: vault_generic_endpoint
  when: [{path: disable_delete, side: before, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/generic_endpoint.html.md
  accepts: {given: {disable_delete: true}}
  refuses: {given: {disable_delete: false}}
