- id: vault/older-bound-cidrs
  kind: alias
  types: vault_approle_auth_backend_role
  paths: bound_cidr_list
  storedAs: secret_id_bound_cidrs
  versions: <3.0.0
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v2.7.1/vault/resource_approle_auth_backend_role.go
  accepts: [[10.0.0.0/8], [10.0.0.0/8]]
  refuses: [[10.0.0.0/8], [0.0.0.0/0]]

- id: vault/certificates
  kind: spelling
  types: [vault_jwt_auth_backend, vault_kubernetes_auth_backend_config, vault_cert_auth_backend_role]
  paths: [jwt_validation_pubkeys, oidc_discovery_ca_pem, jwks_ca_pem, kubernetes_ca_cert, pem_keys, certificate]
  as: pem
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_jwt_auth_backend.go
  accepts: ["-----BEGIN PUBLIC KEY-----\nAAAA\n-----END PUBLIC KEY-----", "-----BEGIN PUBLIC KEY-----\nAAAA\n-----END PUBLIC KEY-----\n"]
  refuses: ["-----BEGIN PUBLIC KEY-----\nAAAA\n-----END PUBLIC KEY-----", "-----BEGIN PUBLIC KEY-----\nAAAa\n-----END PUBLIC KEY-----\n"]

- id: vault/mount-token-type
  kind: default
  types: vault_*auth_backend
  paths: tune.token_type
  value: default-service
  advice: Set `token_type = "default-service"` in `tune`.
  source: https://github.com/hashicorp/terraform-provider-vault/issues/711
  accepts: {type: vault_github_auth_backend, pair: [default-service, '']}
  refuses: {pair: [batch, '']}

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
