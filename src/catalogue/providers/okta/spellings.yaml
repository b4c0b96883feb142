- id: okta/rule-members
  kind: set
  types:
    [okta_app_signon_policy_rule, okta_policy_rule_signon, okta_policy_rule_mfa, okta_policy_rule_password,
     okta_policy_rule_idp_discovery, okta_policy_signon, okta_policy_mfa, okta_policy_password, okta_group_rule]
  paths:
    [groups_included, groups_excluded, users_included, users_excluded, user_types_included, user_types_excluded,
     device_assurances_included, platform_include, app_include, app_exclude, user_identifier_patterns, behaviors,
     group_assignments]
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_app_signon_policy_rule.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: okta/server-sets
  kind: set
  types:
    [okta_auth_server, okta_auth_server_claim, okta_auth_server_policy, okta_auth_server_policy_rule,
     okta_app_oauth_api_scope, okta_idp_oidc, okta_idp_social]
  paths:
    [audiences, scopes, client_whitelist, grant_type_whitelist, scope_whitelist, user_whitelist, user_blacklist,
     group_whitelist, group_blacklist]
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_auth_server_policy_rule.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: okta/directory-sets
  kind: set
  types:
    [okta_group_memberships, okta_user_group_memberships, okta_user_admin_roles, okta_group_role,
     okta_admin_role_custom, okta_admin_role_targets, okta_resource_set, okta_profile_mapping, okta_event_hook,
     okta_inline_hook]
  paths:
    [users, groups, admin_roles, target_group_list, target_app_list, permissions, apps, resources, mappings, events,
     headers]
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_group_role.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: okta/more-json
  kind: spelling
  types: [okta_app_swa, okta_app_auto_login, okta_app_saml_app_settings]
  paths: [app_settings_json, app_links_json, settings]
  as: json
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_app_swa.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":[1,2]}', '{"a":[2,1]}']

- id: okta/verification-methods
  kind: set
  types: okta_authenticator
  paths: settings.userVerificationMethods
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_authenticator.go
  accepts: {pair: [[PIN, BIOMETRICS], [BIOMETRICS, PIN]], given: {settings: '{}'}}
  refuses: {pair: [[PIN, BIOMETRICS], [PIN]]}

- id: okta/domain-case
  kind: spelling
  types: okta_domain
  paths: name
  as: case
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_domain.go
  accepts: [id.example.com, ID.example.com]
  refuses: [id.example.com, sso.example.com]

- id: okta/hook-channel
  kind: default
  types: [okta_event_hook, okta_inline_hook]
  paths: channel.type
  value: HTTP
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_inline_hook.go
  accepts: [HTTP, null]
  refuses: [OAUTH, null]

- id: okta/hook-method
  kind: default
  types: okta_inline_hook
  paths: channel.method
  value: POST
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_inline_hook.go
  accepts: [POST, null]
  refuses: [GET, null]

- id: okta/hook-authentication
  kind: default
  types: [okta_event_hook, okta_inline_hook]
  paths: auth.type
  value: HEADER
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_inline_hook.go
  accepts: [HEADER, null]
  refuses: [OAUTH, null]

- id: okta/shared-username
  kind: discarded
  types: okta_app_user
  paths: username
  when: [{path: has_shared_username, is: [true]}]
  note: Everyone signs in to this app with one shared name.
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_app_user.go
  accepts: {given: {has_shared_username: true}}
  refuses: {given: {has_shared_username: false}}

- id: okta/preconfigured-statements-lost
  kind: lost
  types: okta_app_saml
  paths: attribute_statements
  when: [{path: preconfigured_app, empty: false}]
  note: The statements of a preconfigured app are not read back.
  source: https://github.com/okta/terraform-provider-okta/issues/415
  accepts: {pair: [[], [{name: group}]], given: {preconfigured_app: slack}}
  refuses: {given: {preconfigured_app: ''}}
