- id: auth0/grant-scopes-order
  kind: set
  types: auth0_client_grant
  paths: scopes
  source: https://github.com/auth0/terraform-provider-auth0/issues/1037
  accepts: [[read:a, read:b], [read:b, read:a]]
  refuses: [[read:a, read:b], [read:b, write:a]]
