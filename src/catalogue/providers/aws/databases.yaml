- id: aws/cluster-zones-added
  kind: added
  types: [aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster]
  paths: availability_zones
  upTo: 3
  note: RDS adds zones until the cluster has three.
  advice: List all three zones, or leave `availability_zones` out.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/29149
  accepts: [[eu-west-1a, eu-west-1b, eu-west-1c], [eu-west-1a, eu-west-1b]]
  refuses: [[eu-west-1a, eu-west-1b, eu-west-1c], [eu-west-1a, eu-west-1d]]

- id: aws/cluster-zone-order
  kind: set
  types: [aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster]
  paths: availability_zones
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/cluster.go
  accepts: [[eu-west-1a, eu-west-1b], [eu-west-1b, eu-west-1a]]
  refuses: [[eu-west-1a, eu-west-1b], [eu-west-1b, eu-west-1c]]

- id: aws/cache-version-in-use
  kind: resolved
  types: [aws_elasticache_replication_group, aws_elasticache_cluster]
  paths: engine_version
  actual: engine_version_actual
  advice: Upgrade the provider, or keep the version as the state spells it.
  partial: '^\d+\.\d+$'
  source: https://github.com/hashicorp/terraform-provider-aws/issues/33954
  accepts: {pair: [6.x, '6.2'], given: {engine_version_actual: 6.2.6}}
  refuses: {given: {engine_version_actual: 6.0.5}}

- id: aws/database-version-in-use
  kind: resolved
  types: [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance]
  paths: engine_version
  actual: engine_version_actual
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/db_instance.html.markdown
  accepts: {pair: ['14', '14.6'], given: {engine_version_actual: '14.6'}}
  refuses: ['14.6', '14']

- id: aws/rds-names
  kind: spelling
  types:
    [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_docdb_cluster, aws_docdb_cluster_instance,
     aws_neptune_cluster, aws_rds_global_cluster]
  paths:
    [identifier, cluster_identifier, global_cluster_identifier, db_subnet_group_name, parameter_group_name,
     db_parameter_group_name, db_cluster_parameter_group_name]
  as: case
  note: RDS stores this name in lower case.
  advice: Write it in lower case.
  source: https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
  accepts: [orders, Orders]
  refuses: [orders, invoices]

- id: aws/group-names
  kind: spelling
  types:
    [aws_db_subnet_group, aws_db_parameter_group, aws_rds_cluster_parameter_group, aws_elasticache_subnet_group,
     aws_elasticache_parameter_group, aws_redshift_parameter_group, aws_elasticache_serverless_cache]
  paths: name
  as: case
  note: The service stores this name in lower case.
  advice: Write it in lower case.
  source: https://github.com/hashicorp/terraform/issues/1750
  accepts: [orders, Orders]
  refuses: [orders, invoices]

- id: aws/cache-names
  kind: spelling
  types:
    [aws_elasticache_cluster, aws_elasticache_replication_group, aws_elasticache_user, aws_elasticache_user_group]
  paths:
    [cluster_id, replication_group_id, user_id, user_group_id, user_ids, user_group_ids, subnet_group_name,
     parameter_group_name]
  as: case
  note: ElastiCache stores this name in lower case.
  advice: Write it in lower case.
  source: https://github.com/boto/botocore/blob/develop/botocore/data/elasticache/2015-02-02/service-2.json
  accepts: [carts, Carts]
  refuses: [carts, quotes]

- id: aws/migration-names
  kind: spelling
  types:
    [aws_dms_replication_task, aws_dms_endpoint, aws_dms_replication_instance, aws_dms_replication_subnet_group]
  paths: [replication_task_id, endpoint_id, replication_instance_id, replication_subnet_group_id]
  as: case
  note: DMS stores this name in lower case.
  advice: Write it in lower case.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/2016
  accepts: [orders, Orders]
  refuses: [orders, invoices]

- id: aws/engine-and-window
  kind: spelling
  types:
    [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_docdb_cluster, aws_redshift_cluster,
     aws_elasticache_cluster, aws_elasticache_replication_group, aws_elasticache_user, aws_elasticache_user_group]
  paths: [maintenance_window, preferred_maintenance_window, engine]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/instance.go
  accepts: [sun:03:00-sun:04:00, Sun:03:00-Sun:04:00]
  refuses: [sun:03:00-sun:04:00, mon:03:00-mon:04:00]

