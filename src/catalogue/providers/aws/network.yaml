- id: aws/route-nat-as-gateway
  kind: alias
  types: [aws_route_table, aws_default_route_table]
  paths: route.gateway_id
  storedAs: nat_gateway_id
  pattern: ^nat-
  note: EC2 accepts a NAT gateway in `gateway_id`, and returns it in `nat_gateway_id`.
  advice: Write it as `nat_gateway_id`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/19373
  accepts:
    at: route
    pair: [[{gateway_id: '', nat_gateway_id: nat-01}], [{gateway_id: nat-01, nat_gateway_id: ''}]]
  refuses:
    pair: [[{gateway_id: '', nat_gateway_id: nat-01}], [{gateway_id: nat-02, nat_gateway_id: ''}]]

- id: aws/routes
  kind: set
  types: [aws_route_table, aws_default_route_table]
  paths: [route, propagating_vgws]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_route_table.go
  accepts: [[{cidr_block: 10.1.0.0/16}, {cidr_block: 0.0.0.0/0}], [{cidr_block: 0.0.0.0/0}, {cidr_block: 10.1.0.0/16}]]
  refuses: [[{cidr_block: 10.1.0.0/16}, {cidr_block: 0.0.0.0/0}], [{cidr_block: 0.0.0.0/0}, {cidr_block: 10.2.0.0/16}]]

- id: aws/dhcp-domain
  kind: spelling
  types: aws_vpc_dhcp_options
  paths: domain_name
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_dhcp_options.html.markdown
  accepts: [Corp.Example.com, corp.example.com]
  refuses: [corp.example.com, corp.example.org]

- id: aws/dhcp-servers
  kind: ordered
  types: aws_vpc_dhcp_options
  paths: [domain_name_servers, ntp_servers, netbios_name_servers]
  note: Instances try these servers in the order given.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_dhcp_options.html.markdown
  accepts: [[10.0.0.2, 10.0.0.3], [10.0.0.3, 10.0.0.2]]
  refuses: {at: tags}
