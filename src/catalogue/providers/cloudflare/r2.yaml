- id: cloudflare/bucket-location
  kind: spelling
  types: cloudflare_r2_bucket
  paths: location
  as: case
  fixedIn: 5.11.0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/pull/6211
  accepts: [WEUR, weur]
  refuses: [WEUR, eeur]

- id: cloudflare/bucket-jurisdiction
  kind: default
  types: cloudflare_r2_bucket
  paths: jurisdiction
  value: default
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/r2_bucket/schema.go
  accepts: [null, default]
  refuses: [null, eu]

- id: cloudflare/bucket-storage-class
  kind: default
  types: cloudflare_r2_bucket
  paths: storage_class
  value: Standard
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/r2_bucket/schema.go
  accepts: [null, Standard]
  refuses: [null, InfrequentAccess]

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
