- id: vault/no-store
  kind: holds-data
  types: [vault_keymgmt_distribute_key, vault_keymgmt_replicate_key]
  value: false
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/keymgmt_replicate_key.html.md
  accepts: {}
  refuses: {type: vault_keymgmt_key}
