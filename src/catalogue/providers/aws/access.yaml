- id: aws/network-guards
  kind: guard
  types:
    [aws_security_group, aws_default_security_group, aws_network_acl, aws_default_network_acl, aws_route_table,
     aws_default_route_table, aws_ec2_managed_prefix_list, aws_wafv2_ip_set, aws_wafv2_web_acl]
  paths: [ingress, egress, route, entry, addresses, rule, default_action]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/security_group.html.markdown
  accepts: {at: route, pair: [a, b]}
  refuses: {at: tags}

- id: aws/rule-guards
  kind: guard
  types: [aws_vpc_security_group_ingress_rule, aws_vpc_security_group_egress_rule]
  paths: [cidr_ipv4, cidr_ipv6, from_port, to_port, ip_protocol, referenced_security_group_id]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_security_group_ingress_rule.html.markdown
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/exposure-guards
  kind: guard
  types:
    [aws_instance, aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_redshift_cluster, aws_lb,
     aws_alb, aws_elb, aws_network_interface, aws_elasticache_replication_group, aws_eks_cluster, aws_subnet,
     aws_ecs_service, aws_cloudfront_distribution]
  paths:
    [vpc_security_group_ids, security_groups, security_group_ids, publicly_accessible, iam_instance_profile,
     metadata_options, vpc_config, map_public_ip_on_launch, network_configuration, web_acl_id]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/instance.html.markdown
  accepts: {at: security_groups, pair: [a, b]}
  refuses: {at: tags}

- id: aws/identity-guards
  kind: guard
  types:
    [aws_iam_role, aws_iam_user, aws_iam_policy, aws_iam_role_policy, aws_iam_user_policy, aws_iam_group_policy,
     aws_iam_group_membership, aws_iam_openid_connect_provider]
  paths:
    [assume_role_policy, managed_policy_arns, inline_policy, permissions_boundary, policy, users, client_id_list]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_role.html.markdown
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/resource-policy-guards
  kind: guard
  types:
    [aws_s3_bucket, aws_s3_bucket_policy, aws_s3_bucket_acl, aws_kms_key, aws_sqs_queue, aws_sns_topic,
     aws_secretsmanager_secret, aws_ecr_repository_policy, aws_vpc_endpoint, aws_api_gateway_rest_api,
     aws_opensearch_domain, aws_elasticsearch_domain]
  paths: [policy, grant, access_control_policy, access_policies]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket.html.markdown
  accepts: {at: grant, pair: [a, b]}
  refuses: {at: tags}

- id: aws/public-access-guards
  kind: guard
  types:
    [aws_s3_bucket_public_access_block, aws_s3_account_public_access_block, aws_lambda_function_url,
     aws_api_gateway_method, aws_apigatewayv2_route]
  paths:
    [block_public_acls, block_public_policy, ignore_public_acls, restrict_public_buckets, authorization_type,
     authorization]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket_public_access_block.html.markdown
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/identity-provider-secrets
  kind: secret
  types: aws_cognito_identity_provider
  paths: [provider_details.client_secret, provider_details.private_key]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cognito_identity_provider.html.markdown
  accepts: [k3vq8zt1wm, p7hd2xn5rb]
  refuses: {at: name}

- id: aws/pipeline-token
  kind: secret
  types: aws_codepipeline
  paths: stage.action.configuration.OAuthToken
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v3.0.0/aws/resource_aws_codepipeline.go
  accepts: [k3vq8zt1wm, p7hd2xn5rb]
  refuses: {at: name}

- id: aws/origin-header-values
  kind: secret
  types: aws_cloudfront_distribution
  paths: origin.custom_header.value
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudfront_distribution.html.markdown
  accepts: [k3vq8zt1wm, p7hd2xn5rb]
  refuses: {at: name}

- id: aws/generated-secrets
  kind: secret
  types: [aws_iam_access_key, aws_iam_user_login_profile, aws_kms_grant, aws_ssm_activation, aws_vpn_connection]
  paths:
    [secret, ses_smtp_password_v4, password, grant_token, activation_code, customer_gateway_configuration,
     tunnel1_preshared_key, tunnel2_preshared_key]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_access_key.html.markdown
  accepts: [k3vq8zt1wm, p7hd2xn5rb]
  refuses: {at: name}

- id: aws/delivery-tokens
  kind: secret
  types: aws_kinesis_firehose_delivery_stream
  paths: [splunk_configuration.hec_token, http_endpoint_configuration.access_key]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/kinesis_firehose_delivery_stream.html.markdown
  accepts: [k3vq8zt1wm, p7hd2xn5rb]
  refuses: {at: name}
