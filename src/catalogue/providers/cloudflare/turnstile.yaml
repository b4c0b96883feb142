- id: cloudflare/widget-region
  kind: default
  types: cloudflare_turnstile_widget
  paths: region
  value: world
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/turnstile_widget/schema.go
  accepts: [null, world]
  refuses: [null, china]

- id: cloudflare/turnstile-domains
  kind: set
  types: cloudflare_turnstile_widget
  paths: domains
  advice: Wrap the domains in `sort()`.
  advisedForm: sorted
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/7028
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]
