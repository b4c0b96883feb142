- id: google/pod-range-by-size
  kind: rewrite
  types: [google_container_cluster, google_composer_environment]
  paths: [ip_allocation_policy.cluster_ipv4_cidr_block, config.node_config.ip_allocation_policy.cluster_ipv4_cidr_block]
  pattern: ^[\d.]+(/\d+)$
  to: $1
  when: [{path: ./cluster_ipv4_cidr_block, side: after, matches: ^/\d+$}]
  note: Given only a size, the service picks the range.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/tpgresource/common_diff_suppress.go
  accepts: [10.4.0.0/20, /20]
  refuses: [10.4.0.0/20, 10.8.0.0/20]

- id: google/service-range-by-size
  kind: rewrite
  types: [google_container_cluster, google_composer_environment]
  paths:
    [ip_allocation_policy.services_ipv4_cidr_block, config.node_config.ip_allocation_policy.services_ipv4_cidr_block]
  pattern: ^[\d.]+(/\d+)$
  to: $1
  when: [{path: ./services_ipv4_cidr_block, side: after, matches: ^/\d+$}]
  note: Given only a size, the service picks the range.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/tpgresource/common_diff_suppress.go
  accepts: [10.4.0.0/20, /20]
  refuses: [10.4.0.0/20, 10.8.0.0/20]

- id: google/pool-range-by-size
  kind: rewrite
  types: google_container_node_pool
  paths: network_config.pod_ipv4_cidr_block
  pattern: ^[\d.]+(/\d+)$
  to: $1
  when: [{path: ./pod_ipv4_cidr_block, side: after, matches: ^/\d+$}]
  note: Given only a size, the service picks the range.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/tpgresource/common_diff_suppress.go
  accepts: [10.4.0.0/20, /20]
  refuses: [10.4.0.0/20, 10.8.0.0/20]

- id: google/alias-range-by-size
  kind: rewrite
  types: google_compute_instance
  paths: network_interface.alias_ip_range.ip_cidr_range
  pattern: ^[\d.]+(/\d+)$
  to: $1
  when: [{path: ./ip_cidr_range, side: after, matches: ^/\d+$}]
  note: Given only a size, the service picks the range.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_instance.go
  accepts: [10.4.0.0/20, /20]
  refuses: [10.4.0.0/20, 10.8.0.0/20]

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

- id: google/dataproc-version
  kind: resolved
  types: google_dataproc_cluster
  paths: cluster_config.software_config.image_version
  actual: image_version
  # Another system must be asked for by name.
  when:
    - {path: ./image_version, side: before, matches: '^[\d.]+(?:-debian\d+)?$'}
    - {path: ./image_version, side: after, matches: '^\d+\.\d+(?:\.\d+)?$'}
  partial: '^\d+\.\d+(?:\.\d+)?$'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dataproc/resource_dataproc_cluster.go
  accepts: [2.1.35-debian11, '2.1']
  refuses: [2.1.35-debian11, '2.2']

