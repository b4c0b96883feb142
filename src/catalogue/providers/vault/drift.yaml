# Faults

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

- id: vault/ssh-ca-key-type
  kind: default
  types: vault_ssh_secret_backend_ca
  paths: key_type
  when: [{ path: public_key, side: before, matches: '^ssh-rsa ' }]
  value: ssh-rsa
  fixedIn: 4.4.0
  source: https://github.com/hashicorp/terraform-provider-vault/issues/2281
  accepts: { pair: [null, ssh-rsa], given: { public_key: ssh-rsa AAAA } }
  refuses: { given: { public_key: ssh-ed25519 AAAA } }

- id: vault/ssh-ca-after-import
  kind: lost
  types: vault_ssh_secret_backend_ca
  paths: generate_signing_key
  when: [{ path: private_key, side: before, empty: true }]
  note: An import cannot tell that Vault generated the key.
  advice: Add `generate_signing_key` to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-vault/pull/984
  accepts: [null, true]
  refuses: { given: { private_key: key } }

- id: vault/pki-keystore-defaults
  kind: discarded
  types:
    - vault_pki_secret_backend_root_cert
    - vault_pki_secret_backend_cert
    - vault_pki_secret_backend_root_sign_intermediate
    - vault_pki_secret_backend_sign
  paths: [pkcs12_encoder, pkcs12_password, jks_password, jks_private_key_alias]
  versions: 5.10.0
  fixedIn: 5.10.1
  when: [{ path: format, is: [pem, der, pem_bundle] }]
  note: Version 5.10.0 gives defaults to settings that only a keystore format uses.
  source: https://github.com/hashicorp/terraform-provider-vault/issues/2941
  accepts: { pair: [null, modern2026], given: { format: pem } }
  refuses: { given: { format: pkcs12_bundle } }

# Drift

- id: vault/secret-data
  kind: mirror
  types: [vault_generic_secret, vault_kv_secret, vault_kv_secret_v2]
  paths: data
  of: data_json
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_generic_secret.go
  accepts: {}
  refuses: { at: path }

- id: vault/transit-rotation
  kind: churn
  types: vault_transit_secret_backend_key
  paths: [latest_version, keys]
  when: [{ path: auto_rotate_period, isNot: [0, null] }]
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_transit_secret_backend_key.go
  accepts: { pair: [1, 2], given: { auto_rotate_period: 86400 } }
  refuses: { at: min_decryption_version }

- id: vault/external-group-members
  kind: churn
  types: vault_identity_group
  paths: member_entity_ids
  when: [{ path: type, is: [external] }]
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_identity_group.go
  accepts: { pair: [[a], [a, b]], given: { type: external } }
  refuses: { given: { type: internal } }

- id: vault/group-policies
  kind: echo
  types: vault_identity_group
  paths: policies
  child: vault_identity_group_policies
  link: { group_id: id }
  member: policies
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_identity_group_policies.go
  accepts:
    pair: [[], [a]]
    given: { id: x }
    state: [{ type: vault_identity_group_policies, values: { group_id: x, policies: [a] } }]
  refuses: { pair: [[], [b]] }

- id: vault/group-entities
  kind: echo
  types: vault_identity_group
  paths: member_entity_ids
  child: vault_identity_group_member_entity_ids
  link: { group_id: id }
  member: member_entity_ids
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_identity_group_member_entity_ids.go
  accepts:
    pair: [[], [a]]
    given: { id: x }
    state: [{ type: vault_identity_group_member_entity_ids, values: { group_id: x, member_entity_ids: [a] } }]
  refuses: { pair: [[], [b]] }

- id: vault/group-groups
  kind: echo
  types: vault_identity_group
  paths: member_group_ids
  child: vault_identity_group_member_group_ids
  link: { group_id: id }
  member: member_group_ids
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_identity_group_member_group_ids.go
  accepts:
    pair: [[], [a]]
    given: { id: x }
    state: [{ type: vault_identity_group_member_group_ids, values: { group_id: x, member_group_ids: [a] } }]
  refuses: { pair: [[], [b]] }

- id: vault/entity-policies
  kind: echo
  types: vault_identity_entity
  paths: policies
  child: vault_identity_entity_policies
  link: { entity_id: id }
  member: policies
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_identity_entity_policies.go
  accepts:
    pair: [[], [a]]
    given: { id: x }
    state: [{ type: vault_identity_entity_policies, values: { entity_id: x, policies: [a] } }]
  refuses: { pair: [[], [b]] }

- id: vault/access
  kind: guard
  types: vault_*
  paths:
    - token_policies
    - policies
    - '*allowed_policies*'
    - bound_*
    - '*_bound_cidrs'
    - bind_secret_id
    - member_*_ids
    - allowed_domains
    - allowed_users
    - allowed_roles
    - allowed_redirect_uris
    - allow_any_name
    - policy_arns
    - role_arns
    - exportable
    - deletion_allowed
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/auth_token.go
  accepts: [[reader], [admin]]
  refuses: { at: token_type }

# Secrets, data and imports

- id: vault/secrets
  kind: secret
  types:
    - vault_generic_endpoint
    - vault_generic_secret
    - vault_kv_secret
    - vault_kv_secret_v2
    - vault_approle_auth_backend_login
    - vault_jwt_auth_backend
    - vault_database_secret_backend_connection
  paths: [write_data, write_data_json, data, data_json, secret_id, client_token, provider_config.gsuite_service_account]
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_generic_endpoint.go
  accepts: {}
  refuses: { at: path }

- id: vault/connection-password
  kind: secret
  types: [vault_database_secret_backend_connection, vault_database_secrets_mount]
  paths: '*.connection_url'
  when: [{ path: ./connection_url, matches: '^(?!.*\{\{password\}\})' }]
  source: https://github.com/hashicorp/terraform-provider-vault/issues/51
  accepts: { at: mysql.connection_url, pair: ['app:a@tcp(db)/', 'app:b@tcp(db)/'] }
  refuses: ['{{username}}:{{password}}@tcp(a)/', '{{username}}:{{password}}@tcp(b)/']

- id: vault/data
  kind: holds-data
  types:
    - vault_mount
    - vault_namespace
    - vault_generic_secret
    - vault_kv_secret
    - vault_kv_secret_v2
    - vault_transit_secret_backend_key
    - vault_pki_secret_backend_root_cert
    - vault_ssh_secret_backend_ca
  source: https://github.com/hashicorp/terraform-provider-vault/issues/442
  accepts: {}
  refuses: { type: vault_policy }

- id: vault/client-side
  kind: client-side
  types: vault_*
  paths:
    - disable_read
    - disable_delete
    - disable_remount
    - delete_all_versions
    - ignore_absent_fields
    - write_fields
    - exclusive
    - external_policies
    - external_member_*
    - generate_signing_key
    - token_reviewer_jwt
    - oidc_client_secret
    - bindpass
    - secret_key
  source: https://github.com/hashicorp/terraform-provider-vault/pull/803
  accepts: {}
  refuses: { at: path }

- id: vault/audit-local
  kind: client-side
  types: vault_audit
  paths: local
  source: https://github.com/hashicorp/terraform-provider-vault/issues/2347
  accepts: {}
  refuses: { type: vault_mount }
