- id: aws/deployment-style
  kind: default
  types: aws_codedeploy_deployment_group
  paths: deployment_style
  value: [{deployment_option: WITHOUT_TRAFFIC_CONTROL, deployment_type: IN_PLACE}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{deployment_option: WITHOUT_TRAFFIC_CONTROL, deployment_type: IN_PLACE}], []]
  refuses: [[{deployment_option: WITHOUT_TRAFFIC_CONTROL, deployment_type: BLUE_GREEN}], []]

- id: aws/codedeploy-deployment-group-import
  kind: import-id
  types: aws_codedeploy_deployment_group
  template: '{app_name}:{deployment_group_name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codedeploy_deployment_group.html.markdown
  accepts: {given: {app_name: a, deployment_group_name: b}}
  refuses: {type: aws_vpc}
