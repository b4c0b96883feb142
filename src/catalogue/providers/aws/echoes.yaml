- id: aws/role-attachments
  kind: echo
  types: aws_iam_role
  paths: managed_policy_arns
  child: aws_iam_role_policy_attachment
  link: {role: name}
  member: policy_arn
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_role_policy_attachment.html.markdown
  accepts:
    pair: [[], [arn:aws:iam::aws:policy/ReadOnlyAccess]]
    given: {name: main}
    state: [{type: aws_iam_role_policy_attachment, values: {role: main, policy_arn: arn:aws:iam::aws:policy/ReadOnlyAccess}}]
  refuses: {pair: [[], [other]]}

- id: aws/role-exclusive-attachments
  kind: echo
  types: aws_iam_role
  paths: managed_policy_arns
  child: aws_iam_policy_attachment
  link: {roles: name}
  member: policy_arn
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_policy_attachment.html.markdown
  accepts:
    pair: [[], [arn:aws:iam::aws:policy/ReadOnlyAccess]]
    given: {name: main}
    state: [{type: aws_iam_policy_attachment, values: {roles: main, policy_arn: arn:aws:iam::aws:policy/ReadOnlyAccess}}]
  refuses: {pair: [[], [other]]}

- id: aws/role-inline-policies
  kind: echo
  types: aws_iam_role
  paths: inline_policy
  child: aws_iam_role_policy
  link: {role: name}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_role_policy.html.markdown
  accepts:
    pair: [[], [{name: logs}]]
    given: {name: main}
    state: [{type: aws_iam_role_policy, values: {role: main, name: logs}}]
  refuses: {pair: [[], [{name: other}]]}