- id: aws/parameters
  kind: set
  types:
    [aws_db_parameter_group, aws_rds_cluster_parameter_group, aws_docdb_cluster_parameter_group,
     aws_neptune_parameter_group, aws_neptune_cluster_parameter_group, aws_elasticache_parameter_group,
     aws_redshift_parameter_group]
  paths: parameter
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/parameter_group.go
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: aws/parameter-apply-method
  kind: discarded
  types:
    [aws_db_parameter_group, aws_rds_cluster_parameter_group, aws_docdb_cluster_parameter_group,
     aws_neptune_parameter_group, aws_neptune_cluster_parameter_group]
  paths: parameter.apply_method
  note: RDS uses `apply_method` only when the value changes, and ignores a change to it alone.
  advice: Write the method that RDS reports.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/24737
  accepts: [pending-reboot, immediate]
  refuses: {at: parameter.value}

- id: aws/parameter-names
  kind: spelling
  types: aws_db_parameter_group
  paths: parameter.name
  as: case
  fixedIn: 3.55.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/18818
  accepts: [timezone, TimeZone]
  refuses: [timezone, datestyle]

- id: aws/log-exports
  kind: set
  types: [aws_db_instance, aws_rds_cluster, aws_docdb_cluster]
  paths: enabled_cloudwatch_logs_exports
  fixedIn: 3.9.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/15404
  accepts: [[audit, error], [error, audit]]
  refuses: [[audit, error], [error, general]]

- id: aws/proxy-authentication
  kind: set
  types: aws_db_proxy
  paths: auth
  fixedIn: 5.37.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35819
  accepts: [[{secret_arn: a}, {secret_arn: b}], [{secret_arn: b}, {secret_arn: a}]]
  refuses: [[{secret_arn: a}, {secret_arn: b}], [{secret_arn: b}, {secret_arn: c}]]

- id: aws/database-options
  kind: set
  types: aws_db_option_group
  paths: [option, option.option_settings]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/option_group.go
  accepts: [[{option_name: a}, {option_name: b}], [{option_name: b}, {option_name: a}]]
  refuses: [[{option_name: a}, {option_name: b}], [{option_name: b}, {option_name: c}]]

- id: aws/workgroup-parameters
  kind: set
  types: aws_redshiftserverless_workgroup
  paths: config_parameter
  fixedIn: 5.2.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/31747
  accepts: [[{parameter_key: a}, {parameter_key: b}], [{parameter_key: b}, {parameter_key: a}]]
  refuses: [[{parameter_key: a}, {parameter_key: b}], [{parameter_key: b}, {parameter_key: c}]]

- id: aws/database-zeros
  kind: default
  types: [aws_db_instance, aws_rds_cluster]
  paths: [max_allocated_storage, backtrack_window]
  value: 0
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/db_instance.html.markdown
  accepts: [0, null]
  refuses: [100, null]

- id: aws/database-flags-off
  kind: default
  types: [aws_db_instance, aws_rds_cluster]
  paths: [deletion_protection, iam_database_authentication_enabled]
  value: false
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/db_instance.html.markdown
  accepts: [false, null]
  refuses: [true, null]

- id: aws/documentdb-storage
  kind: default
  types: aws_docdb_cluster
  paths: storage_type
  value: standard
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/docdb/cluster.go
  accepts: [standard, null]
  refuses: [iopt1, null]

