- id: okta/rule-zones-order
  kind: set
  types:
    - okta_app_signon_policy_rule
    - okta_policy_rule_signon
    - okta_policy_rule_mfa
    - okta_policy_rule_password
    - okta_policy_rule_idp_discovery
  paths: [network_includes, network_excludes]
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/policy_rule.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: okta/profiles
  kind: spelling
  types:
    - okta_user
    - okta_group
    - okta_app_oauth
    - okta_app_saml
    - okta_app_user
    - okta_app_group_assignment
    - okta_app_group_assignments
  paths:
    - custom_profile_attributes
    - profile
    - group.profile
    - app_settings_json
    - app_links_json
  as: json
  advice: If the provider is older than 4.5.0, upgrade it.
  source: https://github.com/okta/terraform-provider-okta/pull/1758
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: okta/authenticator-settings
  kind: spelling
  types: [okta_authenticator, okta_inline_hook]
  paths: [settings, provider_json, channel_json]
  as: json
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_authenticator.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: okta/user-credentials
  kind: client-side
  types: [okta_user, okta_app_user]
  paths:
    - password
    - old_password
    - password_hash
    - password_inline_hook
    - recovery_question
    - recovery_answer
    - expire_password_on_create
    - custom_profile_attributes_to_ignore
    - skip_roles
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_user.go
  accepts: [s, null]
  refuses: {at: title}

- id: okta/provider-switches
  kind: client-side
  types:
    - okta_group_rule
    - okta_group_memberships
    - okta_group_role
    - okta_app_group_assignment
    - okta_app_user
  paths: [remove_assigned_users, track_all_users, disable_notifications, retain_assignment]
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_group_rule.go
  accepts: [true, null]
  refuses: {at: name, pair: [a, null]}

- id: okta/access-guard
  kind: guard
  types:
    - okta_network_zone
    - okta_group_memberships
    - okta_group_rule
    - okta_group_role
    - okta_app_oauth
    - okta_app_group_assignments
    - okta_app_signon_policy_rule
    - okta_policy_rule_signon
    - okta_policy_rule_mfa
    - okta_policy_rule_password
    - okta_policy_rule_idp_discovery
  paths:
    - gateways
    - proxies
    - users
    - group_assignments
    - expression_value
    - role_type
    - redirect_uris
    - authentication_policy
    - group
    - access
    - factor_mode
    - mfa_required
    - network_connection
    - network_includes
    - network_excludes
    - users_excluded
    - groups_excluded
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/network_zone.md
  accepts: [[192.0.2.0/24], [0.0.0.0/0]]
  refuses: {at: name, pair: [a, b]}

- id: okta/policy-rule-import
  kind: import-id
  types:
    - okta_policy_rule_profile_enrollment
    - okta_app_signon_policy_rule
    - okta_policy_rule_signon
    - okta_policy_rule_mfa
    - okta_policy_rule_password
    - okta_policy_rule_idp_discovery
  template: '{policy_id}/{id}'
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/policy_rule_profile_enrollment.md
  accepts: {given: {policy_id: a, id: b}}
  refuses: {type: okta_group}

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
