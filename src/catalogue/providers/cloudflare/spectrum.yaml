- id: cloudflare/spectrum-off
  kind: default
  types: cloudflare_spectrum_application
  paths: [tls, proxy_protocol]
  value: 'off'
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/spectrum_application/schema.go
  accepts: [null, 'off']
  refuses: [null, full]
