- id: cloudflare/no-store
  kind: holds-data
  types: cloudflare_workers_kv
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/workers_kv.md
  accepts: {}
  refuses: {type: cloudflare_workers_kv_namespace}
