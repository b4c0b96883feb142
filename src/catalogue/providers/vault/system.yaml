- id: vault/audit-local
  kind: client-side
  types: vault_audit
  paths: local
  source: https://github.com/hashicorp/terraform-provider-vault/issues/2347
  accepts: {}
  refuses: { type: vault_mount }

- id: vault/policy
  kind: spelling
  types: vault_policy
  paths: policy
  as: vault-policy
  source: https://developer.hashicorp.com/vault/docs/concepts/policies
  accepts: ['path "a" { capabilities = ["read", "list"] }', '{"path":{"a":{"capabilities":["list","read"]}}}']
  refuses: ['path "a/*" { capabilities = ["read"] }', 'path "a*" { capabilities = ["read"] }']

- id: vault/policy-name
  kind: spelling
  types: vault_policy
  paths: name
  as: case
  source: https://github.com/hashicorp/vault/blob/main/sdk/helper/policyutil/policyutil.go
  accepts: [admin, Admin]
  refuses: [admin, admins]

- id: vault/password-policy
  kind: spelling
  types: vault_password_policy
  paths: policy
  as: hcl
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/internal/vault/sys/password_policy.go
  accepts: [length=20, "length = 20\n"]
  refuses: [length=20, length=2]

- id: vault/quota-path
  kind: rewrite
  types: [vault_quota_rate_limit, vault_quota_lease_count]
  paths: path
  pattern: ^((?:auth/)?[^/]+)/$
  to: $1
  advice: End the mount's path with a slash.
  source: https://github.com/hashicorp/vault/blob/021cb488415156376191d8bef5a82b4858d7a6e8/vault/logical_system_quotas.go
  accepts: [pki/, pki]
  refuses: [pki/issue/, pki/issue]

- id: vault/kv-v2
  kind: synonyms
  types: vault_mount
  paths: type
  when:
    - { path: options.version, side: before, is: ['2'] }
    - { path: type, side: after, is: [kv-v2] }
  groups: [[kv, kv-v2]]
  advice: Write `type = "kv"` with `options = { version = "2" }`, which is what `kv-v2` stands for.
  source: https://github.com/hashicorp/terraform-provider-vault/issues/907
  accepts: { pair: [kv, kv-v2], given: { options: { version: '2' } } }
  refuses: { given: { options: { version: '1' } } }

- id: vault/kv-v2-spelt-out
  kind: synonyms
  types: vault_mount
  paths: type
  when:
    - { path: options.version, side: after, is: ['2'] }
    - { path: type, side: before, is: [kv-v2] }
  groups: [[kv, kv-v2]]
  source: https://github.com/hashicorp/terraform-provider-vault/pull/515
  accepts: { pair: [kv-v2, kv], given: { options: { version: '2' } } }
  refuses: { given: { options: {} } }

- id: vault/kv-v2-version
  kind: default
  types: vault_mount
  paths: options.version
  when: [{ path: type, side: after, is: [kv-v2] }, { path: options.version, side: before, is: ['2'] }]
  value: '2'
  source: https://github.com/hashicorp/terraform-provider-vault/issues/442
  accepts: { pair: ['2', null], given: { type: kv-v2 } }
  refuses: { given: { type: kv } }

- id: vault/kv-v1
  kind: synonyms
  types: vault_mount
  paths: type
  when: [{ path: options.version, is: ['1', null] }]
  groups: [[kv, kv-v1]]
  advice: Write `type = "kv"` with `options = { version = "1" }`, which is what `kv-v1` stands for.
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_mount.go
  accepts: [kv, kv-v1]
  refuses: { given: { options: { version: '2' } } }