- id: aws/instance-volumes
  kind: echo
  types: aws_instance
  paths: ebs_block_device
  child: aws_volume_attachment
  link: {instance_id: id}
  member: {volume_id: volume_id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/volume_attachment.html.markdown
  accepts:
    pair: [[], [{volume_id: vol-01}]]
    given: {id: main}
    state: [{type: aws_volume_attachment, values: {instance_id: main, volume_id: vol-01}}]
  refuses: {pair: [[], [{volume_id: other}]]}

- id: aws/instance-address
  kind: echo
  types: aws_instance
  paths: associate_public_ip_address
  child: aws_eip
  link: {instance: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/eip.html.markdown
  accepts:
    pair: [false, true]
    given: {id: main}
    state: [{type: aws_eip, values: {instance: main}}]
  refuses: {state: []}

- id: aws/instance-address-association
  kind: echo
  types: aws_instance
  paths: associate_public_ip_address
  child: aws_eip_association
  link: {instance_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/eip_association.html.markdown
  accepts:
    pair: [false, true]
    given: {id: main}
    state: [{type: aws_eip_association, values: {instance_id: main}}]
  refuses: {state: []}

- id: aws/instance-groups
  kind: echo
  types: aws_instance
  paths: vpc_security_group_ids
  child: aws_network_interface_sg_attachment
  link: {network_interface_id: primary_network_interface_id}
  member: security_group_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/network_interface_sg_attachment.html.markdown
  accepts:
    pair: [[], [sg-01]]
    given: {primary_network_interface_id: main}
    state: [{type: aws_network_interface_sg_attachment, values: {network_interface_id: main, security_group_id: sg-01}}]
  refuses: {pair: [[], [other]]}

- id: aws/instance-state
  kind: echo
  types: aws_instance
  paths: instance_state
  child: aws_ec2_instance_state
  link: {instance_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ec2_instance_state.html.markdown
  accepts:
    pair: [running, stopped]
    given: {id: main}
    state: [{type: aws_ec2_instance_state, values: {instance_id: main}}]
  refuses: {state: []}

- id: aws/group-target-groups
  kind: echo
  types: aws_autoscaling_group
  paths: target_group_arns
  child: aws_autoscaling_attachment
  link: {autoscaling_group_name: name}
  member: lb_target_group_arn
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_attachment.html.markdown
  accepts:
    pair: [[], [group]]
    given: {name: main}
    state: [{type: aws_autoscaling_attachment, values: {autoscaling_group_name: main, lb_target_group_arn: group}}]
  refuses: {pair: [[], [other]]}

- id: aws/group-load-balancers
  kind: echo
  types: aws_autoscaling_group
  paths: load_balancers
  child: aws_autoscaling_attachment
  link: {autoscaling_group_name: name}
  member: elb
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_attachment.html.markdown
  accepts:
    pair: [[], [classic]]
    given: {name: main}
    state: [{type: aws_autoscaling_attachment, values: {autoscaling_group_name: main, elb: classic}}]
  refuses: {pair: [[], [other]]}

- id: aws/group-traffic-from-attachments
  kind: echo
  types: aws_autoscaling_group
  paths: traffic_source
  child: aws_autoscaling_attachment
  link: {autoscaling_group_name: name}
  member: {identifier: lb_target_group_arn}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_attachment.html.markdown
  accepts:
    pair: [[], [{identifier: group}]]
    given: {name: main}
    state: [{type: aws_autoscaling_attachment, values: {autoscaling_group_name: main, lb_target_group_arn: group}}]
  refuses: {pair: [[], [{identifier: other}]]}

- id: aws/group-traffic-from-classic
  kind: echo
  types: aws_autoscaling_group
  paths: traffic_source
  child: aws_autoscaling_attachment
  link: {autoscaling_group_name: name}
  member: {identifier: elb}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_attachment.html.markdown
  accepts:
    pair: [[], [{identifier: classic}]]
    given: {name: main}
    state: [{type: aws_autoscaling_attachment, values: {autoscaling_group_name: main, elb: classic}}]
  refuses: {pair: [[], [{identifier: other}]]}

- id: aws/group-traffic-sources
  kind: echo
  types: aws_autoscaling_group
  paths: traffic_source
  child: aws_autoscaling_traffic_source_attachment
  link: {autoscaling_group_name: name}
  member: {identifier: traffic_source.identifier}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_traffic_source_attachment.html.markdown
  accepts:
    pair: [[], [{identifier: group}]]
    given: {name: main}
    state:
      - type: aws_autoscaling_traffic_source_attachment
        values: {autoscaling_group_name: main, traffic_source: [{identifier: group}]}
  refuses: {pair: [[], [{identifier: other}]]}

- id: aws/group-balancers-from-sources
  kind: echo
  types: aws_autoscaling_group
  paths: [target_group_arns, load_balancers]
  child: aws_autoscaling_traffic_source_attachment
  link: {autoscaling_group_name: name}
  member: traffic_source.identifier
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_traffic_source_attachment.html.markdown
  accepts:
    pair: [[], [group]]
    given: {name: main}
    state:
      - type: aws_autoscaling_traffic_source_attachment
        values: {autoscaling_group_name: main, traffic_source: [{identifier: group}]}
  refuses: {pair: [[], [other]]}

- id: aws/group-tag
  kind: echo
  types: aws_autoscaling_group
  paths: tag
  child: aws_autoscaling_group_tag
  link: {autoscaling_group_name: name}
  member: {key: tag.key}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_group_tag.html.markdown
  accepts:
    pair: [[], [{key: team}]]
    given: {name: main}
    state: [{type: aws_autoscaling_group_tag, values: {autoscaling_group_name: main, tag: [{key: team}]}}]
  refuses: {pair: [[], [{key: other}]]}

- id: aws/classic-instances
  kind: echo
  types: aws_elb
  paths: instances
  child: aws_elb_attachment
  link: {elb: id}
  member: instance
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/elb_attachment.html.markdown
  accepts:
    pair: [[], [i-01]]
    given: {id: main}
    state: [{type: aws_elb_attachment, values: {elb: main, instance: i-01}}]
  refuses: {pair: [[], [other]]}

- id: aws/classic-group-instances
  kind: echo
  types: aws_elb
  paths: instances
  child: aws_autoscaling_attachment
  link: {elb: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_attachment.html.markdown
  accepts:
    pair: [[], [i-01]]
    given: {id: main}
    state: [{type: aws_autoscaling_attachment, values: {elb: main}}]
  refuses: {state: []}

- id: aws/key-policy
  kind: echo
  types: aws_kms_key
  paths: policy
  child: aws_kms_key_policy
  link: {key_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/kms_key_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {id: main}
    state: [{type: aws_kms_key_policy, values: {key_id: main}}]
  refuses: {state: []}

- id: aws/key-policy-by-arn
  kind: echo
  types: aws_kms_key
  paths: policy
  child: aws_kms_key_policy
  link: {key_id: arn}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/kms_key_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {arn: main}
    state: [{type: aws_kms_key_policy, values: {key_id: main}}]
  refuses: {state: []}

- id: aws/secret-policy
  kind: echo
  types: aws_secretsmanager_secret
  paths: policy
  child: aws_secretsmanager_secret_policy
  link: {secret_arn: arn}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/secretsmanager_secret_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {arn: main}
    state: [{type: aws_secretsmanager_secret_policy, values: {secret_arn: main}}]
  refuses: {state: []}

- id: aws/api-policy
  kind: echo
  types: aws_api_gateway_rest_api
  paths: policy
  child: aws_api_gateway_rest_api_policy
  link: {rest_api_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_rest_api_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {id: main}
    state: [{type: aws_api_gateway_rest_api_policy, values: {rest_api_id: main}}]
  refuses: {state: []}

- id: aws/stage-web-acl
  kind: echo
  types: aws_api_gateway_stage
  paths: web_acl_arn
  child: aws_wafv2_web_acl_association
  link: {resource_arn: arn}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/wafv2_web_acl_association.html.markdown
  accepts:
    pair: ['', acl]
    given: {arn: main}
    state: [{type: aws_wafv2_web_acl_association, values: {resource_arn: main}}]
  refuses: {state: []}

- id: aws/search-policy
  kind: echo
  types: aws_opensearch_domain
  paths: access_policies
  child: aws_opensearch_domain_policy
  link: {domain_name: domain_name}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/opensearch_domain_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {domain_name: main}
    state: [{type: aws_opensearch_domain_policy, values: {domain_name: main}}]
  refuses: {state: []}

- id: aws/elasticsearch-policy
  kind: echo
  types: aws_elasticsearch_domain
  paths: access_policies
  child: aws_elasticsearch_domain_policy
  link: {domain_name: domain_name}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/elasticsearch_domain_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {domain_name: main}
    state: [{type: aws_elasticsearch_domain_policy, values: {domain_name: main}}]
  refuses: {state: []}

- id: aws/access-point-policy
  kind: echo
  types: aws_s3_access_point
  paths: [policy, has_public_access_policy]
  child: aws_s3control_access_point_policy
  link: {access_point_arn: arn}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3control_access_point_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {arn: main}
    state: [{type: aws_s3control_access_point_policy, values: {access_point_arn: main}}]
  refuses: {state: []}

- id: aws/cluster-roles
  kind: echo
  types: aws_rds_cluster
  paths: iam_roles
  child: aws_rds_cluster_role_association
  link: {db_cluster_identifier: id}
  member: role_arn
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/rds_cluster_role_association.html.markdown
  accepts:
    pair: [[], [role]]
    given: {id: main}
    state: [{type: aws_rds_cluster_role_association, values: {db_cluster_identifier: main, role_arn: role}}]
  refuses: {pair: [[], [other]]}

- id: aws/cluster-instances
  kind: echo
  types: aws_rds_cluster
  paths: cluster_members
  child: aws_rds_cluster_instance
  link: {cluster_identifier: id}
  member: identifier
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/rds_cluster_instance.html.markdown
  accepts:
    pair: [[], [orders-1]]
    given: {id: main}
    state: [{type: aws_rds_cluster_instance, values: {cluster_identifier: main, identifier: orders-1}}]
  refuses: {pair: [[], [other]]}

- id: aws/documentdb-instances
  kind: echo
  types: aws_docdb_cluster
  paths: cluster_members
  child: aws_docdb_cluster_instance
  link: {cluster_identifier: id}
  member: identifier
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/docdb_cluster_instance.html.markdown
  accepts:
    pair: [[], [orders-1]]
    given: {id: main}
    state: [{type: aws_docdb_cluster_instance, values: {cluster_identifier: main, identifier: orders-1}}]
  refuses: {pair: [[], [other]]}

- id: aws/neptune-instances
  kind: echo
  types: aws_neptune_cluster
  paths: cluster_members
  child: aws_neptune_cluster_instance
  link: {cluster_identifier: id}
  member: identifier
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/neptune_cluster_instance.html.markdown
  accepts:
    pair: [[], [graph-1]]
    given: {id: main}
    state: [{type: aws_neptune_cluster_instance, values: {cluster_identifier: main, identifier: graph-1}}]
  refuses: {pair: [[], [other]]}

- id: aws/warehouse-roles
  kind: echo
  types: aws_redshift_cluster
  paths: [iam_roles, default_iam_role_arn]
  child: aws_redshift_cluster_iam_roles
  link: {cluster_identifier: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/redshift_cluster_iam_roles.html.markdown
  accepts:
    pair: [[], [role]]
    given: {id: main}
    state: [{type: aws_redshift_cluster_iam_roles, values: {cluster_identifier: main}}]
  refuses: {state: []}

- id: aws/table-replicas
  kind: echo
  types: aws_dynamodb_table
  paths: replica
  child: aws_dynamodb_table_replica
  link: {global_table_arn: arn}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/dynamodb_table_replica.html.markdown
  accepts:
    pair: [[], [{region_name: eu-west-2}]]
    given: {arn: main}
    state: [{type: aws_dynamodb_table_replica, values: {global_table_arn: main}}]
  refuses: {state: []}

- id: aws/cache-group-users
  kind: echo
  types: aws_elasticache_user_group
  paths: user_ids
  child: aws_elasticache_user_group_association
  link: {user_group_id: user_group_id}
  member: user_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/elasticache_user_group_association.html.markdown
  accepts:
    pair: [[], [app]]
    given: {user_group_id: main}
    state: [{type: aws_elasticache_user_group_association, values: {user_group_id: main, user_id: app}}]
  refuses: {pair: [[], [other]]}

- id: aws/pool-domain
  kind: echo
  types: aws_cognito_user_pool
  paths: [domain, custom_domain]
  child: aws_cognito_user_pool_domain
  link: {user_pool_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cognito_user_pool_domain.html.markdown
  accepts:
    pair: ['', login]
    given: {id: main}
    state: [{type: aws_cognito_user_pool_domain, values: {user_pool_id: main}}]
  refuses: {state: []}

- id: aws/detector-s3-logs
  kind: echo
  types: aws_guardduty_detector
  paths: datasources.s3_logs
  child: aws_guardduty_detector_feature
  link: {detector_id: id}
  where: [{path: name, is: [S3_DATA_EVENTS]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/guardduty_detector_feature.html.markdown
  accepts:
    pair: [[{enable: true}], [{enable: false}]]
    given: {id: main}
    state: [{type: aws_guardduty_detector_feature, values: {detector_id: main, name: S3_DATA_EVENTS}}]
  refuses: {state: [{type: aws_guardduty_detector_feature, values: {detector_id: main, name: RUNTIME_MONITORING}}]}

- id: aws/detector-audit-logs
  kind: echo
  types: aws_guardduty_detector
  paths: datasources.kubernetes
  child: aws_guardduty_detector_feature
  link: {detector_id: id}
  where: [{path: name, is: [EKS_AUDIT_LOGS]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/guardduty_detector_feature.html.markdown
  accepts:
    pair: [[{audit_logs: [{enable: true}]}], [{audit_logs: [{enable: false}]}]]
    given: {id: main}
    state: [{type: aws_guardduty_detector_feature, values: {detector_id: main, name: EKS_AUDIT_LOGS}}]
  refuses: {state: [{type: aws_guardduty_detector_feature, values: {detector_id: main, name: S3_DATA_EVENTS}}]}

- id: aws/detector-malware-scans
  kind: echo
  types: aws_guardduty_detector
  paths: datasources.malware_protection
  child: aws_guardduty_detector_feature
  link: {detector_id: id}
  where: [{path: name, is: [EBS_MALWARE_PROTECTION]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/guardduty_detector_feature.html.markdown
  accepts:
    pair:
      [[{scan_ec2_instance_with_findings: [{ebs_volumes: [{enable: true}]}]}],
       [{scan_ec2_instance_with_findings: [{ebs_volumes: [{enable: false}]}]}]]
    given: {id: main}
    state: [{type: aws_guardduty_detector_feature, values: {detector_id: main, name: EBS_MALWARE_PROTECTION}}]
  refuses: {state: [{type: aws_guardduty_detector_feature, values: {detector_id: main, name: S3_DATA_EVENTS}}]}

- id: aws/cluster-capacity-providers
  kind: echo
  types: aws_ecs_cluster
  paths: [capacity_providers, default_capacity_provider_strategy]
  child: aws_ecs_cluster_capacity_providers
  link: {cluster_name: name}
  versions: '>=3.74.0 <5.0.0'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ecs_cluster_capacity_providers.html.markdown
  accepts:
    pair: [[], [FARGATE]]
    given: {name: main}
    state: [{type: aws_ecs_cluster_capacity_providers, values: {cluster_name: main}}]
  refuses: {state: []}

- id: aws/secret-rotation
  kind: echo
  types: aws_secretsmanager_secret
  paths: [rotation_enabled, rotation_lambda_arn, rotation_rules]
  child: aws_secretsmanager_secret_rotation
  link: {secret_id: id}
  versions: '>=2.67.0 <5.0.0'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/secretsmanager_secret_rotation.html.markdown
  accepts:
    pair: [false, true]
    given: {id: main}
    state: [{type: aws_secretsmanager_secret_rotation, values: {secret_id: main}}]
  refuses: {state: []}
