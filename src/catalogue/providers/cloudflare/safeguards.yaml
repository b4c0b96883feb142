# What protects a zone, and what makes a bucket public.

- id: cloudflare/zone-tls-minimum
  kind: setting
  types: [cloudflare_zone_setting, cloudflare_hostname_tls_setting]
  paths: value
  safer: ['1.0', '1.1', '1.2', '1.3']
  when: [{path: setting_id, is: [min_tls_version]}]
  says: Older versions of TLS are accepted
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zone_setting.md
  accepts: {given: {setting_id: min_tls_version}, pair: ['1.3', '1.0']}
  refuses: {given: {setting_id: brotli}}

- id: cloudflare/zone-ssl-mode
  kind: setting
  types: cloudflare_zone_setting
  paths: value
  safer: ['off', flexible, full, [strict, origin_pull]]
  when: [{path: setting_id, is: [ssl]}]
  says: Connections to the origin are less protected
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zone_setting.md
  accepts: {given: {setting_id: ssl}, pair: [strict, 'off']}
  refuses: {given: {setting_id: brotli}}

- id: cloudflare/ssl-mode
  kind: setting
  types: [cloudflare_zone_settings_override, cloudflare_spectrum_application]
  paths: [settings.ssl, tls]
  safer: ['off', flexible, full, [strict, origin_pull]]
  says: Connections to the origin are less protected
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/docs/resources/zone_settings_override.md
  accepts: [strict, 'off']
  refuses: ['off', strict]

- id: cloudflare/zone-security-level
  kind: setting
  types: cloudflare_zone_setting
  paths: value
  safer: ['off', essentially_off, low, medium, [high, under_attack]]
  when: [{path: setting_id, is: [security_level]}]
  says: Fewer visitors are challenged
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zone_setting.md
  accepts: {given: {setting_id: security_level}, pair: [high, 'off']}
  refuses: {given: {setting_id: brotli}}

- id: cloudflare/override-security-level
  kind: setting
  types: cloudflare_zone_settings_override
  paths: settings.security_level
  safer: ['off', essentially_off, low, medium, [high, under_attack]]
  says: Fewer visitors are challenged
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/docs/resources/zone_settings_override.md
  accepts: [high, 'off']
  refuses: ['off', high]

- id: cloudflare/zone-protections
  kind: setting
  types: cloudflare_zone_setting
  paths: value
  safer: enabled
  when:
    - {path: setting_id, is: [always_use_https, tls_1_3, tls_client_auth, waf, browser_check, automatic_https_rewrites]}
  says: This protection is turned off
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zone_setting.md
  accepts: {given: {setting_id: always_use_https}, pair: ['on', 'off']}
  refuses: {given: {setting_id: brotli}}

- id: cloudflare/override-protections
  kind: setting
  types: cloudflare_zone_settings_override
  paths:
    - settings.waf
    - settings.tls_1_3
    - settings.tls_client_auth
    - settings.browser_check
    - settings.security_header.enabled
  safer: enabled
  says: This protection is turned off
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/docs/resources/zone_settings_override.md
  accepts: ['on', 'off']
  refuses: ['off', 'on']

- id: cloudflare/proxied
  kind: setting
  types: [cloudflare_dns_record, cloudflare_record]
  paths: proxied
  safer: enabled
  says: Traffic goes straight to the origin, past the firewall
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/dns_record.md
  accepts: [true, false]
  refuses: [false, true]

- id: cloudflare/switched-off
  kind: setting
  types:
    - cloudflare_zone_dnssec
    - cloudflare_authenticated_origin_pulls
    - cloudflare_authenticated_origin_pulls_settings
    - cloudflare_logpush_job
    - cloudflare_logpull_retention
  paths: [status, enabled]
  safer: enabled
  says: This protection is turned off
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zone_dnssec.md
  accepts: [active, disabled]
  refuses: [disabled, active]

- id: cloudflare/paused
  kind: setting
  types: [cloudflare_zone, cloudflare_zone_lockdown]
  paths: paused
  safer: disabled
  says: Traffic is no longer filtered
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zone.md
  accepts: [false, true]
  refuses: [true, false]

- id: cloudflare/public-bucket
  kind: setting
  types: [cloudflare_r2_managed_domain, cloudflare_r2_custom_domain, cloudflare_workers_script_subdomain]
  paths: enabled
  safer: disabled
  risk: public-access
  says: It is made public
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/r2_managed_domain.md
  accepts: [false, true]
  refuses: [true, false]

- id: cloudflare/rule-action
  kind: setting
  types: [cloudflare_ruleset, cloudflare_firewall_rule]
  paths: [rules.action, action]
  safer: [[skip, allow, bypass, log], [challenge, js_challenge, managed_challenge], block]
  says: A rule stops less traffic
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/ruleset.md
  accepts: [block, log]
  refuses: [log, block]

- id: cloudflare/rule-disabled
  kind: setting
  types: cloudflare_ruleset
  paths: rules.enabled
  safer: enabled
  when: [{path: './action', is: [block, challenge, js_challenge, managed_challenge, execute]}]
  says: A rule stops less traffic
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/ruleset.md
  accepts: {given: {rules: [{action: block}]}, pair: [true, false]}
  refuses: [false, true]

- id: cloudflare/bot-protection
  kind: setting
  types: cloudflare_bot_management
  paths: fight_mode
  safer: enabled
  says: This protection is turned off
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/bot_management.md
  accepts: [true, false]
  refuses: [false, true]

- id: cloudflare/zone-hsts
  kind: setting
  types: cloudflare_zone_setting
  paths: value.strict_transport_security.enabled
  safer: enabled
  says: Connections without TLS are accepted
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zone_setting.md
  accepts: [true, false]
  refuses: [false, true]

- id: cloudflare/lockdown-deleted
  kind: protection
  types: cloudflare_zone_lockdown
  of: [zone_id, urls]
  risk: public-access
  says: It opens to everyone
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zone_lockdown.md
  accepts: {given: {zone_id: a}}
  refuses: {state: [{type: cloudflare_zone_lockdown, values: {zone_id: a}}]}

- id: cloudflare/access-deleted
  kind: protection
  types: [cloudflare_zero_trust_access_application, cloudflare_access_application]
  of: domain
  risk: public-access
  says: Visitors no longer have to sign in
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zero_trust_access_application.md
  accepts: {given: {domain: a}}
  refuses: {state: [{type: cloudflare_zero_trust_access_application, values: {domain: a}}]}

- id: cloudflare/protection-deleted
  kind: protection
  types: [cloudflare_zone_dnssec, cloudflare_r2_bucket_lock, cloudflare_logpush_job]
  of: [zone_id, bucket_name, dataset]
  says: This protection is turned off
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zone_dnssec.md
  accepts: {given: {zone_id: a}}
  refuses: {state: [{type: cloudflare_zone_dnssec, values: {zone_id: a}}]}

- id: cloudflare/firewall-deleted
  kind: protection
  types: cloudflare_ruleset
  of: [zone_id, account_id, phase]
  when: [{path: phase, matches: 'firewall|ratelimit|ddos'}]
  says: Traffic is no longer filtered
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/ruleset.md
  accepts: {given: {zone_id: a, phase: http_ratelimit}}
  refuses: {state: [{type: cloudflare_ruleset, values: {zone_id: a, phase: http_ratelimit}}]}
