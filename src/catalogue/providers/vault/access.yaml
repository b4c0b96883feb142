- id: vault/acl-policy
  kind: policy
  types: vault_policy
  paths: policy
  language: vault
  source: https://registry.terraform.io/providers/hashicorp/vault/latest/docs/resources/policy
  accepts: {pair: ['path "kv/*" { capabilities = ["read"] }', 'path "kv/*" { capabilities = ["read", "update"] }']}
  refuses: {pair: ['path "kv/*" { capabilities = ["read", "update"] }', 'path "kv/*" { capabilities = ["read"] }']}

- id: vault/attached-policies
  kind: grant
  types:
    ['vault_*_auth_backend_role', 'vault_*_auth_backend', 'vault_*_auth_backend_group', 'vault_*_auth_backend_user',
     vault_identity_entity, vault_identity_entity_policies, vault_identity_group, vault_identity_group_policies,
     vault_github_team, vault_github_user, vault_token, 'vault_*_secret_backend_role', vault_nomad_secret_role]
  roles: [token_policies, policies, policy_arns, role_arns, iam_groups, consul_policies]
  highest: root
  source: https://registry.terraform.io/providers/hashicorp/vault/latest/docs/resources/approle_auth_backend_role
  accepts: {type: vault_approle_auth_backend_role, at: token_policies, pair: [[a], [a, b]]}
  refuses: {pair: [[a, b], [a]]}

- id: vault/group-members
  kind: grant
  types: [vault_identity_group, vault_identity_group_member_entity_ids, vault_identity_group_member_group_ids]
  who: [member_entity_ids, member_group_ids]
  source: https://registry.terraform.io/providers/hashicorp/vault/latest/docs/resources/identity_group
  accepts: {at: member_entity_ids, pair: [[a], [a, b]]}
  refuses: {pair: [[a, b], [a]]}

- id: vault/alias
  kind: grant
  types: [vault_identity_group_alias, vault_identity_entity_alias]
  who: name
  groups: canonical_id
  source: https://registry.terraform.io/providers/hashicorp/vault/latest/docs/resources/identity_group_alias
  accepts: {at: name, pair: [null, a], given: {canonical_id: g}}
  refuses: {pair: [a, null]}

- id: vault/allowed-roles
  kind: grant
  types: vault_database_secret_backend_connection
  who: allowed_roles
  source: https://registry.terraform.io/providers/hashicorp/vault/latest/docs/resources/database_secret_backend_connection
  accepts: {at: allowed_roles, pair: [[a], ['*']]}
  refuses: {pair: [['*'], [a]]}

- id: vault/bound-callers
  kind: restriction
  types: 'vault_*_auth_backend_role'
  paths:
    ['bound_*_ids', 'bound_*_arns', 'bound_*_groups', 'bound_service_account*', bound_audiences, bound_claims,
     bound_subject, bound_subjects, bound_attributes, bound_projects, bound_regions, bound_zones, bound_locations,
     allowed_policies, allowed_common_names, allowed_dns_sans, allowed_organizational_units]
  source: https://registry.terraform.io/providers/hashicorp/vault/latest/docs/resources/kubernetes_auth_backend_role
  accepts: {type: vault_kubernetes_auth_backend_role, at: bound_service_account_names, pair: [[ci], ['*']]}
  refuses: {pair: [['*'], [ci]]}

- id: vault/disallowed-policies
  kind: restriction
  types: vault_token_auth_backend_role
  paths: [disallowed_policies, disallowed_policies_glob]
  excludes: true
  source: https://registry.terraform.io/providers/hashicorp/vault/latest/docs/resources/token_auth_backend_role
  accepts: {pair: [[a, b], [a]]}
  refuses: {pair: [[a], [a, b]]}

- id: vault/allowed-names
  kind: restriction
  types: [vault_ssh_secret_backend_role, vault_pki_secret_backend_role, vault_kubernetes_secret_backend_role]
  paths: [allowed_domains, allowed_users, allowed_kubernetes_namespaces]
  source: https://registry.terraform.io/providers/hashicorp/vault/latest/docs/resources/ssh_secret_backend_role
  accepts: {at: allowed_users, pair: [deploy, '*']}
  refuses: {pair: ['*', deploy]}
