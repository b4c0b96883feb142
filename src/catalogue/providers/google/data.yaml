- id: google/sql-insights-off
  kind: default
  types: google_sql_database_instance
  paths: settings.insights_config
  value: &insights-off
    - query_insights_enabled: false
      query_plans_per_minute: 0
      query_string_length: 0
      record_application_tags: false
      record_client_address: false
  fixedIn: 5.41.0
  note: The API returns this block, with everything off, for an instance that has none.
  source: https://github.com/terraform-google-modules/terraform-google-sql-db/issues/623
  accepts: [*insights-off, []]
  refuses: [[{query_insights_enabled: true}], []]

- id: google/sql-data-cache-off
  kind: default
  types: google_sql_database_instance
  paths: settings.data_cache_config
  value: [{data_cache_enabled: false}]
  when: [{path: settings.edition, isNot: [ENTERPRISE_PLUS]}]
  fixedIn: 6.14.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/20656
  accepts: [[], [{data_cache_enabled: false}]]
  refuses: [[], [{data_cache_enabled: true}]]

- id: google/sql-edition
  kind: default
  types: google_sql_database_instance
  paths: settings.edition
  value: ENTERPRISE
  when: [{path: settings.tier, matches: ^db-(custom|f1|g1|n1)-}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_database_instance.html.markdown
  accepts: {pair: ['', ENTERPRISE], given: {settings: [{tier: db-f1-micro}]}}
  refuses: {pair: ['', ENTERPRISE_PLUS]}

- id: google/sql-disk-type
  kind: synonyms
  types: google_sql_database_instance
  paths: settings.disk_type
  groups: [[PD_SSD, pd-ssd, pd_ssd], [PD_HDD, pd-hdd, pd_hdd]]
  fixedIn: 4.38.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/12567
  accepts: [PD_SSD, pd-ssd]
  refuses: [PD_SSD, pd-hdd]

- id: google/sql-sets
  kind: set
  types: google_sql_database_instance
  paths: [settings.database_flags, settings.ip_configuration.authorized_networks, replica_names]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/sql/resource_sql_database_instance.go
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}]]

- id: google/sql-replicas
  kind: echo
  types: google_sql_database_instance
  paths: replica_names
  child: google_sql_database_instance
  link: {master_instance_name: name}
  member: name
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_database_instance.html.markdown
  accepts:
    pair: [[], [reader]]
    given: {name: main}
    state: [{type: google_sql_database_instance, values: {master_instance_name: main, name: reader}}]
  refuses: {pair: [[], [by-hand]]}

- id: google/sql-user-type
  kind: default
  types: google_sql_user
  paths: type
  value: BUILT_IN
  fixedIn: 3.82.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/9864
  accepts: ['', BUILT_IN]
  refuses: ['', CLOUD_IAM_USER]

