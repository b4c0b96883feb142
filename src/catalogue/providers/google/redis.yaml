- id: google/redis-replicas
  kind: default
  types: google_redis_instance
  paths: read_replicas_mode
  value: READ_REPLICAS_DISABLED
  fixedIn: 4.17.0
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/redis_instance.html.markdown
  accepts: ['', READ_REPLICAS_DISABLED]
  refuses: ['', READ_REPLICAS_ENABLED]

- id: google/redis-range-resolved
  kind: invented
  types: google_redis_instance
  paths: reserved_ip_range
  pattern: ^[\d.]+/\d+$
  when: [{path: reserved_ip_range, side: after, matches: '^[a-z]'}]
  versions: '>=4.0.0 <4.58.0'
  fixedIn: 4.58.0
  note: Given the name of an allocated range, the API returns the block that it took from it.
  advice: Upgrade the google provider to 4.58.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/13958
  accepts: [10.1.0.0/29, services]
  refuses: [10.1.0.0/29, 10.2.0.0/29]

- id: google/redis-range-auto
  kind: rewrite
  types: google_redis_instance
  paths: secondary_ip_range
  pattern: ^[\d.]+/\d+$
  to: auto
  when: [{path: secondary_ip_range, side: after, is: [auto]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/redis/resource_redis_instance.go
  accepts: [10.0.0.0/28, auto]
  refuses: [10.0.0.0/28, 10.0.1.0/28]
