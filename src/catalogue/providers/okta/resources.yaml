- id: okta/enrollment-rule-unread
  kind: blind-spot
  types: okta_policy_rule_profile_enrollment
  paths: [target_group_id, inline_hook_id]
  versions: '>=4.0.0'
  note: The provider keeps the old value when the rule has none.
  source: https://github.com/okta/terraform-provider-okta/issues/2882
  accepts: [00g1, 00g1]
  refuses: {at: access, pair: [ALLOW, ALLOW]}

- id: okta/enrollment-profiling
  kind: client-side
  types: okta_policy_rule_profile_enrollment
  paths: progressive_profiling_action
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_policy_rule_profile_enrollment.go
  accepts: [DISABLED, null]
  refuses: {at: access, pair: [ALLOW, null]}

- id: okta/app-policy-unread
  kind: blind-spot
  types: [okta_app_oauth, okta_app_saml, okta_app_bookmark]
  paths: authentication_policy
  versions: <3.43.0
  fixedIn: 3.43.0
  advice: Upgrade the provider to 3.43.0 or later.
  source: https://github.com/okta/terraform-provider-okta/pull/1470
  accepts: {pair: [rst1, rst1], version: 3.42.0}
  refuses: {version: 3.43.0}

- id: okta/consent-method-unread
  kind: lost
  types: okta_app_oauth
  paths: consent_method
  versions: <6.5.5
  fixedIn: 6.5.5
  note: Some organisations do not return the consent method.
  advice: Upgrade the provider to 6.5.5 or later.
  source: https://github.com/okta/terraform-provider-okta/pull/2634
  accepts: {pair: ['', TRUSTED], version: 6.5.4}
  refuses: {version: 6.5.5}

- id: okta/user-status-hidden
  kind: suppressed
  types: okta_user
  paths: status
  versions: '>=3.0.0'
  note: The provider takes `PROVISIONED` and `PASSWORD_EXPIRED` for `ACTIVE`.
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_user.go
  accepts: [ACTIVE, PASSWORD_EXPIRED]
  refuses: {at: title, pair: [a, b]}