- id: google/sql-user-import-id
  kind: import-id
  types: google_sql_user
  template: '{project}/{instance}/{name}'
  when: [{path: host, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_user.html.markdown
  accepts: {given: {project: shop, instance: main, name: app, host: ''}}
  refuses: {type: google_sql_database}

- id: google/mysql-user-import-id
  kind: import-id
  types: google_sql_user
  template: '{project}/{instance}/{host}/{name}'
  when: [{path: host, empty: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_user.html.markdown
  accepts: {given: {project: shop, instance: main, name: app, host: '%'}}
  refuses: {type: google_sql_database}

- id: google/data-guards
  kind: guard
  types:
    [google_sql_database_instance, google_storage_bucket, google_bigquery_dataset, google_redis_instance,
     google_alloydb_instance]
  paths:
    [settings.ip_configuration, public_access_prevention, uniform_bucket_level_access, ip_filter, access, auth_enabled,
     transit_encryption_mode, network_config.authorized_external_networks]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_database_instance.html.markdown
  accepts: {at: settings.ip_configuration.ipv4_enabled, pair: [false, true]}
  refuses: {at: settings.tier, pair: [a, b]}

- id: google/holds-data
  kind: holds-data
  types:
    [google_container_cluster,
     google_sql_database_instance, google_sql_database, google_storage_bucket, google_bigquery_dataset,
     google_spanner_instance, google_spanner_database, google_bigtable_instance, google_bigtable_table,
     google_filestore_instance, google_filestore_backup, google_alloydb_cluster, google_alloydb_backup,
     google_firestore_database, google_redis_instance, google_redis_cluster, google_memorystore_instance,
     google_netapp_volume, google_pubsub_subscription, google_secret_manager_secret, google_kms_crypto_key,
     google_artifact_registry_repository, google_logging_project_bucket_config, google_project]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_database_instance.html.markdown
  accepts: {}
  refuses: {type: google_sql_user}

- id: google/table-holds-data
  kind: holds-data
  types: google_bigquery_table
  when:
    - {path: view, side: before, empty: true}
    - {path: materialized_view, side: before, empty: true}
    - {path: external_data_configuration, side: before, empty: true}
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/bigquery_table.html.markdown
  accepts: {given: {view: []}}
  refuses: {given: {view: [{query: SELECT 1}]}}

# Cloud Storage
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

# BigQuery
- id: google/table-documents
  kind: spelling
  types: [google_bigquery_table, google_bigquery_routine, google_bigtable_gc_policy]
  paths: [schema, external_data_configuration.schema, arguments.data_type, return_type, return_table_type, gc_rules]
  as: json
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigquery/resource_bigquery_table.go
  accepts: ['[{"name":"id","type":"STRING"}]', '[{ "type": "STRING", "name": "id" }]']
  refuses: ['[{"name":"id","type":"STRING"}]', '[{"name":"id","type":"BYTES"}]']

- id: google/column-types
  kind: synonyms
  types: google_bigquery_table
  paths: [schema.**.type, external_data_configuration.schema.**.type]
  groups:
    - [INTEGER, INT64, integer, int64]
    - [FLOAT, FLOAT64, float, float64]
    - [BOOLEAN, BOOL, boolean, bool]
    - [RECORD, STRUCT, record, struct]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigquery/resource_bigquery_table.go
  accepts: {at: schema, pair: ['[{"name":"n","type":"INTEGER"}]', '[{"name":"n","type":"INT64"}]']}
  refuses: {pair: ['[{"name":"n","type":"INTEGER"}]', '[{"name":"n","type":"FLOAT64"}]']}

- id: google/column-case
  kind: spelling
  types: google_bigquery_table
  paths:
    [schema.**.type, schema.**.mode, external_data_configuration.schema.**.type,
     external_data_configuration.schema.**.mode]
  as: case
  fixedIn: 3.75.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/9499
  accepts: {at: schema, pair: ['[{"name":"n","type":"STRING"}]', '[{"name":"n","type":"string"}]']}
  refuses: {pair: ['[{"name":"n","type":"STRING"}]', '[{"name":"N","type":"STRING"}]']}

- id: google/column-mode
  kind: default
  types: google_bigquery_table
  paths: [schema.**.mode, external_data_configuration.schema.**.mode]
  value: NULLABLE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigquery/resource_bigquery_table.go
  accepts: {at: schema, pair: ['[{"name":"n","mode":"NULLABLE"}]', '[{"name":"n"}]']}
  refuses: {pair: ['[{"name":"n","mode":"REQUIRED"}]', '[{"name":"n"}]']}

- id: google/column-empty
  kind: empty
  types: google_bigquery_table
  paths:
    [schema.**.description, schema.**.fields, schema.**.policyTags, schema.**.policyTags.names,
     external_data_configuration.schema.**.description, external_data_configuration.schema.**.fields,
     external_data_configuration.schema.**.policyTags, external_data_configuration.schema.**.policyTags.names]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigquery/resource_bigquery_table.go
  accepts: {at: schema, pair: ['[{"name":"n"}]', '[{"name":"n","description":""}]']}
  refuses: {pair: ['[{"name":"n"}]', '[{"name":"n","description":"Count"}]']}

- id: google/connection-id
  kind: rewrite
  types: google_bigquery_table
  paths: [external_data_configuration.connection_id, biglake_configuration.connection_id]
  pattern: ^projects/([^/]+)/locations/([^/]+)/connections/([^/]+)$
  to: $1.$2.$3
  fixedIn: 4.51.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/13560
  accepts: [shop.eu.lake, projects/shop/locations/eu/connections/lake]
  refuses: [shop.eu.lake, projects/shop/locations/us/connections/lake]

- id: google/table-empty-encryption
  kind: default
  types: google_bigquery_table
  paths: encryption_configuration
  value: [{}]
  fixedIn: 5.12.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/16926
  accepts: [[{kms_key_name: ''}], []]
  refuses: [[{kms_key_name: key}], []]

- id: google/dataset-roles
  kind: synonyms
  types: [google_bigquery_dataset, google_bigquery_dataset_access]
  paths: [access.role, role]
  groups: [[OWNER, roles/bigquery.dataOwner], [WRITER, roles/bigquery.dataEditor], [READER, roles/bigquery.dataViewer]]
  advice: Write `OWNER`, `WRITER` or `READER`, which is what the API returns.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigquery/resource_bigquery_dataset_access.go
  accepts: [READER, roles/bigquery.dataViewer]
  refuses: [READER, roles/bigquery.dataEditor]

- id: google/dataset-emails
  kind: spelling
  types: [google_bigquery_dataset, google_bigquery_dataset_access]
  paths: [access.user_by_email, access.group_by_email, access.domain, user_by_email, group_by_email, domain]
  as: case
  fixedIn: 7.13.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/25317
  accepts: [ana@example.com, Ana@example.com]
  refuses: [ana@example.com, anna@example.com]

- id: google/dataset-access
  kind: set
  types: google_bigquery_dataset
  paths: access
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigquery/resource_bigquery_dataset.go
  accepts: [[{role: OWNER}, {role: READER}], [{role: READER}, {role: OWNER}]]
  refuses: [[{role: OWNER}, {role: READER}], [{role: WRITER}, {role: OWNER}]]

- id: google/dataset-grants
  kind: echo
  types: google_bigquery_dataset
  paths: access
  child: google_bigquery_dataset_access
  link: {dataset_id: dataset_id}
  member: {role: role, user_by_email: user_by_email, group_by_email: group_by_email, domain: domain, special_group: special_group, iam_member: iam_member, view: view}
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/bigquery_dataset_access.html.markdown
  accepts:
    pair: [[], [{role: READER, user_by_email: ana@example.com}]]
    given: {dataset_id: sales}
    state: [{type: google_bigquery_dataset_access, values: {dataset_id: sales, role: READER, user_by_email: ana@example.com}}]
  refuses: {pair: [[], [{role: READER, user_by_email: bo@example.com}]]}

- id: google/time-travel
  kind: default
  types: google_bigquery_dataset
  paths: max_time_travel_hours
  value: '168'
  fixedIn: 4.54.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/13691
  accepts: ['168', '']
  refuses: ['48', '']

# Pub/Sub and the other stores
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

- id: google/bigtable-scaling
  kind: default
  types: google_bigtable_instance
  paths: cluster.node_scaling_factor
  value: NodeScalingFactor1X
  fixedIn: 6.34.1
  source: https://github.com/hashicorp/terraform-provider-google/pull/22674
  accepts: ['', NodeScalingFactor1X]
  refuses: ['', NodeScalingFactor2X]

- id: google/redis-replicas
  kind: default
  types: google_redis_instance
  paths: read_replicas_mode
  value: READ_REPLICAS_DISABLED
  fixedIn: 4.17.0
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/redis_instance.html.markdown
  accepts: ['', READ_REPLICAS_DISABLED]
  refuses: ['', READ_REPLICAS_ENABLED]

- id: google/spanner-config
  kind: rewrite
  types: google_spanner_instance
  paths: config
  pattern: ^([^/]+)$
  to: projects/{project}/instanceConfigs/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/spanner/resource_spanner_instance.go
  accepts: {pair: [projects/shop/instanceConfigs/eur3, eur3], given: {project: shop}}
  refuses: [projects/shop/instanceConfigs/eur3, nam3]

- id: google/key-ring-id
  kind: rewrite
  types:
    [google_kms_crypto_key, google_kms_key_ring_iam_member, google_kms_key_ring_iam_binding,
     google_kms_key_ring_iam_policy, google_kms_crypto_key_iam_member, google_kms_crypto_key_iam_binding,
     google_kms_crypto_key_iam_policy]
  paths: [key_ring, key_ring_id, crypto_key_id]
  pattern: ^projects/([^/]+)/locations/([^/]+)/keyRings/([^/]+)(?:/cryptoKeys(/[^/]+))?$
  to: $1/$2/$3$4
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/kms/resource_kms_crypto_key.go
  accepts: [shop/europe/main, projects/shop/locations/europe/keyRings/main]
  refuses: [shop/europe/main, projects/media/locations/europe/keyRings/main]

- id: google/secret-replicas
  kind: set
  types: google_secret_manager_secret
  paths: [replication.user_managed.replicas, topics]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/secret_manager_secret.html.markdown
  accepts: [[{location: a}, {location: b}], [{location: b}, {location: a}]]
  refuses: [[{location: a}, {location: b}], [{location: b}, {location: c}]]

- id: google/secret-automatic-replication
  kind: discarded
  types: google_secret_manager_secret
  paths: [replication.automatic, replication.auto]
  versions: <5.0.0
  when:
    - {path: replication.user_managed, empty: true}
    - {path: replication.auto.customer_managed_encryption, empty: true}
  fixedIn: 4.84.0
  note: '`automatic = true` and an empty `auto` block ask for the same replication.'
  source: https://github.com/hashicorp/terraform-provider-google/pull/15922
  accepts: [true, null]
  refuses: {given: {replication: [{user_managed: [{replicas: [{location: us-east1}]}]}]}}

- id: google/sql-standby-zone
  kind: added
  types: google_sql_database_instance
  paths: settings.location_preference.secondary_zone
  when: [{path: settings.availability_type, is: [REGIONAL]}]
  note: Cloud SQL picks a zone for the standby of a regional instance.
  advice: Set `secondary_zone` to the zone in use.
  source: https://github.com/hashicorp/terraform-provider-google/issues/12099
  accepts: {given: {settings: [{availability_type: REGIONAL}]}, pair: [europe-west1-c, null]}
  refuses: {pair: [europe-west1-c, europe-west1-d]}

- id: google/document-without-fields
  kind: default
  types: google_firestore_document
  paths: fields
  value: '{}'
  source: https://github.com/hashicorp/terraform-provider-google/issues/21512
  accepts: ['', '{}']
  refuses: ['', '{"done":{"booleanValue":false}}']

- id: google/secret-counter-unused
  kind: added
  types: google_secret_manager_secret_version
  paths: secret_data_wo_version
  pattern: ^0$
  versions: 6.49.0
  fixedIn: 6.49.1
  when: [{path: secret_data, empty: false}]
  note: Earlier releases stored 0 for this counter when it was not set, and this one does not.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
  accepts: {given: {secret_data: a}, pair: [0, null]}
  refuses: {pair: [0, 1]}
