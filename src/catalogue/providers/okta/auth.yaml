- id: okta/key-rotation
  kind: churn
  types: okta_auth_server
  paths: [kid, credentials_last_rotated, credentials_next_rotation]
  when: [{path: credentials_rotation_mode, is: [AUTO]}]
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_auth_server.go
  accepts: {pair: [a, b], given: {credentials_rotation_mode: AUTO}}
  refuses: {given: {credentials_rotation_mode: MANUAL}}

- id: okta/server-child-import
  kind: import-id
  types: [okta_auth_server_claim, okta_auth_server_scope, okta_auth_server_policy]
  template: '{auth_server_id}/{id}'
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/auth_server_scope.md
  accepts: {given: {auth_server_id: a, id: b}}
  refuses: {type: okta_group}

- id: okta/server-rule-import
  kind: import-id
  types: okta_auth_server_policy_rule
  template: '{auth_server_id}/{policy_id}/{id}'
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/auth_server_policy_rule.md
  accepts: {given: {auth_server_id: a, policy_id: b, id: c}}
  refuses: {type: okta_group}

- id: okta/verification-methods
  kind: set
  types: okta_authenticator
  paths: settings.userVerificationMethods
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_authenticator.go
  accepts: {pair: [[PIN, BIOMETRICS], [BIOMETRICS, PIN]], given: {settings: '{}'}}
  refuses: {pair: [[PIN, BIOMETRICS], [PIN]]}
