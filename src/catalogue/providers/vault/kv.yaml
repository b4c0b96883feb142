- id: vault/undeleted-path
  kind: kept
  types: vault_generic_endpoint
  when: [{path: disable_delete, side: before, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/generic_endpoint.html.md
  accepts: {given: {disable_delete: true}}
  refuses: {given: {disable_delete: false}}

- id: vault/kv-v2-unread
  kind: blind-spot
  types: vault_kv_secret_v2
  paths: data_json
  versions: '>=5.0.0'
  note: Since 5.0.0 the provider reads a secret's metadata back, but not its data.
  source: https://github.com/hashicorp/terraform-provider-vault/issues/2534
  accepts: ['{"a":"1"}', '{"a":"2"}']
  refuses: { version: 4.8.0 }

- id: vault/kv-unread
  kind: blind-spot
  types: [vault_kv_secret, vault_kv_secret_v2]
  paths: data_json
  versions: '<4.2.0'
  fixedIn: 4.2.0
  note: A secret that was overwritten is not put back.
  source: https://github.com/hashicorp/terraform-provider-vault/pull/2207
  accepts: ['{"a":"1"}', '{"a":"2"}']
  refuses: { version: 4.2.0 }

- id: vault/secret-version
  kind: revision
  types: vault_kv_secret_v2
  paths: metadata.version
  of: data_json
  note: Someone has stored a new version of the secret, which may differ from `data_json`.
  advice: Compare the two versions in Vault. Then roll back with `vault kv rollback`, or change the configuration to match.
  source: https://developer.hashicorp.com/vault/docs/commands/kv/metadata
  accepts: ['1', '2']
  refuses: { at: metadata.created_time }

# A new version shows in `metadata.version`. A secret that was deleted and written again is at 1, and shows only here.
- id: vault/secret-version-time
  kind: churn
  types: vault_kv_secret_v2
  paths: metadata.created_time
  when: [{ path: metadata.version, side: before, isNot: ['1'] }]
  source: https://developer.hashicorp.com/vault/docs/commands/kv/metadata
  accepts: { pair: ['2025-03-01T09:00:00Z', '2025-04-02T10:30:00Z'], given: { metadata: { version: '2' } } }
  refuses: { given: { metadata: { version: '1' } } }

- id: vault/secret-data
  kind: mirror
  types: [vault_generic_secret, vault_kv_secret, vault_kv_secret_v2]
  paths: data
  of: data_json
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_generic_secret.go
  accepts: {}
  refuses: { at: path }

- id: vault/secret-json
  kind: spelling
  types: [vault_generic_secret, vault_generic_endpoint, vault_kv_secret, vault_kv_secret_v2]
  paths: data_json
  as: json
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_generic_secret.go
  accepts: ['{"a":"1","b":"2"}', '{ "b": "2", "a": "1" }']
  refuses: ['{"key":"{\"a\":1}"}', '{"key":"{\"a\": 1}"}']

- id: vault/endpoint-token-durations
  kind: spelling
  types: vault_generic_endpoint
  paths: [data_json.token_ttl, data_json.token_max_ttl, data_json.token_explicit_max_ttl, data_json.token_period]
  when: [{ path: path, matches: ^auth/ }]
  as: duration-or-seconds
  source: https://developer.hashicorp.com/vault/docs/concepts/duration-format
  accepts: { pair: [3600, 1h], given: { path: auth/userpass/users/ci, data_json: '{}' } }
  refuses: { given: { path: secret/ci, data_json: '{}' } }
