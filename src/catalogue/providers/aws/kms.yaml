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

- id: aws/kms-key-client-side
  kind: client-side
  types: [aws_kms_key, aws_kms_key_policy, aws_kms_grant]
  paths:
    [deletion_window_in_days, bypass_policy_lockout_safety_check, grant_creation_tokens, grant_token,
     retire_on_delete]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/kms/key.go
  accepts: [a, null]
  refuses: {at: tags}
