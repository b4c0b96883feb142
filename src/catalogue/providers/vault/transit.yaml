- id: vault/transit-rotation
  kind: churn
  types: vault_transit_secret_backend_key
  paths: [latest_version, keys]
  when: [{ path: auto_rotate_period, isNot: [0, null] }]
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_transit_secret_backend_key.go
  accepts: { pair: [1, 2], given: { auto_rotate_period: 86400 } }
  refuses: { at: min_decryption_version }
