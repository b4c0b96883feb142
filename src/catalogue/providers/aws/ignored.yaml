- id: aws/lb-network-only
  kind: discarded
  types: [aws_lb, aws_alb]
  paths:
    [dns_record_client_routing_policy, enforce_security_group_inbound_rules_on_private_link_traffic,
     enable_cross_zone_load_balancing]
  when: [{path: load_balancer_type, is: [application]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/load_balancer.go
  accepts: {pair: [null, any_availability_zone], given: {load_balancer_type: application}}
  refuses: {given: {load_balancer_type: network}}

- id: aws/lb-keep-alive
  kind: discarded
  types: [aws_lb, aws_alb]
  paths: client_keep_alive
  when: [{path: load_balancer_type, is: [network, gateway]}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elbv2/func.resourceLoadBalancer.goindex
  accepts: {pair: [null, 3600], given: {load_balancer_type: network}}
  refuses: {given: {load_balancer_type: application}}

- id: aws/lb-logs-target-unused
  kind: discarded
  types: [aws_lb, aws_alb]
  paths:
    [access_logs.bucket, access_logs.prefix, connection_logs.bucket, connection_logs.prefix, health_check_logs.bucket,
     health_check_logs.prefix]
  when: [{path: ./enabled, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/load_balancer.go
  accepts: {pair: ['', logs], given: {access_logs: [{enabled: false}]}}
  refuses: {given: {access_logs: [{enabled: true}]}}

- id: aws/revocation-list-unused
  kind: discarded
  types: aws_acmpca_certificate_authority
  paths:
    [revocation_configuration.crl_configuration.custom_cname,
     revocation_configuration.crl_configuration.expiration_in_days,
     revocation_configuration.crl_configuration.s3_bucket_name,
     revocation_configuration.crl_configuration.s3_object_acl]
  when: [{path: ./enabled, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/acmpca/certificate_authority.go
  accepts: {pair: ['', crl.example.com], given: {revocation_configuration: [{crl_configuration: [{enabled: false}]}]}}
  refuses: {given: {revocation_configuration: [{crl_configuration: [{enabled: true}]}]}}

- id: aws/recovery-period-unused
  kind: discarded
  types: aws_dynamodb_table
  paths: point_in_time_recovery.recovery_period_in_days
  when: [{path: ./enabled, is: [false]}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dynamodb/func.resourceTable.goindex
  accepts: {pair: [0, 35], given: {point_in_time_recovery: [{enabled: false}]}}
  refuses: {given: {point_in_time_recovery: [{enabled: true}]}}

- id: aws/saml-options-unused
  kind: discarded
  types: [aws_opensearch_domain_saml_options, aws_elasticsearch_domain_saml_options]
  paths: [saml_options.session_timeout_minutes, saml_options.subject_key]
  when: [{path: ./enabled, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/opensearch/domain_saml_options.go
  accepts: {pair: [0, 60], given: {saml_options: [{enabled: false}]}}
  refuses: {given: {saml_options: [{enabled: true}]}}

- id: aws/search-sign-in-unused
  kind: discarded
  types: [aws_opensearch_domain, aws_elasticsearch_domain]
  paths: [cognito_options.identity_pool_id, cognito_options.user_pool_id, cognito_options.role_arn]
  when: [{path: ./enabled, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/18873
  accepts: {pair: ['', pool], given: {cognito_options: [{enabled: false}]}}
  refuses: {given: {cognito_options: [{enabled: true}]}}

- id: aws/pool-netmask-derived
  kind: added
  types: aws_vpc
  paths: ipv6_netmask_length
  when: [{path: ipv6_ipam_pool_id, empty: false}]
  note: The provider works the length out from the range that the pool gave.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/45844
  accepts: {pair: [56, null], given: {ipv6_ipam_pool_id: ipam-pool-0a}}
  refuses: {pair: [56, 60]}

- id: aws/stream-view-unused
  kind: discarded
  types: aws_dynamodb_table
  paths: stream_view_type
  when: [{path: ./stream_enabled, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/27566
  accepts: {pair: ['', KEYS_ONLY], given: {stream_enabled: false}}
  refuses: {given: {stream_enabled: true}}

- id: aws/branch-patterns-unused
  kind: discarded
  types: aws_amplify_app
  paths: auto_branch_creation_patterns
  when: [{path: ./enable_auto_branch_creation, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/amplify/app.go
  accepts: {pair: [[], ['*']], given: {enable_auto_branch_creation: false}}
  refuses: {given: {enable_auto_branch_creation: true}}

- id: aws/basic-auth-unused
  kind: discarded
  types: [aws_amplify_app, aws_amplify_branch]
  paths: basic_auth_credentials
  when: [{path: ./enable_basic_auth, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/amplify/branch.go
  accepts: {pair: [a, b], given: {enable_basic_auth: false}}
  refuses: {given: {enable_basic_auth: true}}

- id: aws/redirect-of-other-actions
  kind: discarded
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.redirect, action.redirect]
  when: [{path: ./type, isNot: [redirect], empty: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35678
  accepts: {pair: [[], [{port: '443'}]], given: {default_action: [{type: forward}]}}
  refuses: {given: {default_action: [{type: redirect}]}}

- id: aws/fixed-response-of-other-actions
  kind: discarded
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.fixed_response, action.fixed_response]
  when: [{path: ./type, isNot: [fixed-response], empty: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35678
  accepts: {pair: [[], [{status_code: '404'}]], given: {default_action: [{type: forward}]}}
  refuses: {given: {default_action: [{type: fixed-response}]}}

- id: aws/forward-of-other-actions
  kind: discarded
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.forward, action.forward]
  when: [{path: ./type, isNot: [forward], empty: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35678
  accepts: {pair: [[], [{target_group: [{arn: a}, {arn: b}]}]], given: {default_action: [{type: redirect}]}}
  refuses: {given: {default_action: [{type: forward}]}}

- id: aws/forward-of-lone-target
  kind: added
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.forward, action.forward]
  where: [{path: stickiness.enabled, isNot: [true]}, {path: target_group.weight, isNot: [0]}]
  when: [{path: ./target_group_arn, empty: false}]
  note: The service returns a single target group both as `target_group_arn` and as a `forward` block.
  source: https://github.com/crossplane-contrib/provider-upjet-aws/blob/75a4c57162d00616f8fb480f9153df5fa55b5a26/config/cluster/elbv2/config.go
  accepts:
    pair: [[{target_group: [{arn: web, weight: 1}], stickiness: [{enabled: false}]}], []]
    given: {default_action: [{type: forward, target_group_arn: web}]}
  refuses: {pair: [[{target_group: [{arn: web, weight: 1}], stickiness: [{enabled: true}]}], []]}

- id: aws/lone-target-of-forward
  kind: added
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.target_group_arn, action.target_group_arn]
  when: [{path: ./forward, empty: false}]
  note: The service returns a single target group both as `target_group_arn` and as a `forward` block.
  source: https://github.com/crossplane-contrib/provider-upjet-aws/blob/75a4c57162d00616f8fb480f9153df5fa55b5a26/config/cluster/elbv2/config.go
  accepts:
    pair: [web, null]
    given: {default_action: [{type: forward, forward: [{target_group: [{arn: web, weight: 1}], stickiness: [{enabled: false}]}]}]}
  refuses: {given: {default_action: [{type: forward, forward: []}]}}

- id: aws/grantee-display-names
  kind: discarded
  types: [aws_s3_bucket_acl, aws_s3_bucket_logging]
  paths:
    [access_control_policy.grant.grantee.display_name, access_control_policy.owner.display_name,
     target_grant.grantee.display_name]
  note: S3 no longer returns display names.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/44090
  accepts: [owner, '']
  refuses: {at: access_control_policy.grant.grantee.id}

- id: aws/tls-headers-of-other-listeners
  kind: discarded
  types: [aws_lb_listener, aws_alb_listener]
  paths: routing_http_request_x_amzn_*
  when: [{path: protocol, is: [HTTP, TCP, TLS, UDP, TCP_UDP]}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elbv2/func.resourceListener.goindex
  accepts: {pair: [null, X-Tls], given: {protocol: HTTP}}
  refuses: {given: {protocol: HTTPS}}

- id: aws/protocol-version-unused
  kind: discarded
  types: [aws_lb_target_group, aws_alb_target_group]
  paths: protocol_version
  when: [{path: protocol, is: [TCP, TLS, UDP, TCP_UDP, GENEVE]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/target_group.go
  accepts: {pair: [null, HTTP1], given: {protocol: TCP}}
  refuses: {given: {protocol: HTTP}}

- id: aws/delivery-group-retention
  kind: discarded
  types: aws_cloudwatch_log_group
  paths: retention_in_days
  when: [{path: log_group_class, is: [DELIVERY]}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/logs/func.resourceGroup.goindex
  accepts: {pair: [2, 0], given: {log_group_class: DELIVERY}}
  refuses: {given: {log_group_class: STANDARD}}

- id: aws/fleet-excess-unused
  kind: discarded
  types: aws_ec2_fleet
  paths: excess_capacity_termination_policy
  when: [{path: type, is: [instant, request]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_fleet.go
  accepts: {pair: ['', termination], given: {type: instant}}
  refuses: {given: {type: maintain}}

- id: aws/search-volume-speed
  kind: discarded
  types: [aws_opensearch_domain, aws_elasticsearch_domain]
  paths: [ebs_options.iops, ebs_options.throughput]
  when: [{path: ./volume_type, is: [gp2, standard]}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/32659
  accepts: {pair: [0, 3000], given: {ebs_options: [{volume_type: gp2}]}}
  refuses: {given: {ebs_options: [{volume_type: gp3}]}}

- id: aws/aqua-retired
  kind: discarded
  types: aws_redshift_cluster
  paths: aqua_configuration_status
  note: Redshift now decides by itself whether to use AQUA.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/redshift/cluster.go
  accepts: [auto, enabled]
  refuses: {at: node_type}

- id: aws/intelligent-tier
  kind: discarded
  types: aws_ssm_parameter
  paths: tier
  when: [{path: tier, side: after, is: [Intelligent-Tiering]}]
  note: Parameter Store returns the tier that it chose.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ssm/parameter.go
  accepts: [Standard, Intelligent-Tiering]
  refuses: [Standard, Advanced]

- id: aws/detector-features-off
  kind: added
  types: [aws_guardduty_detector_feature, aws_guardduty_member_detector_feature]
  paths: additional_configuration
  where: [{path: status, is: [DISABLED]}]
  note: GuardDuty also lists the options that are off.
  advice: Write a block for each option.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/36695
  accepts: [[{name: EC2_AGENT_MANAGEMENT, status: DISABLED}], []]
  refuses: [[{name: EC2_AGENT_MANAGEMENT, status: ENABLED}], []]

- id: aws/processor-default-retries
  kind: added
  types: aws_kinesis_firehose_delivery_stream
  paths: '*.processing_configuration.processors.parameters'
  where: [{path: parameter_name, is: [NumberOfRetries]}, {path: parameter_value, is: ['3']}]
  when: [{path: ./type, is: [Lambda]}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/firehose/func.defaultProcessorParameters.goindex
  accepts:
    at: extended_s3_configuration.processing_configuration.processors.parameters
    pair: [[{parameter_name: NumberOfRetries, parameter_value: '3'}], []]
    given: {extended_s3_configuration: [{processing_configuration: [{processors: [{type: Lambda}]}]}]}
  refuses: [[{parameter_name: NumberOfRetries, parameter_value: '5'}], []]

- id: aws/processor-default-interval
  kind: added
  types: aws_kinesis_firehose_delivery_stream
  paths: '*.processing_configuration.processors.parameters'
  where: [{path: parameter_name, is: [BufferIntervalInSeconds]}, {path: parameter_value, is: ['60']}]
  when: [{path: ./type, is: [Lambda]}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/firehose/func.defaultProcessorParameters.goindex
  accepts:
    at: extended_s3_configuration.processing_configuration.processors.parameters
    pair: [[{parameter_name: BufferIntervalInSeconds, parameter_value: '60'}], []]
    given: {extended_s3_configuration: [{processing_configuration: [{processors: [{type: Lambda}]}]}]}
  refuses: [[{parameter_name: BufferIntervalInSeconds, parameter_value: '120'}], []]

- id: aws/user-subject
  kind: added
  types: aws_cognito_user
  paths: attributes
  pattern: '^sub$'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cognitoidp/user.go
  accepts: {pair: ['0a1b', null], at: attributes.sub}
  refuses: {at: attributes.email}
