- id: cloudflare/ruleset-switches-off
  kind: default
  types: cloudflare_ruleset
  paths:
    [rules.action_parameters.from_value.preserve_query_string, rules.action_parameters.autominify.*,
     rules.action_parameters.response_fields.preserve_duplicates,
     rules.action_parameters.raw_response_fields.preserve_duplicates, rules.ratelimit.requests_to_origin]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/ruleset/schema.go
  accepts: [null, false]
  refuses: [null, true]

- id: cloudflare/device-switches-off
  kind: default
  types: [cloudflare_zero_trust_device_custom_profile, cloudflare_zero_trust_device_default_profile]
  paths:
    [allow_mode_switch, allow_updates, disable_auto_fallback, exclude_office_ips, sccm_vpn_boundary_support,
     switch_locked]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_device_custom_profile/schema.go
  accepts: [null, false]
  refuses: [null, true]

- id: cloudflare/device-switches-on
  kind: default
  types: [cloudflare_zero_trust_device_custom_profile, cloudflare_zero_trust_device_default_profile]
  paths: [allowed_to_leave, register_interface_ip_with_dns]
  value: true
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_device_custom_profile/schema.go
  accepts: [null, true]
  refuses: [null, false]

- id: cloudflare/device-auto-connect
  kind: default
  types: [cloudflare_zero_trust_device_custom_profile, cloudflare_zero_trust_device_default_profile]
  paths: auto_connect
  value: 0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_device_custom_profile/schema.go
  accepts: [null, 0]
  refuses: [null, 1]

- id: cloudflare/device-captive-portal
  kind: default
  types: [cloudflare_zero_trust_device_custom_profile, cloudflare_zero_trust_device_default_profile]
  paths: captive_portal
  value: 180
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_device_custom_profile/schema.go
  accepts: [null, 180]
  refuses: [null, 181]

- id: cloudflare/provisioning-off
  kind: default
  types: cloudflare_zero_trust_access_identity_provider
  paths: [scim_config.enabled, scim_config.seat_deprovision, scim_config.user_deprovision]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_identity_provider/schema.go
  accepts: [null, false]
  refuses: [null, true]

- id: cloudflare/provisioning-updates
  kind: default
  types: cloudflare_zero_trust_access_identity_provider
  paths: scim_config.identity_update_behavior
  value: no_action
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_identity_provider/schema.go
  accepts: [null, no_action]
  refuses: [null, automatic]

- id: cloudflare/token-duration
  kind: default
  types: cloudflare_zero_trust_access_service_token
  paths: duration
  value: 8760h
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_service_token/schema.go
  accepts: [null, 8760h]
  refuses: [null, forever]

- id: cloudflare/destination-type
  kind: default
  types: cloudflare_zero_trust_access_application
  paths: destinations.type
  value: public
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_application/schema.go
  accepts: [null, public]
  refuses: [null, private]

- id: cloudflare/saas-protocol
  kind: default
  types: cloudflare_zero_trust_access_application
  paths: saas_app.auth_type
  value: saml
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_application/schema.go
  accepts: [null, saml]
  refuses: [null, oidc]

- id: cloudflare/zero-trust-switches-off
  kind: default
  types:
    [cloudflare_zero_trust_organization, cloudflare_zero_trust_dns_location,
     cloudflare_zero_trust_tunnel_cloudflared_virtual_network]
  paths:
    [allow_authenticate_via_warp, auto_redirect_to_identity, is_ui_read_only, client_default, ecs_support,
     is_default_network]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_organization/schema.go
  accepts: [null, false]
  refuses: [null, true]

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

- id: cloudflare/bundle-method
  kind: default
  types: [cloudflare_custom_hostname, cloudflare_custom_ssl]
  paths: [ssl.bundle_method, bundle_method]
  value: ubiquitous
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/custom_hostname/schema.go
  accepts: [null, ubiquitous]
  refuses: [null, optimal]

