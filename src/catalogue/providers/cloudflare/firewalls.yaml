# Who can connect.

- id: cloudflare/access-rule
  kind: firewall
  types: cloudflare_access_rule
  group: [zone_id, account_id]
  sources: configuration.value
  action: mode
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/access_rule.md
  accepts: {at: mode, pair: [block, whitelist], given: {configuration: {value: '192.0.2.1'}}}
  refuses: [whitelist, block]

- id: cloudflare/lockdown
  kind: allow-list
  types: cloudflare_zone_lockdown
  lists: configurations.value
  empty: everyone
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zone_lockdown.md
  accepts: {at: configurations.value, pair: ['10.0.0.0/8', '0.0.0.0/0']}
  refuses: ['0.0.0.0/0', '10.0.0.0/8']
