- id: google/bigtable-scaling
  kind: default
  types: google_bigtable_instance
  paths: cluster.node_scaling_factor
  value: NodeScalingFactor1X
  fixedIn: 6.34.1
  source: https://github.com/hashicorp/terraform-provider-google/pull/22674
  accepts: ['', NodeScalingFactor1X]
  refuses: ['', NodeScalingFactor2X]

- id: google/gc-rules-unread
  kind: blind-spot
  types: google_bigtable_gc_policy
  paths: gc_rules
  versions: <4.38.0
  fixedIn: 4.38.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/12568
  accepts: {pair: ['{"rules":[{"max_version":1}]}', ''], version: 4.37.0}
  refuses: {version: 4.38.0}

- id: google/gc-limits-unread
  kind: blind-spot
  types: google_bigtable_gc_policy
  paths: [max_age, max_version]
  versions: '>=4.0.0'
  note: The provider reads back only `gc_rules`.
  advice: Write the policy as `gc_rules`.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigtable/resource_bigtable_gc_policy.go
  accepts: [[{duration: 168h}], []]
  refuses: {at: gc_rules, version: 5.0.0}

- id: google/bigtable-condition-lost
  kind: lost
  types:
    [google_bigtable_instance_iam_member, google_bigtable_instance_iam_binding, google_bigtable_table_iam_member,
     google_bigtable_table_iam_binding]
  paths: condition
  versions: '>=4.0.0 <6.7.0'
  fixedIn: 6.7.0
  note: This provider reads the policy without its conditions.
  advice: Upgrade the google provider to 6.7.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/19725
  accepts: [[], [{title: office-hours}]]
  refuses: {version: 6.7.0}

- id: google/bigtable-instance-by-name
  kind: rewrite
  types:
    [google_bigtable_table, google_bigtable_gc_policy, google_bigtable_app_profile, google_bigtable_authorized_view]
  paths: [instance_name, instance]
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/instances/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/bigtable/resource_bigtable_table.go
  accepts: {pair: [projects/shop/instances/main, main], given: {project: shop}}
  refuses: {pair: [projects/media/instances/main, main]}

- id: google/gc-rule-ages
  kind: spelling
  types: google_bigtable_gc_policy
  paths: [gc_rules.rules.max_age, gc_rules.rules.rules.max_age]
  as: duration
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/bigtable/resource_bigtable_gc_policy.go
  accepts: {pair: [168h, 10080m], given: {gc_rules: '{}'}}
  refuses: {pair: [168h, 168m]}
