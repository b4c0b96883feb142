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

- id: aws/domain-policies
  kind: spelling
  types:
    [aws_opensearch_domain, aws_opensearch_domain_policy, aws_elasticsearch_domain, aws_elasticsearch_domain_policy]
  paths: access_policies
  as: policy
  advice: If the provider is older than 3.70.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22157
  accepts: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:GetObject"],"Resource":"*"}]}']
  refuses: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:*"],"Resource":"*"}]}']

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

- id: aws/search-volume-speed
  kind: discarded
  types: [aws_opensearch_domain, aws_elasticsearch_domain]
  paths: [ebs_options.iops, ebs_options.throughput]
  when: [{path: ./volume_type, is: [gp2, standard]}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/32659
  accepts: {pair: [0, 3000], given: {ebs_options: [{volume_type: gp2}]}}
  refuses: {given: {ebs_options: [{volume_type: gp3}]}}

- id: aws/opensearch-domain-import
  kind: import-id
  types: [aws_opensearch_domain, aws_elasticsearch_domain]
  template: '{domain_name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/opensearch_domain.html.markdown
  accepts: {given: {domain_name: a}}
  refuses: {type: aws_vpc}
