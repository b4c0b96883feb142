- id: aws/provisioning-template
  kind: spelling
  types: [aws_iot_provisioning_template, aws_iot_ca_certificate]
  paths: [template_body, registration_config.template_body]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iot_provisioning_template.html.markdown
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']
