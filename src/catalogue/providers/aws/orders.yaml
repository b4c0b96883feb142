- id: aws/detector-feature-order
  kind: set
  types:
    [aws_guardduty_organization_configuration_feature, aws_guardduty_detector_feature,
     aws_guardduty_member_detector_feature]
  paths: additional_configuration
  key: name
  advice: Write the blocks in the order that the plan shows as the old one.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/44822
  accepts:
    - [{name: EC2_AGENT_MANAGEMENT}, {name: EKS_ADDON_MANAGEMENT}]
    - [{name: EKS_ADDON_MANAGEMENT}, {name: EC2_AGENT_MANAGEMENT}]
  refuses: [[{name: EC2_AGENT_MANAGEMENT}, {name: EKS_ADDON_MANAGEMENT}], [{name: EC2_AGENT_MANAGEMENT}]]

- id: aws/security-group-lists
  kind: set
  types:
    [aws_appstream_fleet, aws_vpclattice_service_network_vpc_association, aws_drs_replication_configuration_template,
     aws_glue_connection, aws_sagemaker_training_job]
  paths:
    [vpc_config.security_group_ids, vpc_config.subnet_ids, security_group_ids,
     replication_servers_security_groups_ids, physical_connection_requirements.security_group_id_list,
     vpc_config.subnets]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/appstream_fleet.html.markdown
  accepts: [[sg-a, sg-b], [sg-b, sg-a]]
  refuses: [[sg-a, sg-b], [sg-a]]

- id: aws/mail-event-order
  kind: set
  types: [aws_sesv2_configuration_set_event_destination, aws_sesv2_configuration_set]
  paths: [event_destination.matching_event_types, suppression_options.suppressed_reasons]
  source: https://github.com/usdigitalresponse/usdr-gost/pull/2970
  accepts: [[BOUNCE, SEND], [SEND, BOUNCE]]
  refuses: [[BOUNCE, SEND], [BOUNCE]]

- id: aws/aggregated-sources
  kind: set
  types: aws_config_configuration_aggregator
  paths:
    [account_aggregation_source.account_ids, account_aggregation_source.regions,
     organization_aggregation_source.regions]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/config_configuration_aggregator.html.markdown
  accepts: [[eu-west-1, us-east-1], [us-east-1, eu-west-1]]
  refuses: [[eu-west-1, us-east-1], [eu-west-1]]

- id: aws/remediation-parameters
  kind: set
  types: aws_config_remediation_configuration
  paths: parameter
  key: name
  source: https://github.com/hashicorp/terraform-provider-aws/issues/31315
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: a}]]

- id: aws/lake-settings-lists
  kind: set
  types: aws_lakeformation_data_lake_settings
  paths: [trusted_resource_owners, authorized_session_tag_value_list]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lakeformation_data_lake_settings.html.markdown
  accepts: [['123456789012', '210987654321'], ['210987654321', '123456789012']]
  refuses: [['123456789012', '210987654321'], ['123456789012']]

- id: aws/identity-lists
  kind: set
  types: [aws_cognito_identity_pool, aws_cognito_identity_provider, aws_cognito_user_pool]
  paths: [saml_provider_arns, idp_identifiers, username_attributes]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cognito_identity_pool.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: aws/workspace-lists
  kind: set
  types: [aws_grafana_workspace, aws_grafana_workspace_saml_configuration]
  paths:
    [data_sources, authentication_providers, notification_destinations, organizational_units, admin_role_values,
     editor_role_values, allowed_organizations]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/grafana_workspace.html.markdown
  accepts: [[CLOUDWATCH, XRAY], [XRAY, CLOUDWATCH]]
  refuses: [[CLOUDWATCH, XRAY], [CLOUDWATCH]]

- id: aws/managed-node-targets
  kind: set
  types: [aws_ssm_association, aws_ssm_maintenance_window_target, aws_ssm_maintenance_window_task]
  paths: [targets.values, targets]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ssm_maintenance_window_target.html.markdown
  accepts: [[i-a, i-b], [i-b, i-a]]
  refuses: [[i-a, i-b], [i-a]]

