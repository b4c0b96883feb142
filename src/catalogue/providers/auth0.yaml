- id: auth0/grant-scopes-order
  kind: set
  types: auth0_client_grant
  paths: scopes
  source: https://github.com/auth0/terraform-provider-auth0/issues/1037
  accepts: [[read:a, read:b], [read:b, read:a]]
  refuses: [[read:a, read:b], [read:b, write:a]]

- id: auth0/client-allow-lists
  kind: set
  types: auth0_client
  paths: [grant_types, allowed_origins, web_origins, allowed_clients]
  source: https://github.com/auth0/terraform-provider-auth0/blob/v1.55.0/docs/resources/client.md
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: auth0/profile-attributes-order
  kind: set
  types: auth0_user_attribute_profile
  paths: user_attributes
  source: https://github.com/auth0/terraform-provider-auth0/issues/1655
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: auth0/user-metadata
  kind: spelling
  types: auth0_user
  paths: [user_metadata, app_metadata]
  as: json
  source: https://github.com/auth0/terraform-provider-auth0/blob/v1.55.0/internal/auth0/user/resource.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: auth0/user-password
  kind: client-side
  types: auth0_user
  paths: password
  source: https://github.com/auth0/terraform-provider-auth0/blob/v1.55.0/internal/auth0/user/resource.go
  accepts: [s, null]
  refuses: {at: name}

- id: auth0/action-version
  kind: churn
  types: auth0_action
  paths: version_id
  source: https://github.com/auth0/terraform-provider-auth0/blob/v1.55.0/internal/auth0/action/resource.go
  accepts: [a, b]
  refuses: {at: code}

- id: auth0/client-guard
  kind: guard
  types: [auth0_client, auth0_client_grant]
  paths: [callbacks, allowed_origins, web_origins, grant_types, scopes]
  source: https://github.com/auth0/terraform-provider-auth0/blob/v1.55.0/docs/resources/client.md
  accepts: [[https://a.example], [https://b.example]]
  refuses: {at: name, pair: [a, b]}

- id: auth0/holds-data
  kind: holds-data
  types: [auth0_connection, auth0_user]
  source: https://github.com/auth0/terraform-provider-auth0/blob/v1.55.0/docs/resources/connection.md
  accepts: {}
  refuses: {type: auth0_action}
