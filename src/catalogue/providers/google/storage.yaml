- id: google/bucket-features-off
  kind: default
  types: google_storage_bucket
  paths: [autoclass, versioning, hierarchical_namespace]
  value: [{enabled: false}]
  fixedIn: 5.31.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/14902
  accepts: [[], [{enabled: false}]]
  refuses: [[], [{enabled: true}]]

- id: google/bucket-empty-blocks
  kind: default
  types: google_storage_bucket
  paths: [website, encryption]
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/storage/resource_storage_bucket.go
  accepts: [[], [{main_page_suffix: ''}]]
  refuses: [[], [{main_page_suffix: index.html}]]

- id: google/bucket-access-prevention
  kind: synonyms
  types: google_storage_bucket
  paths: public_access_prevention
  groups: [[inherited, unspecified]]
  source: https://github.com/googleapis/python-storage/issues/597
  accepts: [unspecified, inherited]
  refuses: [enforced, inherited]

- id: google/bucket-sets
  kind: set
  types: google_storage_bucket
  paths:
    [lifecycle_rule, lifecycle_rule.condition.matches_storage_class, lifecycle_rule.condition.matches_prefix,
     lifecycle_rule.condition.matches_suffix, cors.origin, cors.method, cors.response_header,
     custom_placement_config.data_locations]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/storage_bucket.html.markdown
  accepts: [[{action: [{type: Delete}]}, {action: [{type: SetStorageClass}]}], [{action: [{type: SetStorageClass}]}, {action: [{type: Delete}]}]]
  refuses: {at: cors}

- id: google/bucket-any-state
  kind: default
  types: google_storage_bucket
  paths: lifecycle_rule.condition.with_state
  value: ANY
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/storage_bucket.html.markdown
  accepts: [ANY, '']
  refuses: [LIVE, '']

- id: google/bucket-prefix
  kind: rewrite
  types: [google_storage_bucket_iam_member, google_storage_bucket_iam_binding, google_storage_bucket_iam_policy]
  paths: bucket
  pattern: ^b/
  to: ''
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/storage_bucket_iam.html.markdown
  accepts: [b/assets, assets]
  refuses: [b/assets, uploads]

- id: google/notification-topic
  kind: rewrite
  types: google_storage_notification
  paths: topic
  pattern: ^//pubsub\.googleapis\.com/
  to: ''
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/storage/fw_resource_storage_notification.go
  accepts: [//pubsub.googleapis.com/projects/shop/topics/a, projects/shop/topics/a]
  refuses: [//pubsub.googleapis.com/projects/shop/topics/a, projects/media/topics/a]

- id: google/noncurrent-days-hidden
  kind: suppressed
  types: google_storage_bucket
  paths: lifecycle_rule.condition.days_since_noncurrent_time
  versions: <3.84.0
  fixedIn: 3.84.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/10024
  accepts: {pair: [7, 30], version: 3.83.0}
  refuses: {version: 3.84.0}

- id: google/custom-days-hidden
  kind: suppressed
  types: google_storage_bucket
  paths: lifecycle_rule.condition.days_since_custom_time
  versions: <4.6.0
  fixedIn: 4.6.0
  source: https://github.com/hashicorp/terraform-provider-google/issues/10723
  accepts: [7, 30]
  refuses: {version: 4.6.0}

- id: google/lifecycle-dates-hidden
  kind: suppressed
  types: google_storage_bucket
  paths: [lifecycle_rule.condition.custom_time_before, lifecycle_rule.condition.noncurrent_time_before]
  versions: <5.30.0
  fixedIn: 5.30.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/18127
  accepts: ['2024-01-01', '2025-01-01']
  refuses: {version: 5.30.0}

- id: google/bucket-retention-crash
  kind: crash
  types: google_storage_bucket
  error: ResourceStorageBucketStateUpgradeV3
  versions: '>=7.0.0 <7.0.1'
  fixedIn: 7.0.1
  note: This release is known to panic as it upgrades the state of a bucket with a retention policy.
  advice: Upgrade the google provider to 7.0.1 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/24186
  accepts: {error: ResourceStorageBucketStateUpgradeV3}
  refuses: {version: 7.0.1}

- id: google/bucket-age-crash
  kind: crash
  types: google_storage_bucket
  error: flattenBucketLifecycle
  versions: '>=4.42.0 <4.42.1'
  fixedIn: 4.42.1
  note: This release is known to panic on a lifecycle rule without `age`.
  advice: Upgrade the google provider to 4.42.1 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/12922
  accepts: {error: flattenBucketLifecycle}
  refuses: {version: 4.42.1}

- id: google/bucket-member-import-id
  kind: import-id
  types: google_storage_bucket_iam_member
  template: '{bucket} {role} {member}'
  when: [{path: condition, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/storage_bucket_iam.html.markdown
  accepts: {given: {bucket: b/assets, role: roles/viewer, member: 'user:a@example.com'}}
  refuses: {type: google_storage_bucket_iam_policy}

- id: google/object-acls
  kind: set
  types: [google_storage_default_object_acl, google_storage_object_acl, google_storage_bucket_acl]
  paths: role_entity
  source: https://github.com/hashicorp/terraform-provider-google/issues/1678
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/dataplex-own-labels
  kind: added
  types: google_storage_bucket
  paths: labels
  pattern: ^goog-dataplex
  versions: <5.0.0
  source: https://github.com/hashicorp/terraform-provider-google/blob/v4.84.0/google/services/storage/resource_storage_bucket.go
  accepts: [{a: b, goog-dataplex-lake-id: x}, {a: b}]
  refuses: {version: 5.0.0}

- id: google/more-key-versions
  kind: rewrite
  types: google_storage_bucket_object
  paths: kms_key_name
  pattern: /cryptoKeyVersions/\d+$
  to: ''
  when: [{path: kms_key_name, side: after, matches: '/cryptoKeys/[^/]+$'}]
  note: The API appends the version of the key that it used.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/storage/resource_storage_bucket_object.go
  accepts: [k/cryptoKeys/a/cryptoKeyVersions/1, k/cryptoKeys/a]
  refuses: [k/cryptoKeys/a/cryptoKeyVersions/1, k/cryptoKeys/b]

- id: google/bucket-owner-acl
  kind: added
  types: google_storage_bucket_acl
  paths: role_entity
  pattern: ^OWNER:project-owners-\d+$
  # Earlier releases revoke the grant to the owners of any project but the bucket's own.
  versions: '>=7.11.0'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/storage/resource_storage_bucket_acl.go
  accepts: [['READER:allUsers', 'OWNER:project-owners-4815'], ['READER:allUsers']]
  refuses: [['READER:allUsers', 'OWNER:user-a@example.com'], ['READER:allUsers']]