- id: aws/patch-filters
  kind: set
  types: aws_ssm_patch_baseline
  paths: [global_filter.values, global_filter, approval_rule.patch_filter, approval_rule.patch_filter.values]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ssm_patch_baseline.html.markdown
  accepts: [[Critical, Important], [Important, Critical]]
  refuses: [[Critical, Important], [Critical]]

- id: aws/cost-filters
  kind: set
  types: [aws_budgets_budget, aws_ce_anomaly_subscription]
  paths: [cost_filter.values, monitor_arn_list]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/budgets_budget.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: aws/queried-groups
  kind: set
  types: aws_cloudwatch_query_definition
  paths: log_group_names
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudwatch_query_definition.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: aws/chat-guardrails
  kind: set
  types: [aws_chatbot_slack_channel_configuration, aws_chatbot_teams_channel_configuration]
  paths: guardrail_policy_arns
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/chatbot/method.slackChannelConfigurationResource.Schema.goindex
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: aws/repository-triggers
  kind: set
  types: aws_codecommit_trigger
  paths: [trigger.events, trigger.branches]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codecommit_trigger.html.markdown
  accepts: [[createReference, deleteReference], [deleteReference, createReference]]
  refuses: [[createReference, deleteReference], [createReference]]

- id: aws/cache-modes
  kind: set
  types: aws_codebuild_project
  paths: cache.modes
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codebuild_project.html.markdown
  accepts: [[LOCAL_SOURCE_CACHE, LOCAL_CUSTOM_CACHE], [LOCAL_CUSTOM_CACHE, LOCAL_SOURCE_CACHE]]
  refuses: [[LOCAL_SOURCE_CACHE, LOCAL_CUSTOM_CACHE], [LOCAL_SOURCE_CACHE]]

- id: aws/pipeline-filters
  kind: set
  types: aws_codepipeline
  paths:
    [trigger.git_configuration.*.*.includes, trigger.git_configuration.*.*.excludes,
     trigger.git_configuration.pull_request.events]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[main, next], [next, main]]
  refuses: [[main, next], [main]]

- id: aws/crawler-exclusions
  kind: set
  types: aws_glue_crawler
  paths:
    [s3_target.exclusions, jdbc_target.exclusions, hudi_target.exclusions, iceberg_target.exclusions,
     catalog_target.tables]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_crawler.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: aws/trail-selectors
  kind: set
  types: [aws_cloudtrail, aws_cloudtrail_event_data_store]
  paths:
    [event_selector.data_resource.values, event_selector.data_resource, insight_selector,
     advanced_event_selector.field_selector, advanced_event_selector.field_selector.*equals,
     advanced_event_selector.field_selector.*_with]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudtrail.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: aws/plan-stages
  kind: set
  types: aws_api_gateway_usage_plan
  paths: api_stages
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/apigateway/usage_plan.go
  accepts: [[{stage: a}, {stage: b}], [{stage: b}, {stage: a}]]
  refuses: [[{stage: a}, {stage: b}], [{stage: a}]]

- id: aws/extra-authentication
  kind: set
  types: aws_appsync_graphql_api
  paths: additional_authentication_provider
  key: authentication_type
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/appsync_graphql_api.html.markdown
  accepts:
    - [{authentication_type: AWS_IAM}, {authentication_type: API_KEY}]
    - [{authentication_type: API_KEY}, {authentication_type: AWS_IAM}]
  refuses: [[{authentication_type: AWS_IAM}, {authentication_type: API_KEY}], [{authentication_type: AWS_IAM}]]

- id: aws/fleet-permissions
  kind: set
  types: aws_gamelift_fleet
  paths: ec2_inbound_permission
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/gamelift/fleet.go
  accepts: [[{from_port: 80}, {from_port: 443}], [{from_port: 443}, {from_port: 80}]]
  refuses: [[{from_port: 80}, {from_port: 443}], [{from_port: 80}]]

