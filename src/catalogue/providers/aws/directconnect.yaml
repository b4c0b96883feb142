- id: aws/connection-provider-invented
  kind: invented
  types: [aws_dx_connection, aws_dx_lag]
  paths: provider_name
  versions: '>=3.56.0 <3.61.0'
  fixedIn: 3.61.0
  when: [{path: provider_name, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/21085
  accepts: {pair: [Carrier, null], version: 3.60.0}
  refuses: {version: 3.61.0}
