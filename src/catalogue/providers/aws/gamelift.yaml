- id: aws/fleet-permissions
  kind: set
  types: aws_gamelift_fleet
  paths: ec2_inbound_permission
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/gamelift/fleet.go
  accepts: [[{from_port: 80}, {from_port: 443}], [{from_port: 443}, {from_port: 80}]]
  refuses: [[{from_port: 80}, {from_port: 443}], [{from_port: 80}]]
