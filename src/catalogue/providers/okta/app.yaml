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

- id: okta/assignment-values
  kind: set
  types: [okta_app_group_assignments, okta_app_group_assignment, okta_app_user]
  paths: [group.profile.*, profile.*]
  note: Okta sorts the values of a profile's attribute.
  source: https://github.com/okta/terraform-provider-okta/issues/2414
  accepts: {at: group.profile.samlRoles, given: {group: [{profile: '{}'}]}, pair: [[a, b], [b, a]]}
  refuses: {pair: [[a, b], [b, c]]}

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

- id: okta/more-json
  kind: spelling
  types: [okta_app_swa, okta_app_auto_login, okta_app_saml_app_settings]
  paths: [app_settings_json, app_links_json, settings]
  as: json
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_app_swa.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":[1,2]}', '{"a":[2,1]}']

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
