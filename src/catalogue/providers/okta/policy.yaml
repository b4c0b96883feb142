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

- id: okta/origin-scopes-order
  kind: set
  types: okta_trusted_origin
  paths: scopes
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_trusted_origin.go
  accepts: [[CORS, REDIRECT], [REDIRECT, CORS]]
  refuses: [[CORS, REDIRECT], [REDIRECT]]
