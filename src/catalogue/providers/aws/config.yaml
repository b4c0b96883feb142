- id: aws/rule-parameters
  kind: spelling
  types: [aws_config_organization_managed_rule, aws_config_organization_custom_rule, aws_config_config_rule]
  paths: input_parameters
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/configservice/organization_managed_rule.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/config-conformance-pack-client-side
  kind: client-side
  types: [aws_config_conformance_pack, aws_config_organization_conformance_pack]
  paths: [template_body, template_s3_uri]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/configservice/conformance_pack.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/rule-scope-removal-unread
  kind: blind-spot
  types: aws_config_config_rule
  paths: scope
  versions: '>=3.0.0'
  note: The provider reads this only while the service has a value for it, so it does not notice its removal.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/configservice/config_rule.go
  accepts: {pair: [[{tag_key: team}], [{tag_key: team}]]}
  refuses: {at: tags}

- id: aws/conformance-template-unread
  kind: blind-spot
  types: [aws_config_conformance_pack, aws_config_organization_conformance_pack]
  paths: [template_body, template_s3_uri]
  versions: '>=3.28.0'
  note: AWS Config does not return the template.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/config_conformance_pack.html.markdown
  accepts: {pair: ['Resources: {}', 'Resources: {}']}
  refuses: {at: tags}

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
