- id: cloudflare/check-switches-off
  kind: default
  types: [cloudflare_healthcheck, cloudflare_load_balancer_monitor]
  paths: [suspended, allow_insecure, follow_redirects, http_config.allow_insecure, http_config.follow_redirects]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/healthcheck/schema.go
  accepts: [null, false]
  refuses: [null, true]

- id: cloudflare/check-interval
  kind: default
  types: [cloudflare_healthcheck, cloudflare_load_balancer_monitor]
  paths: interval
  value: 60
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/healthcheck/schema.go
  accepts: [null, 60]
  refuses: [null, 61]

- id: cloudflare/check-retries
  kind: default
  types: [cloudflare_healthcheck, cloudflare_load_balancer_monitor]
  paths: retries
  value: 2
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/healthcheck/schema.go
  accepts: [null, 2]
  refuses: [null, 3]

- id: cloudflare/check-timeout
  kind: default
  types: [cloudflare_healthcheck, cloudflare_load_balancer_monitor]
  paths: timeout
  value: 5
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/healthcheck/schema.go
  accepts: [null, 5]
  refuses: [null, 6]

- id: cloudflare/check-streak
  kind: default
  types: cloudflare_healthcheck
  paths: [consecutive_fails, consecutive_successes]
  value: 1
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/healthcheck/schema.go
  accepts: [null, 1]
  refuses: [null, 2]

- id: cloudflare/balancer-switches-off
  kind: default
  types: cloudflare_load_balancer
  paths:
    [proxied, adaptive_routing.failover_across_pools, rules.disabled, session_affinity_attributes.require_all_headers]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/load_balancer/schema.go
  accepts: [null, false]
  refuses: [null, true]

- id: cloudflare/balancer-location
  kind: default
  types: cloudflare_load_balancer
  paths: location_strategy
  value: {mode: pop, prefer_ecs: proximity}
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/load_balancer/schema.go
  accepts: [{mode: pop, prefer_ecs: proximity}, null]
  refuses: [{mode: resolver_ip, prefer_ecs: proximity}, null]

- id: cloudflare/balancer-weights
  kind: default
  types: cloudflare_load_balancer
  paths: random_steering
  value: {default_weight: 1}
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/load_balancer/schema.go
  accepts: [{default_weight: 1}, null]
  refuses: [{default_weight: 0.5}, null]

- id: cloudflare/pool-steering
  kind: default
  types: cloudflare_load_balancer_pool
  paths: origin_steering
  value: {policy: random}
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/load_balancer_pool/schema.go
  accepts: [{policy: random}, null]
  refuses: [{policy: hash}, null]

- id: cloudflare/pool-shedding
  kind: default
  types: cloudflare_load_balancer_pool
  paths: load_shedding
  value: {default_percent: 0, default_policy: random, session_percent: 0, session_policy: hash}
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/load_balancer_pool/schema.go
  accepts: [{default_percent: 0, default_policy: random, session_percent: 0, session_policy: hash}, null]
  refuses: [{default_percent: 50, default_policy: random, session_percent: 0, session_policy: hash}, null]

- id: cloudflare/origin-flattening
  kind: default
  types: cloudflare_load_balancer_pool
  paths: origins.flatten_cname
  value: true
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/load_balancer_pool/schema.go
  accepts: [null, true]
  refuses: [null, false]

- id: cloudflare/pool-origins-order
  kind: set
  types: cloudflare_load_balancer_pool
  paths: [origins, check_regions]
  note: Cloudflare returns a pool's origins sorted by name.
  advice: List the origins in order of name.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/7179
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: cloudflare/pool-origin-status
  kind: computed
  types: cloudflare_load_balancer_pool
  paths: origins.disabled_at
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/load_balancer_pool/schema.go
  accepts: [2026-01-01T00:00:00Z, 2026-02-01T00:00:00Z]
  refuses: {at: origins.address, pair: [a, b]}

- id: cloudflare/pool-enabled
  kind: default
  types: cloudflare_load_balancer_pool
  paths: [enabled, origins.enabled]
  value: true
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/load_balancer_pool/schema.go
  accepts: [true, null]
  refuses: [false, null]

- id: cloudflare/pool-weight
  kind: default
  types: cloudflare_load_balancer_pool
  paths: [minimum_origins, origins.weight]
  value: 1
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/load_balancer_pool/schema.go
  accepts: [1, null]
  refuses: [2, null]

- id: cloudflare/balancer-affinity
  kind: default
  types: cloudflare_load_balancer
  paths: [session_affinity, session_affinity_attributes.zero_downtime_failover]
  value: none
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_load_balancer.go
  accepts: [none, null]
  refuses: [cookie, null]

- id: cloudflare/balancer-cookie
  kind: default
  types: cloudflare_load_balancer
  paths: [session_affinity_attributes.samesite, session_affinity_attributes.secure]
  value: Auto
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_load_balancer.go
  accepts: [Auto, null]
  refuses: [Strict, null]
