# Conventions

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

- id: vault/older-bound-cidrs
  kind: alias
  types: vault_approle_auth_backend_role
  paths: bound_cidr_list
  storedAs: secret_id_bound_cidrs
  versions: <3.0.0
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v2.7.1/vault/resource_approle_auth_backend_role.go
  accepts: [[10.0.0.0/8], [10.0.0.0/8]]
  refuses: [[10.0.0.0/8], [0.0.0.0/0]]

- id: vault/user-maps
  kind: verbatim
  types: vault_*
  paths: [metadata, alias_metadata, bound_claims, claim_mappings, default_extensions, default_critical_options, iam_tags]
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_jwt_auth_backend_role.go
  accepts: { at: bound_claims.client_ip, pair: ['2001:DB8::1', '2001:db8::1'] }
  refuses: { at: client_ip }

- id: vault/certificates
  kind: spelling
  types: [vault_jwt_auth_backend, vault_kubernetes_auth_backend_config, vault_cert_auth_backend_role]
  paths: [jwt_validation_pubkeys, oidc_discovery_ca_pem, jwks_ca_pem, kubernetes_ca_cert, pem_keys, certificate]
  as: pem
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_jwt_auth_backend.go
  accepts: ["-----BEGIN PUBLIC KEY-----\nAAAA\n-----END PUBLIC KEY-----", "-----BEGIN PUBLIC KEY-----\nAAAA\n-----END PUBLIC KEY-----\n"]
  refuses: ["-----BEGIN PUBLIC KEY-----\nAAAA\n-----END PUBLIC KEY-----", "-----BEGIN PUBLIC KEY-----\nAAAa\n-----END PUBLIC KEY-----\n"]

# Policies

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

# Mounts

- id: vault/mount-path
  kind: rewrite
  types: [vault_auth_backend, vault_audit]
  paths: path
  pattern: /$
  to: ''
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_audit.go
  accepts: [file, file/]
  refuses: {type: vault_mount}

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

- id: vault/mount-token-type
  kind: default
  types: vault_*auth_backend
  paths: tune.token_type
  value: default-service
  advice: Set `token_type = "default-service"` in `tune`.
  source: https://github.com/hashicorp/terraform-provider-vault/issues/711
  accepts: {type: vault_github_auth_backend, pair: [default-service, '']}
  refuses: {pair: [batch, '']}

# Secrets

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

- id: vault/database-statements
  kind: spelling
  types: [vault_database_secret_backend_role, vault_database_secret_backend_static_role]
  paths: '*_statements'
  as: trim
  advice: Wrap each statement in `trimspace`.
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_database_secret_backend_role.go
  accepts: [[DROP ROLE a;], ["DROP ROLE a;\n"]]
  refuses: [["PASSWORD 'a b'"], ["PASSWORD 'a  b'"]]

- id: vault/rabbitmq-hosts
  kind: set
  types: vault_rabbitmq_secret_backend_role
  paths: [vhost, vhost_topic]
  key: host
  fixedIn: 5.9.0
  source: https://github.com/hashicorp/terraform-provider-vault/pull/2872
  accepts: [[{ host: a }, { host: b }], [{ host: b }, { host: a }]]
  refuses: [[{ host: a }, { host: b }], [{ host: b }, { host: c }]]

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

# Certificates

- id: vault/pki-role-lists
  kind: set
  types: vault_pki_secret_backend_role
  paths: [allowed_domains, allowed_*_sans, allowed_serial_numbers, key_usage, ext_key_usage, cn_validations]
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_pki_secret_backend_role.go
  accepts: [[a.example, b.example], [b.example, a.example]]
  refuses: { at: ou }

- id: vault/pki-role-keywords
  kind: spelling
  types: vault_pki_secret_backend_role
  paths: [cn_validations, key_usage, ext_key_usage]
  as: case
  source: https://github.com/hashicorp/vault/blob/main/builtin/logical/pki/path_roles.go
  accepts: [[hostname], [Hostname]]
  refuses: [[hostname], [Disabled]]

- id: vault/pki-role-curve
  kind: synonyms
  types: vault_pki_secret_backend_role
  paths: key_bits
  when: [{ path: key_type, is: [ec] }]
  groups: [[256, 0]]
  source: https://github.com/hashicorp/vault/blob/main/builtin/logical/pki/path_roles.go
  accepts: { pair: [256, 0], given: { key_type: ec } }
  refuses: [384, 0]

- id: vault/pki-role-modulus
  kind: synonyms
  types: vault_pki_secret_backend_role
  paths: key_bits
  when: [{ path: key_type, is: [rsa] }]
  groups: [[2048, 0]]
  source: https://github.com/hashicorp/vault/blob/main/builtin/logical/pki/path_roles.go
  accepts: { pair: [2048, 0], given: { key_type: rsa } }
  refuses: [4096, 0]

- id: vault/ssh-ca-role-ranges
  kind: discarded
  types: vault_ssh_secret_backend_role
  paths: cidr_list
  when: [{ path: key_type, is: [ca] }]
  note: Vault keeps `cidr_list` only for one-time passwords, so it restricts no certificate.
  source: https://github.com/hashicorp/vault/blob/03e52104752dedff8467889613dd88e5707a8276/builtin/logical/ssh/path_roles.go
  accepts: { pair: ['', 10.0.0.0/8], given: { key_type: ca } }
  refuses: { given: { key_type: otp } }

# Authentication

- id: vault/secret-id-metadata
  kind: default
  types: vault_approle_auth_backend_role_secret_id
  paths: metadata
  value: '{}'
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_approle_auth_backend_role_secret_id.go
  accepts: ['{}', null]
  refuses: ['{"a":"b"}', null]

- id: vault/claim-lists
  kind: rewrite
  types: vault_jwt_auth_backend_role
  paths: bound_claims.*
  when: [{ path: disable_bound_claims_parsing, isNot: [true] }]
  pattern: ' *, *'
  to: ','
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_jwt_auth_backend_role.go
  accepts: ['dev,ops', 'dev, ops']
  refuses: { given: { disable_bound_claims_parsing: true } }

- id: vault/ldap-url
  kind: spelling
  types: vault_ldap_auth_backend
  paths: url
  as: case
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_ldap_auth_backend.go
  accepts: [ldaps://dc1.example, ldaps://DC1.example]
  refuses: [ldaps://dc1.example, ldap://dc1.example]

- id: vault/token-display-name
  kind: rewrite
  types: vault_token
  paths: display_name
  pattern: _
  to: '-'
  advice: Write the name with hyphens.
  source: https://github.com/hashicorp/vault/blob/main/vault/token_store.go
  accepts: [ci-deploy, ci_deploy]
  refuses: [ci-deploy, cideploy]
