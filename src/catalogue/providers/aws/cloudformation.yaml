- id: aws/retained-stack
  kind: kept
  types: aws_cloudformation_stack_set_instance
  when: [{path: retain_stack, side: before, is: [true]}]
  note: The stack leaves its stack set.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cloudformation/stack_set_instance.go
  accepts: {given: {retain_stack: true}}
  refuses: {given: {retain_stack: false}}

- id: aws/stack-set-execution
  kind: default
  types: aws_cloudformation_stack_set
  paths: managed_execution
  value: [{active: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudformation/stack_set.go
  accepts: [[{active: false}], []]
  refuses: [[{active: true}], []]

- id: aws/stack-policy
  kind: spelling
  types: aws_cloudformation_stack
  paths: policy_body
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudformation/stack.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/hidden-stack-parameter
  kind: invented
  types: aws_cloudformation_stack
  paths: parameters.*
  versions: '>=4.0.0'
  pattern: ^\*{4}$
  note: CloudFormation returns `****` for a `NoEcho` parameter, so the plan cannot tell whether it changes.
  source: https://github.com/pulumi/pulumi-aws/issues/2492
  accepts: {pair: ['****', value], at: parameters.Token}
  refuses: {pair: [old, value]}

- id: aws/cloudformation-stack-client-side
  kind: client-side
  types: [aws_cloudformation_stack, aws_cloudformation_stack_set]
  paths: [on_failure, policy_body, policy_url, template_url, call_as, operation_preferences]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/cloudformation/stack.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/stack-topics-removal-unread
  kind: blind-spot
  types: aws_cloudformation_stack
  paths: notification_arns
  versions: '>=3.0.0'
  note: The provider reads this only while the service has a value for it, so it does not notice its removal.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/cloudformation/stack.go
  accepts: {pair: [[topic], [topic]]}
  refuses: {at: tags}

- id: aws/stack-policy-unread
  kind: blind-spot
  types: aws_cloudformation_stack
  paths: [policy_body, policy_url]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudformation/stack.go
  accepts: [a, b]
  refuses: {at: name}

- id: aws/stack-targets-unread
  kind: blind-spot
  types: aws_cloudformation_stack_set_instance
  paths: deployment_targets
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudformation_stack_set_instance.html.markdown
  accepts: [a, b]
  refuses: {at: name}