- id: aws/aurora-storage
  kind: default
  types: aws_rds_cluster
  paths: storage_type
  value: aurora
  when: [{path: engine, matches: ^aurora}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/rds_cluster.html.markdown
  accepts: {pair: [aurora, null], given: {engine: aurora-mysql}}
  refuses: {pair: [aurora-iopt1, null]}

- id: aws/redis-port
  kind: default
  types: aws_elasticache_replication_group
  paths: port
  value: 6379
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticache/replication_group.go
  accepts: [6379, null]
  refuses: [6380, null]

- id: aws/table-indexes
  kind: set
  types: aws_dynamodb_table
  paths:
    [global_secondary_index, local_secondary_index, attribute, replica, global_secondary_index.non_key_attributes,
     local_secondary_index.non_key_attributes]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dynamodb/table.go
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: aws/on-demand-capacity
  kind: discarded
  types: aws_dynamodb_table
  paths:
    [read_capacity, write_capacity, global_secondary_index.read_capacity, global_secondary_index.write_capacity]
  when: [{path: billing_mode, is: [PAY_PER_REQUEST]}]
  note: An on-demand table has no provisioned capacity.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/dynamodb_table.html.markdown
  accepts: {pair: [0, 5], given: {billing_mode: PAY_PER_REQUEST}}
  refuses: {given: {billing_mode: PROVISIONED}}

- id: aws/ttl-off-attribute
  kind: discarded
  types: aws_dynamodb_table
  paths: ttl.attribute_name
  when: [{path: ./enabled, isNot: [true]}, {path: ./attribute_name, side: before, empty: true}]
  note: DynamoDB keeps no attribute name while TTL is off.
  advice: Leave `attribute_name` out.
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dynamodb/func.resourceTable.goindex
  accepts: {pair: ['', expires], given: {ttl: [{enabled: false}]}}
  refuses: {given: {ttl: [{enabled: true}]}}

- id: aws/table-features-off
  kind: default
  types: aws_dynamodb_table
  paths: [ttl, point_in_time_recovery, server_side_encryption]
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/3960
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: aws/index-warm-throughput
  kind: discarded
  types: aws_dynamodb_table
  paths: global_secondary_index.warm_throughput
  when: [{path: ./warm_throughput, side: after, empty: true}]
  note: DynamoDB reports a warm throughput for every index, and leaving it out does not lower it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/46281
  accepts: [[{read_units_per_second: 12000}], []]
  refuses: [[{read_units_per_second: 12000}], [{read_units_per_second: 20000}]]

- id: aws/table-class
  kind: default
  types: aws_dynamodb_table
  paths: table_class
  value: STANDARD
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dynamodb/table.go
  accepts: [STANDARD, null]
  refuses: [STANDARD_INFREQUENT_ACCESS, null]

- id: aws/search-explicit-index
  kind: default
  types: [aws_opensearch_domain, aws_elasticsearch_domain]
  paths: advanced_options.rest\.action\.multi\.allow_explicit_index
  value: 'true'
  fixedIn: 3.70.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22157
  accepts: ['true', null]
  refuses: ['false', null]

- id: aws/search-response-version
  kind: default
  types: [aws_opensearch_domain, aws_elasticsearch_domain]
  paths: advanced_options.override_main_response_version
  value: 'false'
  fixedIn: 3.70.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22157
  accepts: ['false', null]
  refuses: ['true', null]

- id: aws/search-no-masters
  kind: discarded
  types: [aws_opensearch_domain, aws_elasticsearch_domain]
  paths: [cluster_config.dedicated_master_count, cluster_config.dedicated_master_type]
  when: [{path: ./dedicated_master_enabled, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticsearch/domain.go
  accepts: {pair: [0, 3], given: {cluster_config: [{dedicated_master_enabled: false}]}}
  refuses: {given: {cluster_config: [{dedicated_master_enabled: true}]}}

- id: aws/search-no-custom-endpoint
  kind: discarded
  types: [aws_opensearch_domain, aws_elasticsearch_domain]
  paths: [domain_endpoint_options.custom_endpoint, domain_endpoint_options.custom_endpoint_certificate_arn]
  when: [{path: ./custom_endpoint_enabled, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/opensearch/domain.go
  accepts:
    pair: ['', search.example.com]
    given: {domain_endpoint_options: [{custom_endpoint_enabled: false}]}
  refuses: {given: {domain_endpoint_options: [{custom_endpoint_enabled: true}]}}

- id: aws/cache-topic-removal-unread
  kind: blind-spot
  types: aws_elasticache_cluster
  paths: notification_topic_arn
  versions: '>=3.0.0'
  note: The provider reads this only while the service has a value for it, so it does not notice its removal.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/elasticache/cluster.go
  accepts: {pair: [topic, topic]}
  refuses: {at: tags}

- id: aws/crawler-role
  kind: reference
  types: aws_glue_crawler
  paths: role
  targets: aws_iam_role
  names: [arn, name]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/glue/crawler.go
  accepts:
    pair: [crawler, arn:aws:iam::123456789012:role/crawler]
    state: [{type: aws_iam_role, values: {name: crawler, arn: arn:aws:iam::123456789012:role/crawler}}]
  refuses: {pair: [crawler, arn:aws:iam::123456789012:role/admin]}

- id: aws/granted-columns
  kind: set
  types: aws_lakeformation_permissions
  paths:
    [table_with_columns.column_names, table_with_columns.excluded_column_names, permissions,
     permissions_with_grant_option]
  fixedIn: 3.46.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/19817
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: aws/table-columns
  kind: ordered
  types: aws_glue_catalog_table
  paths: [storage_descriptor.columns, partition_keys]
  note: Columns are read by position.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_catalog_table.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: {at: tags}
