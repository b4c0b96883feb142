- id: cloudflare/token-policies-order
  kind: set
  types: [cloudflare_api_token, cloudflare_account_token]
  paths:
    - policies
    - policies.permission_groups
    - policy
    - policy.permission_groups
    - condition.request_ip.in
    - condition.request_ip.not_in
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/5548
  accepts: [[{effect: allow}, {effect: deny}], [{effect: deny}, {effect: allow}]]
  refuses: [[{effect: allow}, {effect: deny}], [{effect: allow}, {effect: allow}]]

- id: cloudflare/token-resources
  kind: spelling
  types: [cloudflare_api_token, cloudflare_account_token]
  paths: policies.resources
  as: json
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/api_token.md
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: cloudflare/token-guard
  kind: guard
  types: [cloudflare_api_token, cloudflare_account_token, cloudflare_account_member]
  paths: [policies, policy, condition, roles, role_ids]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/api_token.md
  accepts: [[{effect: deny}], [{effect: allow}]]
  refuses: {at: name, pair: [a, b]}

- id: cloudflare/token-value
  kind: client-side
  types: [cloudflare_api_token, cloudflare_account_token]
  paths: value
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/api_token/model.go
  accepts: [s, null]
  refuses: {at: name}

- id: cloudflare/member-roles-order
  kind: set
  types: cloudflare_account_member
  paths: [roles, role_ids, policies, policies.permission_groups, policies.resource_groups]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/account_member/schema.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: cloudflare/member-profile
  kind: churn
  types: cloudflare_account_member
  paths: user
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/account_member/schema.go
  accepts: [{first_name: a}, {first_name: b}]
  refuses: {at: email, pair: [a, b]}

- id: cloudflare/notification-order
  kind: set
  types: cloudflare_notification_policy
  paths:
    - filters.*
    - mechanisms.*
    - email_integration
    - webhooks_integration
    - pagerduty_integration
  fixedIn: 5.12.0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/pull/6316
  accepts: {at: filters.zones, pair: [[a, b], [b, a]]}
  refuses: {pair: [[a, b], [b, c]]}
