# What protects keys and secrets.

- id: vault/exportable-key
  kind: setting
  types: vault_transit_secret_backend_key
  paths: [exportable, allow_plaintext_backup]
  safer: disabled
  says: The key can be taken out of Vault
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/transit_secret_backend_key.html.md
  accepts: [false, true]
  refuses: [true, false]

- id: vault/key-rotation
  kind: setting
  types: vault_transit_secret_backend_key
  paths: auto_rotate_period
  safer: lower
  unlimited: [0]
  says: The key is rotated less often
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/transit_secret_backend_key.html.md
  accepts: [86400, 0]
  refuses: [0, 86400]

- id: vault/kept-versions
  kind: setting
  types: vault_kv_secret_backend_v2
  paths: max_versions
  safer: higher
  unset: 10
  says: Fewer versions are kept
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/kv_secret_backend_v2.html.md
  accepts: [30, 7]
  refuses: [7, 30]

- id: vault/role-checks
  kind: setting
  types: [vault_approle_auth_backend_role, vault_pki_secret_backend_role, vault_kv_secret_backend_v2, vault_mount]
  paths: [bind_secret_id, enforce_hostnames, cas_required, seal_wrap]
  safer: enabled
  says: This check is turned off
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/approle_auth_backend_role.html.md
  accepts: [true, false]
  refuses: [false, true]

- id: vault/certificate-names
  kind: setting
  types: vault_pki_secret_backend_role
  paths: [allow_any_name, allow_subdomains, allow_glob_domains]
  safer: disabled
  risk: wider-access
  when: [{path: name, side: before, empty: false}]
  says: Certificates can be issued for more names
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/pki_secret_backend_role.html.md
  accepts: {given: {name: web}, pair: [false, true]}
  refuses: [true, false]

- id: vault/raw-audit
  kind: setting
  types: vault_audit
  paths: options.log_raw
  safer: disabled
  says: Secrets are logged in clear
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/audit.html.md
  accepts: [false, true]
  refuses: [true, false]

- id: vault/token-lifetime
  kind: setting
  types: vault_*
  paths: [token_explicit_max_ttl, secret_id_ttl, secret_id_num_uses]
  safer: lower
  unlimited: [0]
  says: Credentials stay valid for longer
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/approle_auth_backend_role.html.md
  accepts: [7, 30]
  refuses: [30, 7]

- id: vault/policy-enforcement
  kind: setting
  types: [vault_egp_policy, vault_rgp_policy]
  paths: enforcement_level
  safer: [advisory, soft-mandatory, hard-mandatory]
  says: The policy is easier to get past
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/egp_policy.html.md
  accepts: [hard-mandatory, advisory]
  refuses: [advisory, hard-mandatory]

- id: vault/audit-deleted
  kind: protection
  types: vault_audit
  of: path
  says: Audit logging is turned off
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/audit.html.md
  accepts: {given: {path: a}}
  refuses: {state: [{type: vault_audit, values: {path: a}}]}

- id: vault/mfa-deleted
  kind: protection
  types: vault_identity_mfa_login_enforcement
  of: name
  says: A second factor is no longer needed to sign in
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/identity_mfa_login_enforcement.html.md
  accepts: {given: {name: a}}
  refuses: {state: [{type: vault_identity_mfa_login_enforcement, values: {name: a}}]}

- id: vault/quota-deleted
  kind: protection
  types: vault_quota_rate_limit
  of: path
  says: Requests are no longer limited
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/quota_rate_limit.md
  accepts: {given: {path: a}}
  refuses: {state: [{type: vault_quota_rate_limit, values: {path: a}}]}
