- id: aws/vpc-dhcp-options
  kind: echo
  types: [aws_vpc, aws_default_vpc]
  paths: dhcp_options_id
  child: aws_vpc_dhcp_options_association
  link: {vpc_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_dhcp_options_association.html.markdown
  accepts:
    pair: [default, dopt-01]
    given: {id: main}
    state: [{type: aws_vpc_dhcp_options_association, values: {vpc_id: main}}]
  refuses: {state: []}

- id: aws/table-routes
  kind: echo
  types: [aws_route_table, aws_default_route_table]
  paths: route
  child: aws_route
  link: {route_table_id: id}
  member:
    cidr_block: destination_cidr_block
    ipv6_cidr_block: destination_ipv6_cidr_block
    destination_prefix_list_id: destination_prefix_list_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/route.html.markdown
  accepts:
    pair: [[], [{cidr_block: 10.1.0.0/16}]]
    given: {id: main}
    state: [{type: aws_route, values: {route_table_id: main, destination_cidr_block: 10.1.0.0/16}}]
  refuses: {pair: [[], [{cidr_block: other}]]}

- id: aws/table-propagation
  kind: echo
  types: [aws_route_table, aws_default_route_table]
  paths: propagating_vgws
  child: aws_vpn_gateway_route_propagation
  link: {route_table_id: id}
  member: vpn_gateway_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_gateway_route_propagation.html.markdown
  accepts:
    pair: [[], [vgw-01]]
    given: {id: main}
    state: [{type: aws_vpn_gateway_route_propagation, values: {route_table_id: main, vpn_gateway_id: vgw-01}}]
  refuses: {pair: [[], [other]]}

- id: aws/acl-ingress-rules
  kind: echo
  types: [aws_network_acl, aws_default_network_acl]
  paths: ingress
  child: aws_network_acl_rule
  link: {network_acl_id: id}
  member: {rule_no: rule_number}
  where: [{path: egress, is: [false, null]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/network_acl_rule.html.markdown
  accepts:
    pair: [[], [{rule_no: 100}]]
    given: {id: main}
    state: [{type: aws_network_acl_rule, values: {network_acl_id: main, rule_number: 100, egress: false}}]
  refuses: {pair: [[], [{rule_no: 999}]]}

- id: aws/acl-egress-rules
  kind: echo
  types: [aws_network_acl, aws_default_network_acl]
  paths: egress
  child: aws_network_acl_rule
  link: {network_acl_id: id}
  member: {rule_no: rule_number}
  where: [{path: egress, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/network_acl_rule.html.markdown
  accepts:
    pair: [[], [{rule_no: 100}]]
    given: {id: main}
    state: [{type: aws_network_acl_rule, values: {network_acl_id: main, rule_number: 100, egress: true}}]
  refuses: {pair: [[], [{rule_no: 999}]]}

- id: aws/acl-subnets
  kind: echo
  types: [aws_network_acl, aws_default_network_acl]
  paths: subnet_ids
  child: aws_network_acl_association
  link: {network_acl_id: id}
  member: subnet_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/network_acl_association.html.markdown
  accepts:
    pair: [[], [subnet-01]]
    given: {id: main}
    state: [{type: aws_network_acl_association, values: {network_acl_id: main, subnet_id: subnet-01}}]
  refuses: {pair: [[], [other]]}

- id: aws/default-acl-subnets
  kind: echo
  types: aws_default_network_acl
  paths: subnet_ids
  child: aws_subnet
  link: {vpc_id: vpc_id}
  member: id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/default_network_acl.html.markdown
  accepts:
    pair: [[], [subnet-01]]
    given: {vpc_id: main}
    state: [{type: aws_subnet, values: {vpc_id: main, id: subnet-01}}]
  refuses: {pair: [[], [other]]}

- id: aws/address-load-balancer
  kind: echo
  types: aws_eip
  paths: network_interface
  child: aws_lb
  link: {subnet_mapping.allocation_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb.html.markdown
  accepts:
    pair: ['', eni-01]
    given: {id: main}
    state: [{type: aws_lb, values: {subnet_mapping: [{allocation_id: main}]}}]
  refuses: {state: []}

- id: aws/vpc-main-table
  kind: echo
  types: [aws_vpc, aws_default_vpc]
  paths: [main_route_table_id, default_route_table_id]
  child: aws_main_route_table_association
  link: {vpc_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/main_route_table_association.html.markdown
  accepts:
    pair: [rtb-01, rtb-02]
    given: {id: main}
    state: [{type: aws_main_route_table_association, values: {vpc_id: main}}]
  refuses: {state: []}

- id: aws/vpc-ipv6-range
  kind: echo
  types: aws_vpc
  paths:
    [ipv6_cidr_block, ipv6_association_id, ipv6_cidr_block_network_border_group, ipv6_ipam_pool_id,
     assign_generated_ipv6_cidr_block]
  child: aws_vpc_ipv6_cidr_block_association
  link: {vpc_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_ipv6_cidr_block_association.html.markdown
  accepts:
    pair: ['', 2001:db8::/56]
    given: {id: main}
    state: [{type: aws_vpc_ipv6_cidr_block_association, values: {vpc_id: main}}]
  refuses: {state: []}

- id: aws/gateway-vpc
  kind: echo
  types: aws_internet_gateway
  paths: vpc_id
  child: aws_internet_gateway_attachment
  link: {internet_gateway_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/internet_gateway_attachment.html.markdown
  accepts:
    pair: ['', vpc-01]
    given: {id: main}
    state: [{type: aws_internet_gateway_attachment, values: {internet_gateway_id: main}}]
  refuses: {state: []}

- id: aws/vpn-gateway-vpc
  kind: echo
  types: aws_vpn_gateway
  paths: vpc_id
  child: aws_vpn_gateway_attachment
  link: {vpn_gateway_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_gateway_attachment.html.markdown
  accepts:
    pair: ['', vpc-01]
    given: {id: main}
    state: [{type: aws_vpn_gateway_attachment, values: {vpn_gateway_id: main}}]
  refuses: {state: []}

- id: aws/vpn-routes
  kind: echo
  types: aws_vpn_connection
  paths: routes
  child: aws_vpn_connection_route
  link: {vpn_connection_id: id}
  member: {destination_cidr_block: destination_cidr_block}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_connection_route.html.markdown
  accepts:
    pair: [[], [{destination_cidr_block: 10.1.0.0/16}]]
    given: {id: main}
    state: [{type: aws_vpn_connection_route, values: {vpn_connection_id: main, destination_cidr_block: 10.1.0.0/16}}]
  refuses: {pair: [[], [{destination_cidr_block: other}]]}

- id: aws/address-association
  kind: echo
  types: aws_eip
  paths: [instance, network_interface]
  child: aws_eip_association
  link: {allocation_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/eip_association.html.markdown
  accepts:
    pair: ['', i-01]
    given: {id: main}
    state: [{type: aws_eip_association, values: {allocation_id: main}}]
  refuses: {state: []}

- id: aws/address-nat-gateway
  kind: echo
  types: aws_eip
  paths: network_interface
  child: aws_nat_gateway
  link: {allocation_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/nat_gateway.html.markdown
  accepts:
    pair: ['', eni-01]
    given: {id: main}
    state: [{type: aws_nat_gateway, values: {allocation_id: main}}]
  refuses: {state: []}

- id: aws/endpoint-tables
  kind: echo
  types: aws_vpc_endpoint
  paths: route_table_ids
  child: aws_vpc_endpoint_route_table_association
  link: {vpc_endpoint_id: id}
  member: route_table_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_endpoint_route_table_association.html.markdown
  accepts:
    pair: [[], [rtb-01]]
    given: {id: main}
    state: [{type: aws_vpc_endpoint_route_table_association, values: {vpc_endpoint_id: main, route_table_id: rtb-01}}]
  refuses: {pair: [[], [other]]}

- id: aws/endpoint-subnets
  kind: echo
  types: aws_vpc_endpoint
  paths: subnet_ids
  child: aws_vpc_endpoint_subnet_association
  link: {vpc_endpoint_id: id}
  member: subnet_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_endpoint_subnet_association.html.markdown
  accepts:
    pair: [[], [subnet-01]]
    given: {id: main}
    state: [{type: aws_vpc_endpoint_subnet_association, values: {vpc_endpoint_id: main, subnet_id: subnet-01}}]
  refuses: {pair: [[], [other]]}

- id: aws/endpoint-groups
  kind: echo
  types: aws_vpc_endpoint
  paths: security_group_ids
  child: aws_vpc_endpoint_security_group_association
  link: {vpc_endpoint_id: id}
  member: security_group_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_endpoint_security_group_association.html.markdown
  accepts:
    pair: [[], [sg-01]]
    given: {id: main}
    state: [{type: aws_vpc_endpoint_security_group_association, values: {vpc_endpoint_id: main, security_group_id: sg-01}}]
  refuses: {pair: [[], [other]]}

- id: aws/endpoint-policy
  kind: echo
  types: aws_vpc_endpoint
  paths: policy
  child: aws_vpc_endpoint_policy
  link: {vpc_endpoint_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_endpoint_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {id: main}
    state: [{type: aws_vpc_endpoint_policy, values: {vpc_endpoint_id: main}}]
  refuses: {state: []}

- id: aws/service-principals
  kind: echo
  types: aws_vpc_endpoint_service
  paths: allowed_principals
  child: aws_vpc_endpoint_service_allowed_principal
  link: {vpc_endpoint_service_id: id}
  member: principal_arn
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_endpoint_service_allowed_principal.html.markdown
  accepts:
    pair: [[], [arn:aws:iam::210987654321:root]]
    given: {id: main}
    state: [{type: aws_vpc_endpoint_service_allowed_principal, values: {vpc_endpoint_service_id: main, principal_arn: arn:aws:iam::210987654321:root}}]
  refuses: {pair: [[], [other]]}

- id: aws/peering-options
  kind: echo
  types: [aws_vpc_peering_connection, aws_vpc_peering_connection_accepter]
  paths: [accepter, requester]
  child: aws_vpc_peering_connection_options
  link: {vpc_peering_connection_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_peering_connection_options.html.markdown
  accepts:
    pair: [[], [{allow_remote_vpc_dns_resolution: true}]]
    given: {id: main}
    state: [{type: aws_vpc_peering_connection_options, values: {vpc_peering_connection_id: main}}]
  refuses: {state: []}

- id: aws/peering-accepted
  kind: echo
  types: aws_vpc_peering_connection
  paths: [accepter, requester]
  child: aws_vpc_peering_connection_accepter
  link: {vpc_peering_connection_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_peering_connection_accepter.html.markdown
  accepts:
    pair: [[], [{allow_remote_vpc_dns_resolution: true}]]
    given: {id: main}
    state: [{type: aws_vpc_peering_connection_accepter, values: {vpc_peering_connection_id: main}}]
  refuses: {state: []}

- id: aws/prefix-list-entry
  kind: echo
  types: aws_ec2_managed_prefix_list
  paths: entry
  child: aws_ec2_managed_prefix_list_entry
  link: {prefix_list_id: id}
  member: {cidr: cidr}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ec2_managed_prefix_list_entry.html.markdown
  accepts:
    pair: [[], [{cidr: 10.1.0.0/16}]]
    given: {id: main}
    state: [{type: aws_ec2_managed_prefix_list_entry, values: {prefix_list_id: main, cidr: 10.1.0.0/16}}]
  refuses: {pair: [[], [{cidr: other}]]}

- id: aws/interface-groups
  kind: echo
  types: aws_network_interface
  paths: security_groups
  child: aws_network_interface_sg_attachment
  link: {network_interface_id: id}
  member: security_group_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/network_interface_sg_attachment.html.markdown
  accepts:
    pair: [[], [sg-01]]
    given: {id: main}
    state: [{type: aws_network_interface_sg_attachment, values: {network_interface_id: main, security_group_id: sg-01}}]
  refuses: {pair: [[], [other]]}

- id: aws/interface-attachment
  kind: echo
  types: aws_network_interface
  paths: attachment
  child: aws_network_interface_attachment
  link: {network_interface_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/network_interface_attachment.html.markdown
  accepts:
    pair: [[], [{instance: i-01}]]
    given: {id: main}
    state: [{type: aws_network_interface_attachment, values: {network_interface_id: main}}]
  refuses: {state: []}

- id: aws/interface-instance
  kind: echo
  types: aws_network_interface
  paths: attachment
  child: aws_instance
  link: {primary_network_interface_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/instance.html.markdown
  accepts:
    pair: [[], [{instance: i-01}]]
    given: {id: main}
    state: [{type: aws_instance, values: {primary_network_interface_id: main}}]
  refuses: {state: []}

- id: aws/zone-associations
  kind: echo
  types: aws_route53_zone
  paths: vpc
  child: aws_route53_zone_association
  link: {zone_id: id}
  member: {vpc_id: vpc_id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/route53_zone_association.html.markdown
  accepts:
    pair: [[], [{vpc_id: vpc-01}]]
    given: {id: main}
    state: [{type: aws_route53_zone_association, values: {zone_id: main, vpc_id: vpc-01}}]
  refuses: {pair: [[], [{vpc_id: other}]]}
