- id: google/topic-by-name
  kind: rewrite
  types: google_pubsub_subscription
  paths: topic
  pattern: ^([A-Za-z][^/]*)$
  to: projects/{project}/topics/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/pubsub/resource_pubsub_subscription.go
  accepts: {pair: [projects/shop/topics/orders, orders], given: {project: shop, region: europe-west1}}
  refuses: {pair: [projects/media/topics/orders, orders]}

- id: google/topic-without-retention
  kind: holds-data
  types: google_pubsub_topic
  value: false
  when: [{path: message_retention_duration, side: before, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/pubsub_topic.html.markdown
  accepts: {given: {message_retention_duration: ''}}
  refuses: {given: {message_retention_duration: 86400s}}

- id: google/persistence-regions
  kind: set
  types: google_pubsub_topic
  paths: message_storage_policy.allowed_persistence_regions
  fixedIn: 6.30.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/22273
  accepts: [[europe-west1, europe-west4], [europe-west4, europe-west1]]
  refuses: [[europe-west1, europe-west4], [europe-west4]]

- id: google/push-version
  kind: default
  types: google_pubsub_subscription
  paths: push_config.attributes.x-goog-version
  value: v1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/pubsub/resource_pubsub_subscription.go
  accepts: [v1, null]
  refuses: [v1beta1, null]

- id: google/avro-schema
  kind: spelling
  types: google_pubsub_schema
  paths: definition
  as: json
  when: [{path: type, is: [AVRO]}]
  effect: Applying it still commits a new revision of the schema.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/pubsub_schema.html.markdown
  accepts: {pair: ['{"type":"record","name":"A"}', '{ "name": "A", "type": "record" }'], given: {type: AVRO}}
  refuses: {pair: ['{"type":"record","name":"A"}', '{"type":"record","name":"B"}']}

- id: google/delivery-attempts
  kind: synonyms
  types: google_pubsub_subscription
  paths: dead_letter_policy.max_delivery_attempts
  groups: [[5, 0, null]]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/pubsub/resource_pubsub_subscription.go
  accepts: [5, 0]
  refuses: [6, 0]

- id: google/ack-deadline
  kind: synonyms
  types: google_pubsub_subscription
  paths: ack_deadline_seconds
  groups: [[10, 0, null]]
  when: [{path: enable_exactly_once_delivery, isNot: [true]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/pubsub/resource_pubsub_subscription.go
  accepts: [10, 0]
  refuses: [11, 0]

- id: google/minimum-backoff
  kind: default
  types: google_pubsub_subscription
  paths: retry_policy.minimum_backoff
  value: 10s
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/pubsub/resource_pubsub_subscription.go
  accepts: [10s, '']
  refuses: [20s, '']

- id: google/maximum-backoff
  kind: default
  types: google_pubsub_subscription
  paths: retry_policy.maximum_backoff
  value: 600s
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/pubsub/resource_pubsub_subscription.go
  accepts: [600s, '']
  refuses: [60s, '']

- id: google/granted-topic
  kind: rewrite
  types: [google_pubsub_topic_iam_member, google_pubsub_topic_iam_binding, google_pubsub_topic_iam_policy]
  paths: topic
  pattern: ^([^/]+)$
  to: projects/{project}/topics/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/pubsub/iam_pubsub_topic.go
  accepts: {pair: [projects/shop/topics/main, main], given: {project: shop}}
  refuses: {pair: [projects/media/topics/main, main]}
