# Each is a mount, and disabling a mount deletes what it stores.
- id: vault/engines
  kind: holds-data
  types: [vault_*_secret_backend, vault_database_secrets_mount, vault_auth_backend, vault_*_auth_backend]
  source: https://developer.hashicorp.com/vault/docs/secrets
  accepts: {type: vault_aws_secret_backend}
  refuses: {type: vault_aws_secret_backend_role}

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

# Not at any depth: a key of `metadata` or `options` is for someone else to read.
- id: vault/durations
  kind: spelling
  types: vault_*
  paths: [ttl, '*_ttl', '*period', '*_duration', '*expiry', '*_interval', tune.*_ttl]
  as: duration-or-seconds
  advice: Write the duration as Vault returns it.
  source: https://developer.hashicorp.com/vault/docs/concepts/duration-format
  accepts: ['86400', 24h]
  refuses: ['86400', 24m]

- id: vault/policy-names
  kind: spelling
  types: [vault_*_auth_backend*, vault_identity_*, vault_token]
  paths: [token_policies, policies]
  as: case
  source: https://github.com/hashicorp/vault/blob/main/sdk/helper/policyutil/policyutil.go
  accepts: [[admin], [Admin]]
  refuses: [[admin], [admins]]

- id: vault/older-policies
  kind: alias
  types: vault_*_auth_backend_role
  paths: policies
  storedAs: token_policies
  versions: <3.0.0
  note: '`policies` is the older name of `token_policies`.'
  source: https://github.com/hashicorp/terraform-provider-vault/issues/533
  accepts: {type: vault_approle_auth_backend_role, pair: [[app], [app]]}
  refuses: {pair: [[app], [admin, app]]}

- id: vault/user-maps
  kind: verbatim
  types: vault_*
  paths: [metadata, alias_metadata, bound_claims, claim_mappings, default_extensions, default_critical_options, iam_tags]
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_jwt_auth_backend_role.go
  accepts: { at: bound_claims.client_ip, pair: ['2001:DB8::1', '2001:db8::1'] }
  refuses: { at: client_ip }

- id: vault/mount-path
  kind: rewrite
  types: [vault_auth_backend, vault_audit]
  paths: path
  pattern: /$
  to: ''
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_audit.go
  accepts: [file, file/]
  refuses: {type: vault_mount}

- id: vault/mount-lists
  kind: set
  types: [vault_mount, vault_auth_backend, vault_jwt_auth_backend, vault_github_auth_backend]
  paths:
    - audit_non_hmac_*_keys
    - '*_headers'
    - tune.audit_non_hmac_*_keys
    - tune.*_headers
    - jwt_supported_algs
    - jwt_validation_pubkeys
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_mount.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]
