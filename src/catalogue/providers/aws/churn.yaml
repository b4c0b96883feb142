- id: aws/policy-attachment-count
  kind: churn
  types: aws_iam_policy
  paths: attachment_count
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_policy.html.markdown
  accepts: [0, 1]
  refuses: {at: description}

- id: aws/parameter-version
  kind: churn
  types: aws_ssm_parameter
  paths: version
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ssm_parameter.html.markdown
  accepts: [1, 2]
  refuses: {at: tier}

- id: aws/function-revision
  kind: churn
  types: aws_lambda_function
  paths: [last_modified, version, qualified_arn, qualified_invoke_arn, source_code_size]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lambda_function.html.markdown
  accepts: [2024-01-01, 2024-02-01]
  refuses: {at: code_sha256}
