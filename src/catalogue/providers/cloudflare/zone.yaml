- id: cloudflare/zone-type
  kind: default
  types: cloudflare_zone
  paths: type
  value: full
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zone/schema.go
  accepts: [null, full]
  refuses: [null, partial]

- id: cloudflare/zone-name
  kind: spelling
  types: cloudflare_zone
  paths: [zone, name]
  as: case
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_zone.go
  accepts: [example.com, Example.com]
  refuses: [example.com, example.org]

- id: cloudflare/zone-status
  kind: churn
  types: cloudflare_zone
  paths:
    - status
    - meta
    - name_servers
    - original_name_servers
    - original_dnshost
    - original_registrar
    - permissions
    - development_mode
    - verification_key
    - owner
    - tenant
    - tenant_unit
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zone/schema.go
  accepts: {at: meta, pair: [a, b]}
  refuses: {at: type}

- id: cloudflare/zone-jump-start
  kind: client-side
  types: cloudflare_zone
  paths: jump_start
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/resource_cloudflare_zone.go
  accepts: [true, null]
  refuses: {at: paused}

- id: cloudflare/zone-setting-status
  kind: churn
  types: cloudflare_zone_setting
  paths: [editable, time_remaining]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zone_setting/schema.go
  accepts: [true, false]
  refuses: {at: value}

- id: cloudflare/lockdown-order
  kind: set
  types: cloudflare_zone_lockdown
  paths: [urls, configurations]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/7014
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]
