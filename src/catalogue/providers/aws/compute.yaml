- id: aws/instance-groups-by-id
  kind: alias
  types: [aws_instance, aws_spot_instance_request]
  paths: security_groups
  storedAs: vpc_security_group_ids
  pattern: ^sg-
  note: Group ids written in `security_groups` are read back into `vpc_security_group_ids`.
  advice: Write them as `vpc_security_group_ids`, which also changes in place.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/9295
  accepts: {pair: [[], [sg-01]], given: {vpc_security_group_ids: [sg-01]}}
  refuses: {pair: [[], [sg-01, sg-02]]}

- id: aws/t3-credits
  kind: default
  types: aws_instance
  paths: credit_specification
  value: [{cpu_credits: unlimited}]
  when: [{path: instance_type, matches: ^t(3|3a|4g)\.}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/instance.html.markdown
  accepts: {pair: [[{cpu_credits: unlimited}], []], given: {instance_type: t3.micro}}
  refuses: {given: {instance_type: t2.micro}}

- id: aws/t2-credits
  kind: default
  types: aws_instance
  paths: credit_specification
  value: [{cpu_credits: standard}]
  when: [{path: instance_type, matches: ^t2\.}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/instance.html.markdown
  accepts: {pair: [[{cpu_credits: standard}], []], given: {instance_type: t2.micro}}
  refuses: {given: {instance_type: t3.micro}}

- id: aws/instance-flags-off
  kind: default
  types: aws_instance
  paths:
    [hibernation, monitoring, disable_api_termination, disable_api_stop, get_password_data,
     user_data_replace_on_change]
  value: false
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/instance.html.markdown
  accepts: [false, null]
  refuses: [true, null]
