- id: cloudflare/logpush-status
  kind: churn
  types: cloudflare_logpush_job
  paths: error_message
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/logpush_job/schema.go
  accepts: {at: error_message, pair: ['', timed out]}
  refuses: {at: name, pair: [a, b]}

- id: cloudflare/logpush-filter
  kind: spelling
  types: cloudflare_logpush_job
  paths: filter
  as: json
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/logpush_job.md
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: cloudflare/logpush-destination
  kind: secret
  types: cloudflare_logpush_job
  paths: [destination_conf, ownership_challenge]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/logpush_job/schema.go
  accepts: [r2://logs?secret-access-key=one, r2://logs?secret-access-key=two]
  refuses: {at: name, pair: [a, b]}

- id: cloudflare/logpush-challenge
  kind: client-side
  types: cloudflare_logpush_job
  paths: ownership_challenge
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/logpush_job/model.go
  accepts: [a, null]
  refuses: {at: name}

- id: cloudflare/upload-limits
  kind: default
  types: cloudflare_logpush_job
  paths: [max_upload_bytes, max_upload_interval_seconds, max_upload_records]
  value: 0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/logpush_job/schema.go
  accepts: [null, 0]
  refuses: [null, 1]
