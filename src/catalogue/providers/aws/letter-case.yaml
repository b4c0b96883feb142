- id: aws/other-database-names
  kind: spelling
  types:
    [aws_neptune_cluster_instance, aws_neptune_cluster, aws_redshift_cluster, aws_dax_cluster, aws_db_instance,
     aws_rds_cluster_endpoint, aws_elasticache_serverless_cache]
  paths:
    [identifier, cluster_identifier, neptune_subnet_group_name, neptune_parameter_group_name,
     neptune_cluster_parameter_group_name, cluster_parameter_group_name, cluster_subnet_group_name, cluster_name,
     parameter_group_name, subnet_group_name, option_group_name, cluster_endpoint_identifier, user_group_id]
  as: case
  note: The service stores the name in lower case.
  advice: Write the name in lower case.
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [main, Main]
  refuses: [main, main2]

- id: aws/other-group-names
  kind: spelling
  types:
    [aws_db_option_group, aws_docdb_subnet_group, aws_docdb_cluster_parameter_group, aws_neptune_subnet_group,
     aws_neptune_parameter_group, aws_neptune_cluster_parameter_group, aws_dax_parameter_group, aws_dax_subnet_group]
  paths: name
  as: case
  note: The service stores the name in lower case.
  advice: Write the name in lower case.
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [main, Main]
  refuses: {at: description}

- id: aws/engine-families
  kind: spelling
  types: [aws_db_parameter_group, aws_rds_cluster_parameter_group, aws_db_option_group, aws_rds_global_cluster]
  paths: [family, engine_name, engine]
  as: case
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [mysql8.0, MySQL8.0]
  refuses: [mysql8.0, MySQL8.4]

- id: aws/maintenance-days
  kind: spelling
  types:
    [aws_dax_cluster, aws_memorydb_cluster, aws_docdb_cluster_instance, aws_docdbelastic_cluster, aws_neptune_cluster,
     aws_neptune_cluster_instance, aws_m2_environment, aws_dms_replication_instance]
  paths: [maintenance_window, preferred_maintenance_window]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dax/cluster.go
  accepts: [sun:05:00-sun:09:00, Sun:05:00-Sun:09:00]
  refuses: [sun:05:00-sun:09:00, Sat:05:00-Sat:09:00]

- id: aws/target-protocols
  kind: spelling
  types: [aws_lb_target_group, aws_alb_target_group, aws_vpclattice_target_group]
  paths:
    [protocol, protocol_version, health_check.protocol, config.protocol_version, config.health_check.protocol_version]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/target_group.go
  accepts: [HTTP, http]
  refuses: [HTTP, https]

- id: aws/migration-enums
  kind: spelling
  types: [aws_dms_endpoint, aws_dms_s3_endpoint]
  paths:
    [endpoint_type, mongodb_settings.auth_type, mongodb_settings.auth_mechanism, mongodb_settings.nesting_level,
     compression_type, date_partition_delimiter, date_partition_sequence, canned_acl_for_objects]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dms/s3_endpoint.go
  accepts: [SOURCE, source]
  refuses: [SOURCE, target]

- id: aws/folded-types
  kind: spelling
  types:
    [aws_emrserverless_application, aws_appsync_datasource, aws_dynamodb_table, aws_kinesis_firehose_delivery_stream,
     aws_emr_cluster]
  paths: [type, stream_view_type, destination, applications]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/emrserverless/application.go
  accepts: [Spark, spark]
  refuses: [Spark, hive]

- id: aws/endpoint-address-type
  kind: spelling
  types: aws_vpc_endpoint
  paths: ip_address_type
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/pull/45947
  accepts: [IPV4, ipv4]
  refuses: [IPV4, ipv6]

- id: aws/mail-event-types
  kind: spelling
  types: aws_ses_event_destination
  paths: matching_types
  as: case
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[send], [SEND]]
  refuses: [[send], [BOUNCE]]

- id: aws/netbios-name
  kind: spelling
  types: aws_fsx_ontap_storage_virtual_machine
  paths: active_directory_configuration.netbios_name
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/fsx/ontap_storage_virtual_machine.go
  accepts: [FILES, files]
  refuses: [FILES, files2]

- id: aws/placement-resources
  kind: synonyms
  types: [aws_ecs_service, aws_scheduler_schedule]
  paths: [ordered_placement_strategy.field, target.ecs_parameters.placement_strategy.field]
  groups: [[cpu, CPU], [memory, MEMORY]]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/service.go
  accepts: [MEMORY, memory]
  refuses: [MEMORY, cpu]

- id: aws/cors-header-case
  kind: spelling
  types: [aws_apigatewayv2_api, aws_lambda_function_url]
  paths: [cors_configuration.allow_headers, cors_configuration.expose_headers, cors.allow_headers, cors.expose_headers]
  as: case
  note: The service returns header names in lower case.
  advice: Write them in lower case.
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[content-type], [Content-Type]]
  refuses: [[content-type], [Authorization]]

- id: aws/cors-header-order
  kind: set
  types: [aws_apigatewayv2_api, aws_lambda_function_url]
  paths: [cors_configuration.allow_headers, cors_configuration.expose_headers, cors.allow_headers, cors.expose_headers]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[accept, origin], [origin, accept]]
  refuses: [[accept, origin], [accept]]

- id: aws/inspected-names
  kind: spelling
  types: aws_wafv2_*
  paths: ['**.single_header.name', '**.single_query_argument.name']
  as: case
  note: WAF matches these names without regard to case, and returns them in lower case.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/47739
  accepts:
    pair: [user-agent, User-Agent]
    type: aws_wafv2_web_acl
    at: rule.statement.byte_match_statement.field_to_match.single_header.name
  refuses: {at: rule.statement.byte_match_statement.search_string}

- id: aws/classic-inspected-names
  kind: spelling
  types: [aws_waf_*, aws_wafregional_*]
  paths: '**.field_to_match.data'
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/issues/24818
  accepts: {pair: [referer, Referer], type: aws_waf_byte_match_set, at: byte_match_tuples.field_to_match.data}
  refuses: {at: byte_match_tuples.target_string}

- id: aws/rule-hosts
  kind: spelling
  types: [aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [condition.host_header.values, condition.http_header.http_header_name]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb_listener_rule.html.markdown
  accepts: [[example.com], [Example.com]]
  refuses: {at: condition.path_pattern.values}

- id: aws/policy-record-name
  kind: spelling
  types: [aws_route53_traffic_policy_instance, aws_route53domains_domain]
  paths: [name, domain_name]
  as: dns-name
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/route53/traffic_policy_instance.go
  accepts: [www.example.com, WWW.example.com.]
  refuses: [www.example.com, example.com.]
