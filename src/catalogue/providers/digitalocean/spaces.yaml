- id: digitalocean/bucket-acl-unread
  kind: blind-spot
  types: digitalocean_spaces_bucket
  paths: [acl, cors_rule]
  versions: '>=2.0.0'
  note: The provider never reads this back, so a bucket can be opened unseen.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/spaces/resource_spaces_bucket.go
  accepts: [private, private]
  refuses: {at: name, pair: [a, a]}

- id: digitalocean/bucket-settings
  kind: client-side
  types: digitalocean_spaces_bucket
  paths: [acl, cors_rule, force_destroy]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/spaces/resource_spaces_bucket.go
  accepts: [private, null]
  refuses: {at: name}

- id: digitalocean/bucket-region
  kind: default
  types: digitalocean_spaces_bucket
  paths: region
  value: nyc3
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/spaces/resource_spaces_bucket.go
  accepts: [nyc3, null]
  refuses: [ams3, null]

- id: digitalocean/bucket-import
  kind: import-id
  types: digitalocean_spaces_bucket
  template: '{region},{name}'
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/spaces_bucket.md
  accepts: {given: {region: a, name: b}}
  refuses: {type: digitalocean_droplet}

- id: digitalocean/bucket-child-import
  kind: import-id
  types: [digitalocean_spaces_bucket_policy, digitalocean_spaces_bucket_cors_configuration]
  template: '{region},{bucket}'
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/spaces_bucket_policy.md
  accepts: {given: {region: a, bucket: b}}
  refuses: {type: digitalocean_droplet}

- id: digitalocean/bucket-unversioned
  kind: default
  types: digitalocean_spaces_bucket
  paths: versioning
  value: [{enabled: false}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/spaces/resource_spaces_bucket.go
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]