- id: cloudflare/upload-limits
  kind: default
  types: cloudflare_logpush_job
  paths: [max_upload_bytes, max_upload_interval_seconds, max_upload_records]
  value: 0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/logpush_job/schema.go
  accepts: [null, 0]
  refuses: [null, 1]

- id: cloudflare/more-switches-off
  kind: default
  types:
    [cloudflare_workers_script, cloudflare_worker, cloudflare_logpush_job, cloudflare_hyperdrive_config,
     cloudflare_spectrum_application, cloudflare_zone, cloudflare_zone_lockdown, cloudflare_waiting_room]
  paths:
    [logpush, output_options.cve_2021_44228, caching.disabled, ip_firewall, argo_smart_routing, paused, queue_all,
     disable_session_renewal, json_response_enabled, suspended]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/workers_script/schema.go
  accepts: [null, false]
  refuses: [null, true]

- id: cloudflare/observability-kept
  kind: default
  types: [cloudflare_worker, cloudflare_workers_script]
  paths: [observability.logs.persist, observability.traces.persist, observability.logs.invocation_logs]
  value: true
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/worker/schema.go
  accepts: [null, true]
  refuses: [null, false]

- id: cloudflare/observability-sampling
  kind: default
  types: [cloudflare_worker, cloudflare_workers_script]
  paths:
    [observability.head_sampling_rate, observability.logs.head_sampling_rate, observability.traces.head_sampling_rate]
  value: 1
  # Logs and traces that name no rate may take the Worker's.
  when: [{path: observability.head_sampling_rate, is: [1, null]}]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/worker/schema.go
  accepts: [null, 1]
  refuses: {at: observability.logs.head_sampling_rate, given: {observability: {head_sampling_rate: 0.1}}}

- id: cloudflare/pages-pinned-date
  kind: default
  types: cloudflare_pages_project
  paths: deployment_configs.*.always_use_latest_compatibility_date
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/pages_project/schema.go
  accepts: [null, false]
  refuses: [null, true]

- id: cloudflare/spectrum-off
  kind: default
  types: cloudflare_spectrum_application
  paths: [tls, proxy_protocol]
  value: 'off'
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/spectrum_application/schema.go
  accepts: [null, 'off']
  refuses: [null, full]

- id: cloudflare/waiting-room-queue
  kind: default
  types: cloudflare_waiting_room
  paths: queueing_method
  value: fifo
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/waiting_room/schema.go
  accepts: [null, fifo]
  refuses: [null, random]

- id: cloudflare/waiting-room-cookie
  kind: default
  types: cloudflare_waiting_room
  paths: [cookie_attributes.samesite, cookie_attributes.secure]
  value: auto
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/waiting_room/schema.go
  accepts: [null, auto]
  refuses: [null, never]

- id: cloudflare/widget-region
  kind: default
  types: cloudflare_turnstile_widget
  paths: region
  value: world
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/turnstile_widget/schema.go
  accepts: [null, world]
  refuses: [null, china]

- id: cloudflare/zone-type
  kind: default
  types: cloudflare_zone
  paths: type
  value: full
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zone/schema.go
  accepts: [null, full]
  refuses: [null, partial]

- id: cloudflare/bucket-parts-jurisdiction
  kind: default
  types:
    [cloudflare_r2_custom_domain, cloudflare_r2_managed_domain, cloudflare_r2_bucket_cors,
     cloudflare_r2_bucket_lifecycle, cloudflare_r2_bucket_lock, cloudflare_r2_bucket_event_notification]
  paths: jurisdiction
  value: default
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/r2_custom_domain/schema.go
  accepts: [null, default]
  refuses: [null, eu]

- id: cloudflare/cache-key-off
  kind: default
  types: cloudflare_page_rule
  paths: [actions.cache_key_fields.host.resolved, actions.cache_key_fields.user.*]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/page_rule/schema.go
  accepts: [null, false]
  refuses: [null, true]