- id: google/dataproc-version-with-system
  kind: rewrite
  types: google_dataproc_cluster
  paths: cluster_config.software_config.image_version
  pattern: ^(\d+\.\d+)\.\d+-
  to: $1-
  when: [{path: ./image_version, side: after, matches: ^\d+\.\d+-}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dataproc/resource_dataproc_cluster.go
  accepts: [2.1.35-debian11, 2.1-debian11]
  refuses: [2.1.35-debian11, 2.1.36-debian11]

- id: google/dataproc-runtime
  kind: resolved
  types: google_dataproc_batch
  paths: runtime_config.version
  actual: version
  partial: '^\d+\.\d+$'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dataproc/resource_dataproc_batch.go
  accepts: ['2.2.27', '2.2']
  refuses: ['2.2.27', '2.3']

- id: google/composer-version-alias
  kind: rewrite
  types: google_composer_environment
  paths: config.software_config.image_version
  pattern: ^composer-(\d+)\.\d+\.\d+-
  to: composer-$1-
  when: [{path: ./image_version, side: after, matches: ^composer-\d+-}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/composer/resource_composer_environment.go
  accepts: [composer-2.9.7-airflow-2.9.3, composer-2-airflow-2.9.3]
  refuses: [composer-2.9.7-airflow-2.9.3, composer-2.9.8-airflow-2.9.3]

- id: google/airflow-major-alias
  kind: rewrite
  types: google_composer_environment
  paths: config.software_config.image_version
  pattern: (-airflow-\d+)\..*$
  to: $1
  when: [{path: ./image_version, side: after, matches: -airflow-\d+$}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/composer/resource_composer_environment.go
  accepts: [composer-2.9.7-airflow-2.9.3, composer-2-airflow-2]
  refuses: [composer-3-airflow-2.9.3-build.7, composer-3-airflow-3]

- id: google/airflow-alias
  kind: resolved
  types: google_composer_environment
  paths: config.software_config.image_version
  actual: image_version
  partial: '-airflow-\d+\.\d+(?:\.\d+)?$'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/composer/resource_composer_environment.go
  accepts: [composer-3-airflow-2.9.3-build.7, composer-3-airflow-2.9]
  refuses: [composer-3-airflow-2.9.3-build.7, composer-3-airflow-2.10]

- id: google/mysql-minor-upgrade
  kind: rewrite
  types: google_sql_database_instance
  paths: database_version
  pattern: ^MYSQL_8_0_(?:3[5-9]|[4-9]\d)$
  to: MYSQL_8_0
  versions: '>=6.31.0'
  when: [{path: database_version, side: after, is: [MYSQL_8_0]}]
  note: Cloud SQL upgrades the minor version by itself, and the provider leaves it so.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/sql/resource_sql_database_instance.go
  accepts: [MYSQL_8_0_37, MYSQL_8_0]
  refuses: [MYSQL_8_0_37, MYSQL_8_0_40]

- id: google/signature-algorithms
  kind: synonyms
  types: google_binary_authorization_attestor
  paths: attestation_authority_note.public_keys.pkix_public_key.signature_algorithm
  groups:
    - [ECDSA_P256_SHA256, EC_SIGN_P256_SHA256]
    - [ECDSA_P384_SHA384, EC_SIGN_P384_SHA384]
    - [ECDSA_P521_SHA512, EC_SIGN_P521_SHA512]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/binaryauthorization/resource_binary_authorization_attestor.go
  accepts: [ECDSA_P256_SHA256, EC_SIGN_P256_SHA256]
  refuses: [ECDSA_P256_SHA256, EC_SIGN_P384_SHA384]

- id: google/interconnect-type
  kind: synonyms
  types: google_compute_interconnect
  paths: interconnect_type
  groups: [[DEDICATED, IT_PRIVATE]]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_interconnect.go
  accepts: [IT_PRIVATE, DEDICATED]
  refuses: [IT_PRIVATE, PARTNER]

- id: google/more-enum-case
  kind: spelling
  types:
    [google_container_aws_cluster, google_container_aws_node_pool, google_bigquery_analytics_hub_listing,
     google_bigquery_analytics_hub_listing_subscription, google_container_registry]
  paths:
    [location, '**.volume_type', config.taints.effect, destination_dataset.location,
     destination_dataset.replica_locations]
  as: case
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/bigqueryanalyticshub/resource_bigquery_analytics_hub_listing_subscription.go
  accepts: [US, us]
  refuses: [US, eu]

- id: google/rule-text
  kind: spelling
  types: google_chronicle_rule
  paths: text
  as: trim
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/chronicle/resource_chronicle_rule.go
  accepts: ["rule a {}\n", 'rule a {}']
  refuses: ["rule a {}\n", 'rule b {}']

- id: google/gc-rule-ages
  kind: spelling
  types: google_bigtable_gc_policy
  paths: [gc_rules.rules.max_age, gc_rules.rules.rules.max_age]
  as: duration
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/bigtable/resource_bigtable_gc_policy.go
  accepts: {pair: [168h, 10080m], given: {gc_rules: '{}'}}
  refuses: {pair: [168h, 168m]}

- id: google/json-fields
  kind: spelling
  types:
    [google_firestore_document, google_data_catalog_entry, google_healthcare_hl7_v2_store,
     google_discovery_engine_schema, google_dataplex_aspect_type, google_dataplex_entry, google_vertex_ai_endpoint,
     google_scc_event_threat_detection_custom_module,
     google_scc_management_organization_event_threat_detection_custom_module]
  paths:
    [fields, schema, parser_config.schema, json_schema, metadata_template, aspects.aspect.data, traffic_split, config]
  as: json
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/firestore/resource_firestore_document.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":[1,2]}', '{"a":[2,1]}']

- id: google/dialogflow-json
  kind: spelling
  types: google_dialogflow_cx_*
  paths:
    ['**.conditional_cases.cases', '**.messages.payload', '**.conversation_success.metadata',
     '**.live_agent_handoff.metadata', '**.set_parameter_actions.value', '**.function_spec.input_schema',
     '**.function_spec.output_schema', '**.session_parameters', '**.injected_parameters']
  as: json
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dialogflowcx/resource_dialogflow_cx_page.go
  accepts: {type: google_dialogflow_cx_page, pair: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']}
  refuses: {pair: ['{"a":[1,2]}', '{"a":[2,1]}']}

- id: google/launch-stage
  kind: rewrite
  types: [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_v2_worker_pool]
  paths: launch_stage
  pattern: ^(?:ALPHA|BETA)$
  to: GA
  when: [{path: launch_stage, side: before, is: [GA]}]
  note: The stage that is written only allows preview features. Cloud Run reports the stage of those in use.
  advice: Remove `launch_stage` while no preview feature is used.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrunv2/resource_cloud_run_v2_service.go
  accepts: [GA, BETA]
  refuses: [BETA, GA]
