# Who can connect.

- id: vault/token-ranges
  kind: allow-list
  types: vault_*
  lists: token_bound_cidrs
  empty: everyone
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/approle_auth_backend_role.html.md
  accepts: {at: token_bound_cidrs, pair: [['192.0.2.0/24'], []]}
  refuses: [[], ['192.0.2.0/24']]

- id: vault/secret-id-ranges
  kind: allow-list
  types: [vault_approle_auth_backend_role, vault_approle_auth_backend_role_secret_id]
  lists: [secret_id_bound_cidrs, cidr_list]
  empty: everyone
  source: https://github.com/hashicorp/terraform-provider-vault/blob/main/website/docs/r/approle_auth_backend_role.html.md
  accepts: {at: secret_id_bound_cidrs, pair: [['192.0.2.0/24'], []]}
  refuses: [[], ['192.0.2.0/24']]