- id: okta/idp-read-crash
  kind: crash
  types: [okta_idp_saml, okta_idp_social, okta_idp_oidc]
  versions: <6.12.0
  fixedIn: 6.12.0
  error: \.resourceIdp(?:Saml|Social)?Read\(
  note: The provider crashes on an account link filter that names no groups.
  advice: Upgrade the provider to 6.12.0 or later.
  source: https://github.com/okta/terraform-provider-okta/pull/2843
  accepts:
    error: |-
      panic: runtime error: invalid memory address or nil pointer dereference
      idaas.resourceIdpSamlRead(0x0)
    version: 6.11.0
  refuses: {version: 6.12.0}

- id: okta/app-links-crash
  kind: crash
  types: okta_app_saml
  versions: <3.44.0
  fixedIn: 3.44.0
  error: okta\.linksValue\(
  note: The provider crashes on a preconfigured app that has no embed link.
  advice: Upgrade the provider to 3.44.0 or later.
  source: https://github.com/okta/terraform-provider-okta/issues/1480
  accepts:
    error: |-
      panic: runtime error: index out of range [0] with length 0
      okta.linksValue({0x0})
    version: 3.43.0
  refuses: {version: 3.44.0}

- id: okta/zone-single-address
  kind: rewrite
  types: okta_network_zone
  paths: [gateways, proxies]
  pattern: ^([0-9a-fA-F.:]+)-\1$
  to: $1
  note: Okta stores one address as a range.
  source: https://github.com/okta/terraform-provider-okta/issues/2928
  accepts: [[192.0.2.1-192.0.2.1], [192.0.2.1]]
  refuses: [[192.0.2.1-192.0.2.10], [192.0.2.1]]

- id: okta/zone-order
  kind: set
  types: okta_network_zone
  paths: [gateways, proxies, asns, dynamic_locations, dynamic_locations_exclude]
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_network_zone.go
  accepts: [[192.0.2.0/24, 198.51.100.0/24], [198.51.100.0/24, 192.0.2.0/24]]
  refuses: [[192.0.2.0/24, 198.51.100.0/24], [198.51.100.0/24, 203.0.113.0/24]]

- id: okta/zone-status
  kind: default
  types: okta_network_zone
  paths: status
  value: ACTIVE
  fixedIn: 6.11.0
  source: https://github.com/okta/terraform-provider-okta/pull/2308
  accepts: [ACTIVE, null]
  refuses: [INACTIVE, null]

- id: okta/threat-zones-order
  kind: set
  types: okta_threat_insight_settings
  paths: network_excludes
  fixedIn: 3.40.0
  source: https://github.com/okta/terraform-provider-okta/pull/1398
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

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

- id: okta/origin-scopes-order
  kind: set
  types: okta_trusted_origin
  paths: scopes
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_trusted_origin.go
  accepts: [[CORS, REDIRECT], [REDIRECT, CORS]]
  refuses: [[CORS, REDIRECT], [REDIRECT]]

- id: okta/assignments-order
  kind: set
  types: okta_app_group_assignments
  paths: group
  source: https://github.com/okta/terraform-provider-okta/issues/1088
  accepts:
    - [{id: a, priority: 1}, {id: b, priority: 2}]
    - [{id: b, priority: 2}, {id: a, priority: 1}]
  refuses:
    - [{id: a, priority: 1}, {id: b, priority: 2}]
    - [{id: b, priority: 1}, {id: a, priority: 2}]

- id: okta/app-sets
  kind: set
  types: okta_app_oauth
  paths: [grant_types, response_types, post_logout_redirect_uris, login_scopes]
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_app_oauth.go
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

- id: okta/assignment-values
  kind: set
  types: [okta_app_group_assignments, okta_app_group_assignment, okta_app_user]
  paths: [group.profile.*, profile.*]
  note: Okta sorts the values of a profile's attribute.
  source: https://github.com/okta/terraform-provider-okta/issues/2414
  accepts: {at: group.profile.samlRoles, given: {group: [{profile: '{}'}]}, pair: [[a, b], [b, a]]}
  refuses: {pair: [[a, b], [b, c]]}

- id: okta/authenticator-settings
  kind: spelling
  types: [okta_authenticator, okta_inline_hook]
  paths: [settings, provider_json, channel_json]
  as: json
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_authenticator.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: okta/rule-constraints
  kind: spelling
  types: okta_app_signon_policy_rule
  paths: [constraints, chains]
  as: json
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_app_signon_policy_rule.go
  accepts: [['{"a":1,"b":2}'], ['{ "b": 2, "a": 1 }']]
  refuses: [['{"a":1,"b":2}'], ['{"a":1,"b":3}']]

- id: okta/rule-durations
  kind: spelling
  types: okta_app_signon_policy_rule
  paths: [re_authentication_frequency, inactivity_period]
  as: iso-duration
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_app_signon_policy_rule.go
  accepts: [PT2H, PT120M]
  refuses: [PT2H, PT2M]

- id: okta/logout-certificate
  kind: spelling
  types: okta_app_saml
  paths: single_logout_certificate
  as: pem
  fixedIn: 3.36.0
  source: https://github.com/okta/terraform-provider-okta/pull/1270
  accepts:
    - |
      -----BEGIN CERTIFICATE-----
      QUJD
      -----END CERTIFICATE-----
    - |-
      -----BEGIN CERTIFICATE-----
      QUJD
      -----END CERTIFICATE-----
  refuses:
    - |
      -----BEGIN CERTIFICATE-----
      QUJD
      -----END CERTIFICATE-----
    - |-
      -----BEGIN CERTIFICATE-----
      QUJE
      -----END CERTIFICATE-----

- id: okta/user-raw-status
  kind: churn
  types: okta_user
  paths: raw_status
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_user.go
  accepts: [ACTIVE, RECOVERY]
  refuses: {at: title, pair: [a, b]}

- id: okta/key-rotation
  kind: churn
  types: okta_auth_server
  paths: [kid, credentials_last_rotated, credentials_next_rotation]
  when: [{path: credentials_rotation_mode, is: [AUTO]}]
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_auth_server.go
  accepts: {pair: [a, b], given: {credentials_rotation_mode: AUTO}}
  refuses: {given: {credentials_rotation_mode: MANUAL}}

- id: okta/app-logo
  kind: churn
  types: [okta_app_oauth, okta_app_saml, okta_app_bookmark]
  paths: logo_url
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/app.go
  accepts: [a, b]
  refuses: {at: label}

- id: okta/redirect-uris
  kind: echo
  types: okta_app_oauth
  paths: redirect_uris
  child: okta_app_oauth_redirect_uri
  link: {app_id: id}
  member: uri
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/app_oauth_redirect_uri.md
  accepts:
    pair: [[], [https://a.example]]
    given: {id: 0oa1}
    state:
      - {type: okta_app_oauth_redirect_uri, values: {app_id: 0oa1, uri: https://a.example}}
  refuses: {pair: [[], [https://b.example]]}

- id: okta/logout-uris
  kind: echo
  types: okta_app_oauth
  paths: post_logout_redirect_uris
  child: okta_app_oauth_post_logout_redirect_uri
  link: {app_id: id}
  member: uri
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/app_oauth_post_logout_redirect_uri.md
  accepts:
    pair: [[], [https://a.example]]
    given: {id: 0oa1}
    state:
      - {type: okta_app_oauth_post_logout_redirect_uri, values: {app_id: 0oa1, uri: https://a.example}}
  refuses: {pair: [[], [https://b.example]]}

- id: okta/app-groups
  kind: echo
  types: [okta_app_oauth, okta_app_saml, okta_app_bookmark]
  paths: groups
  versions: <4.0.0
  child: okta_app_group_assignment
  link: {app_id: id}
  member: group_id
  source: https://github.com/okta/terraform-provider-okta/issues/564
  accepts:
    version: 3.40.0
    pair: [[], [00g1]]
    given: {id: 0oa1}
    state: [{type: okta_app_group_assignment, values: {app_id: 0oa1, group_id: 00g1}}]
  refuses: {pair: [[], [00g2]]}

- id: okta/app-policy
  kind: echo
  types: [okta_app_oauth, okta_app_saml, okta_app_bookmark]
  paths: authentication_policy
  child: okta_app_access_policy_assignment
  link: {app_id: id}
  member: policy_id
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/app_access_policy_assignment.md
  accepts:
    pair: [rst1, rst2]
    given: {id: 0oa1}
    state:
      - {type: okta_app_access_policy_assignment, values: {app_id: 0oa1, policy_id: rst2}}
  refuses: {pair: [rst1, rst3]}

- id: okta/app-switches
  kind: client-side
  types: [okta_app_oauth, okta_app_saml, okta_app_bookmark]
  paths:
    - logo
    - omit_secret
    - client_secret
    - client_basic_secret
    - skip_users
    - skip_groups
    - skip_authentication_policy
    - key_name
    - key_years_valid
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_app_oauth.go
  accepts: [a, null]
  refuses: {at: label}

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

- id: okta/hook-headers
  kind: secret
  types: [okta_event_hook, okta_inline_hook]
  paths: [auth.value, headers.value]
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_event_hook.go
  accepts: [first-value, second-value]
  refuses: {at: name}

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

- id: okta/holds-data
  kind: holds-data
  types: okta_user
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/user.md
  accepts: {}
  refuses: {type: okta_group_rule}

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

- id: okta/app-group-import
  kind: import-id
  types: okta_app_group_assignment
  template: '{app_id}/{group_id}'
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/app_group_assignment.md
  accepts: {given: {app_id: a, group_id: b}}
  refuses: {type: okta_group}

- id: okta/app-user-import
  kind: import-id
  types: okta_app_user
  template: '{app_id}/{user_id}'
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/app_user.md
  accepts: {given: {app_id: a, user_id: b}}
  refuses: {type: okta_group}

- id: okta/group-role-import
  kind: import-id
  types: okta_group_role
  template: '{group_id}/{id}'
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/group_role.md
  accepts: {given: {group_id: a, id: b}}
  refuses: {type: okta_group}
