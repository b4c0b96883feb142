- id: cloudflare/access-policy
  kind: grant
  types: [cloudflare_zero_trust_access_policy, cloudflare_access_policy]
  who: include
  roles: decision
  conditions: require
  everyone: everyone
  levels: [allow, non_identity, bypass]
  when: [{path: decision, isNot: [deny]}]
  source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/zero_trust_access_policy
  accepts: {at: include, pair: [[{email: ['a@example.com']}], [{everyone: true}]], given: {decision: allow}}
  refuses: {pair: [[{everyone: true}], [{email: ['a@example.com']}]]}

- id: cloudflare/access-block
  kind: grant
  types: [cloudflare_zero_trust_access_policy, cloudflare_access_policy]
  who: include
  conditions: require
  everyone: everyone
  denies: true
  when: [{path: decision, is: [deny]}]
  source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/zero_trust_access_policy
  accepts: {at: include, pair: [[{email: ['a@example.com', 'b@example.com']}], [{email: ['a@example.com']}]], given: {decision: deny}}
  refuses: {pair: [[{email: ['a@example.com']}], [{email: ['a@example.com', 'b@example.com']}]]}

- id: cloudflare/access-group
  kind: grant
  types: [cloudflare_zero_trust_access_group, cloudflare_access_group]
  who: include
  conditions: require
  everyone: everyone
  source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/zero_trust_access_group
  accepts: {at: include, pair: [[{email: ['a@example.com']}], [{email: ['a@example.com', 'b@example.com']}]]}
  refuses: {pair: [[{email: ['a@example.com', 'b@example.com']}], [{email: ['a@example.com']}]]}

- id: cloudflare/access-exclusions
  kind: restriction
  types:
    [cloudflare_zero_trust_access_policy, cloudflare_access_policy, cloudflare_zero_trust_access_group,
     cloudflare_access_group]
  paths: exclude
  excludes: true
  when: [{path: decision, isNot: [deny]}]
  source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/zero_trust_access_policy
  accepts: {pair: [[{email: ['a@example.com']}], []]}
  refuses: {pair: [[], [{email: ['a@example.com']}]]}

- id: cloudflare/account-member
  kind: grant
  types: cloudflare_account_member
  who: [email_address, email]
  roles: [role_ids, roles, policies.permission_groups.id]
  on: account_id
  source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/account_member
  accepts: {at: role_ids, pair: [[a], [a, b]], given: {email_address: 'a@example.com'}}
  refuses: {pair: [[a, b], [a]]}

- id: cloudflare/token-policy
  kind: grant
  types: [cloudflare_api_token, cloudflare_account_token]
  each: 'polic*'
  actions: ./permission_groups
  on: ./resources
  when: [{path: ./effect, isNot: [deny]}]
  source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/api_token
  accepts: {at: policy.permission_groups, pair: [[a], [a, b]], given: {policy: [{effect: allow}]}}
  refuses: {pair: [[a, b], [a]]}