- id: aws/queue-environments
  kind: set
  types: aws_batch_job_queue
  paths: compute_environment_order
  key: order
  note: Batch goes by `order`.
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/batch/method.jobQueueResource.Schema.goindex
  accepts: [[{order: 1}, {order: 2}], [{order: 2}, {order: 1}]]
  refuses: [[{order: 1}, {order: 2}], [{order: 1}]]

- id: aws/replication-rule-order
  kind: set
  types: aws_s3_bucket_replication_configuration
  paths: rule
  key: priority
  note: S3 goes by `priority`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket_replication_configuration.html.markdown
  accepts: [[{id: a, priority: 1}, {id: b, priority: 2}], [{id: b, priority: 2}, {id: a, priority: 1}]]
  refuses: [[{id: a, priority: 1}, {id: b, priority: 2}], [{id: a, priority: 1}]]

- id: aws/image-destinations
  kind: set
  types: aws_ecr_replication_configuration
  paths: [replication_configuration.rule.destination, replication_configuration.rule.repository_filter]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ecr_replication_configuration.html.markdown
  accepts: [[{region: eu-west-1}, {region: us-east-1}], [{region: us-east-1}, {region: eu-west-1}]]
  refuses: [[{region: eu-west-1}, {region: us-east-1}], [{region: eu-west-1}]]

- id: aws/dashboard-sets
  kind: set
  types:
    [aws_quicksight_analysis, aws_quicksight_dashboard, aws_quicksight_template, aws_quicksight_data_set,
     aws_quicksight_folder, aws_quicksight_theme]
  paths:
    [permissions, definition.calculated_fields, definition.data_set_identifiers_declarations,
     definition.parameter_declarations]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/33023
  accepts: [[{principal: a}, {principal: b}], [{principal: b}, {principal: a}]]
  refuses: [[{principal: a}, {principal: b}], [{principal: a}]]

- id: aws/redacted-fields
  kind: set
  types: aws_wafv2_web_acl_logging_configuration
  paths: redacted_fields
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts:
    - [{single_header: [{name: a}]}, {single_header: [{name: b}]}]
    - [{single_header: [{name: b}]}, {single_header: [{name: a}]}]
  refuses: [[{single_header: [{name: a}]}, {single_header: [{name: b}]}], [{single_header: [{name: a}]}]]

- id: aws/guardrail-filters
  kind: set
  types: aws_bedrock_guardrail
  paths:
    [content_policy_config.filters_config, topic_policy_config.topics_config, word_policy_config.words_config,
     word_policy_config.managed_word_lists_config, sensitive_information_policy_config.pii_entities_config,
     sensitive_information_policy_config.regexes_config]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{type: HATE}, {type: VIOLENCE}], [{type: VIOLENCE}, {type: HATE}]]
  refuses: [[{type: HATE}, {type: VIOLENCE}], [{type: HATE}]]

- id: aws/archive-filters
  kind: set
  types: aws_accessanalyzer_archive_rule
  paths: [filter.eq, filter.neq, filter.contains]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/accessanalyzer_archive_rule.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: aws/protected-members
  kind: set
  types: aws_shield_protection_group
  paths: members
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/shield_protection_group.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: aws/registrar-name-servers
  kind: set
  types: [aws_route53domains_registered_domain, aws_route53domains_domain]
  paths: name_server
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/route53domains_registered_domain.html.markdown
  accepts: [[{name: a.example.net}, {name: b.example.net}], [{name: b.example.net}, {name: a.example.net}]]
  refuses: [[{name: a.example.net}, {name: b.example.net}], [{name: a.example.net}]]

- id: aws/insight-filters
  kind: set
  types: aws_devopsguru_notification_channel
  paths: [filters.severities, filters.message_types]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/36804
  accepts: [[HIGH, LOW], [LOW, HIGH]]
  refuses: [[HIGH, LOW], [HIGH]]
