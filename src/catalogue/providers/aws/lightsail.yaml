- id: aws/lightsail-key
  kind: default
  types: aws_lightsail_instance
  paths: key_pair_name
  value: LightsailDefaultKeyPair
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/lightsail/instance.go
  accepts: [LightsailDefaultKeyPair, null]
  refuses: [ops, null]
