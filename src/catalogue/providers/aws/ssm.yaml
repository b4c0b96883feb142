- id: aws/parameter-version
  kind: churn
  types: aws_ssm_parameter
  paths: version
  when: [{path: has_value_wo, isNot: [true]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ssm_parameter.html.markdown
  accepts: [1, 2]
  refuses: {given: {has_value_wo: true}}

- id: aws/ssm-document-churn
  kind: churn
  types: aws_ssm_document
  paths: status
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ssm/document.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/secure-parameter
  kind: holds-data
  types: aws_ssm_parameter
  when: [{path: type, side: before, is: [SecureString]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ssm_parameter.html.markdown
  accepts: {given: {type: SecureString}}
  refuses: {given: {type: String}}

- id: aws/ssm-document
  kind: spelling
  types: aws_ssm_document
  paths: content
  as: yaml
  when: [{path: document_format, is: [JSON, YAML]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ssm_document.html.markdown
  accepts:
    pair: ['{"schemaVersion":"2.2"}', '{ "schemaVersion": "2.2" }']
    given: {document_format: JSON}
  refuses: {given: {document_format: TEXT}}

- id: aws/intelligent-tier
  kind: discarded
  types: aws_ssm_parameter
  paths: tier
  when: [{path: tier, side: after, is: [Intelligent-Tiering]}]
  note: Parameter Store returns the tier that it chose.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ssm/parameter.go
  accepts: [Standard, Intelligent-Tiering]
  refuses: [Standard, Advanced]

- id: aws/ssm-parameter-client-side
  kind: client-side
  types: [aws_ssm_parameter, aws_ssm_document, aws_ssm_association]
  paths: [overwrite, attachments_source, wait_for_success_timeout_seconds]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ssm/parameter.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/quick-setup-unset-parameters
  kind: empty
  types: aws_ssmquicksetup_configuration_manager
  paths: configuration_definition.parameters.*
  note: Quick Setup returns the parameters that were left out as empty text.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/49739
  accepts: {at: configuration_definition.parameters.OutputS3BucketName, pair: ['', null]}
  refuses: {pair: [logs, null]}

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

- id: aws/baseline-id-or-arn
  kind: rewrite
  types: aws_ssm_default_patch_baseline
  paths: baseline_id
  pattern: '^arn:[^/]+:patchbaseline/(pb-[0-9a-f]{17})$'
  to: '$1'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ssm/default_patch_baseline.go
  accepts: [pb-0123456789abcdef0, arn:aws:ssm:eu-west-1:123456789012:patchbaseline/pb-0123456789abcdef0]
  refuses: [pb-0123456789abcdef1, arn:aws:ssm:eu-west-1:123456789012:patchbaseline/pb-0123456789abcdef0]
