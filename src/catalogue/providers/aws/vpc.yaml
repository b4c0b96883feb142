- id: aws/rule-guards
  kind: guard
  types: [aws_vpc_security_group_ingress_rule, aws_vpc_security_group_egress_rule]
  paths: [cidr_ipv4, cidr_ipv6, from_port, to_port, ip_protocol, referenced_security_group_id]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_security_group_ingress_rule.html.markdown
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/ec2-managed-prefix-list-churn
  kind: churn
  types: aws_ec2_managed_prefix_list
  paths: version
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_managed_prefix_list.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/nat-gateway-churn
  kind: churn
  types: aws_nat_gateway
  paths: [auto_scaling_ips, regional_nat_gateway_address]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/vpc_nat_gateway.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/vpc-endpoint-churn
  kind: churn
  types: aws_vpc_endpoint
  paths: [state, cidr_blocks, dns_entry, network_interface_ids]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_endpoint.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/vpc-peering-connection-churn
  kind: churn
  types: [aws_vpc_peering_connection, aws_vpc_peering_connection_accepter]
  paths: accept_status
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_peering_connection.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/vpn-connection-churn
  kind: churn
  types: aws_vpn_connection
  paths: [vgw_telemetry, routes.state]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpnsite_connection.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/ec2-transit-gateway-peering-attachment-churn
  kind: churn
  types: aws_ec2_transit_gateway_peering_attachment
  paths: state
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/transitgateway_peering_attachment.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/peering-no-options
  kind: default
  types: aws_ec2_transit_gateway_peering_attachment
  paths: options
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/50405
  accepts: [[{}], []]
  refuses: [[{dynamic_routing: enable}], []]

- id: aws/pool-address-source
  kind: default
  types: aws_vpc_ipam_pool
  paths: public_ip_source
  value: byoip
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ipam_pool.go
  accepts: [byoip, null]
  refuses: [amazon, null]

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

- id: aws/endpoint-private-dns
  kind: echo
  types: aws_vpc_endpoint
  paths: private_dns_enabled
  child: aws_vpc_endpoint_private_dns
  link: {vpc_endpoint_id: id}
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/method.vpcEndpointPrivateDNSResource.Schema.goindex
  accepts:
    pair: [false, true]
    given: {id: main}
    state: [{type: aws_vpc_endpoint_private_dns, values: {vpc_endpoint_id: main}}]
  refuses: {state: []}

- id: aws/nat-addresses
  kind: echo
  types: aws_nat_gateway
  paths: secondary_allocation_ids
  child: aws_nat_gateway_eip_association
  link: {nat_gateway_id: id}
  member: allocation_id
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/method.natGatewayEIPAssociationResource.Schema.goindex
  accepts:
    pair: [[], [eipalloc-01]]
    given: {id: main}
    state: [{type: aws_nat_gateway_eip_association, values: {nat_gateway_id: main, allocation_id: eipalloc-01}}]
  refuses: {pair: [[], [eipalloc-02]]}

- id: aws/gateway-default-association
  kind: echo
  types: aws_ec2_transit_gateway
  paths: association_default_route_table_id
  child: aws_ec2_transit_gateway_default_route_table_association
  link: {transit_gateway_id: id}
  member: transit_gateway_route_table_id
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/method.transitGatewayDefaultRouteTableAssociationResource.Schema.goindex
  accepts:
    pair: [tgw-rtb-01, tgw-rtb-02]
    given: {id: main}
    state: [{type: aws_ec2_transit_gateway_default_route_table_association, values: {transit_gateway_id: main, transit_gateway_route_table_id: tgw-rtb-02}}]
  refuses: {pair: [tgw-rtb-01, tgw-rtb-03]}

- id: aws/gateway-default-propagation
  kind: echo
  types: aws_ec2_transit_gateway
  paths: propagation_default_route_table_id
  child: aws_ec2_transit_gateway_default_route_table_propagation
  link: {transit_gateway_id: id}
  member: transit_gateway_route_table_id
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/method.transitGatewayDefaultRouteTablePropagationResource.Schema.goindex
  accepts:
    pair: [tgw-rtb-01, tgw-rtb-02]
    given: {id: main}
    state: [{type: aws_ec2_transit_gateway_default_route_table_propagation, values: {transit_gateway_id: main, transit_gateway_route_table_id: tgw-rtb-02}}]
  refuses: {pair: [tgw-rtb-01, tgw-rtb-03]}

- id: aws/attachment-crash
  kind: crash
  types: aws_network_interface
  versions: <3.15.0
  fixedIn: 3.15.0
  error: flattenAttachment
  note: This provider crashes on an attachment with no device index or id.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/15567
  accepts:
    {
      version: 3.14.0,
      error: 'panic: runtime error: invalid memory address

        aws.flattenAttachment'
    }
  refuses: {error: 'panic: runtime error: index out of range in elsewhere'}

- id: aws/pool-netmask-derived
  kind: added
  types: aws_vpc
  paths: ipv6_netmask_length
  when: [{path: ipv6_ipam_pool_id, empty: false}]
  note: The provider works the length out from the range that the pool gave.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/45844
  accepts: {pair: [56, null], given: {ipv6_ipam_pool_id: ipam-pool-0a}}
  refuses: {pair: [56, 60]}

- id: aws/network-acl-rule-import
  kind: import-id
  types: aws_network_acl_rule
  template: '{network_acl_id}:{rule_number}:{protocol}:{egress}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/network_acl_rule.html.markdown
  accepts: {given: {network_acl_id: a, rule_number: b, protocol: c, egress: d}}
  refuses: {type: aws_vpc}

- id: aws/route-import
  kind: import-id
  types: aws_route
  template: '{route_table_id}_{destination_cidr_block}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/route.html.markdown
  accepts: {given: {route_table_id: a, destination_cidr_block: b}}
  refuses: {type: aws_vpc}

- id: aws/route-table-association-import
  kind: import-id
  types: aws_route_table_association
  template: '{subnet_id}/{route_table_id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/route_table_association.html.markdown
  accepts: {given: {subnet_id: a, route_table_id: b}}
  refuses: {type: aws_vpc}

- id: aws/network-interface-client-side
  kind: client-side
  types: aws_network_interface
  paths: [ipv6_address_list_enabled, private_ip_list_enabled]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/vpc_network_interface.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/security-group-client-side
  kind: client-side
  types: [aws_security_group, aws_default_security_group]
  paths: revoke_rules_on_delete
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/vpc_security_group.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/vpc-client-side
  kind: client-side
  types: [aws_vpc, aws_subnet]
  paths: [ipv4_ipam_pool_id, ipv4_netmask_length, ipv6_netmask_length]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/vpc_.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/vpc-endpoint-client-side
  kind: client-side
  types: [aws_vpc_endpoint, aws_vpc_peering_connection]
  paths: auto_accept
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/vpc_endpoint.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/endpoint-address-type
  kind: spelling
  types: aws_vpc_endpoint
  paths: ip_address_type
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/pull/45947
  accepts: [IPV4, ipv4]
  refuses: [IPV4, ipv6]

- id: aws/lookup-vpc
  kind: lookup
  types: [aws_vpc, aws_subnet, aws_security_group]
  by: [id]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/vpc.html.markdown
  accepts: {configured: [id]}
  refuses: {type: aws_ami}

- id: aws/route-nat-as-gateway
  kind: alias
  types: [aws_route_table, aws_default_route_table]
  paths: route.gateway_id
  storedAs: nat_gateway_id
  pattern: ^nat-
  note: EC2 accepts a NAT gateway in `gateway_id`, and returns it in `nat_gateway_id`.
  advice: Write it as `nat_gateway_id`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/19373
  accepts: [nat-01, nat-01]
  refuses: [nat-01, nat-02]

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

- id: aws/acl-rules
  kind: set
  types: [aws_network_acl, aws_default_network_acl]
  paths: [ingress, egress]
  note: Rules are tried by `rule_no`, wherever they stand.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_network_acl.go
  accepts: [[{rule_no: 100}, {rule_no: 200}], [{rule_no: 200}, {rule_no: 100}]]
  refuses: [[{rule_no: 100}, {rule_no: 200}], [{rule_no: 200}, {rule_no: 300}]]

- id: aws/acl-action
  kind: spelling
  types: [aws_network_acl_rule, aws_network_acl, aws_default_network_acl]
  paths: [rule_action, ingress.action, egress.action]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_network_acl_rule.go
  accepts: [allow, ALLOW]
  refuses: [allow, deny]

- id: aws/route-nat-as-gateway-alone
  kind: alias
  types: aws_route
  paths: gateway_id
  storedAs: nat_gateway_id
  pattern: ^nat-
  note: EC2 accepts a NAT gateway in `gateway_id`, and returns it in `nat_gateway_id`.
  advice: Write it as `nat_gateway_id`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/route.html.markdown
  accepts: {pair: ['', nat-01], given: {nat_gateway_id: nat-01}}
  refuses: {pair: ['', nat-02]}

- id: aws/prefix-list-entries
  kind: set
  types: aws_ec2_managed_prefix_list
  paths: entry
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_managed_prefix_list.go
  accepts: [[{cidr: 10.1.0.0/16}, {cidr: 10.2.0.0/16}], [{cidr: 10.2.0.0/16}, {cidr: 10.1.0.0/16}]]
  refuses: [[{cidr: 10.1.0.0/16}, {cidr: 10.2.0.0/16}], [{cidr: 10.2.0.0/16}, {cidr: 10.3.0.0/16}]]

- id: aws/tunnel-dpd-timeout-action
  kind: default
  types: aws_vpn_connection
  paths: [tunnel1_dpd_timeout_action, tunnel2_dpd_timeout_action]
  value: clear
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_connection.html.markdown
  accepts: [clear, null]
  refuses: [other, null]

- id: aws/tunnel-phase1-lifetime-seconds
  kind: default
  types: aws_vpn_connection
  paths: [tunnel1_phase1_lifetime_seconds, tunnel2_phase1_lifetime_seconds]
  value: 28800
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_connection.html.markdown
  accepts: [28800, null]
  refuses: [28801, null]

- id: aws/tunnel-phase2-lifetime-seconds
  kind: default
  types: aws_vpn_connection
  paths: [tunnel1_phase2_lifetime_seconds, tunnel2_phase2_lifetime_seconds]
  value: 3600
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_connection.html.markdown
  accepts: [3600, null]
  refuses: [3601, null]

- id: aws/tunnel-rekey-fuzz-percentage
  kind: default
  types: aws_vpn_connection
  paths: [tunnel1_rekey_fuzz_percentage, tunnel2_rekey_fuzz_percentage]
  value: 100
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_connection.html.markdown
  accepts: [100, null]
  refuses: [101, null]

- id: aws/tunnel-replay-window-size
  kind: default
  types: aws_vpn_connection
  paths: [tunnel1_replay_window_size, tunnel2_replay_window_size]
  value: 1024
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_connection.html.markdown
  accepts: [1024, null]
  refuses: [1025, null]

- id: aws/tunnel-startup-action
  kind: default
  types: aws_vpn_connection
  paths: [tunnel1_startup_action, tunnel2_startup_action]
  value: add
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_connection.html.markdown
  accepts: [add, null]
  refuses: [other, null]

- id: aws/flow-log-options
  kind: default
  types: aws_flow_log
  paths: destination_options
  value: [{file_format: plain-text, hive_compatible_partitions: false, per_hour_partition: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/flow_log.html.markdown
  accepts: [[{file_format: plain-text, hive_compatible_partitions: false, per_hour_partition: false}], []]
  refuses: [[{file_format: parquet, hive_compatible_partitions: false, per_hour_partition: false}], []]

- id: aws/group-rules
  kind: set
  types: [aws_security_group, aws_default_security_group]
  paths: [ingress, egress]
  spread: [cidr_blocks, ipv6_cidr_blocks, prefix_list_ids, security_groups, self]
  note: EC2 keeps one rule for each source, however the blocks group them.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_security_group.go
  accepts: [[{from_port: 443, to_port: 443, protocol: tcp, cidr_blocks: [192.0.2.0/24, 198.51.100.0/24]}], [{from_port: 443, to_port: 443, protocol: tcp, cidr_blocks: [198.51.100.0/24]}, {from_port: 443, to_port: 443, protocol: tcp, cidr_blocks: [192.0.2.0/24]}]]
  refuses: [[{from_port: 443, to_port: 443, protocol: tcp, cidr_blocks: [192.0.2.0/24, 198.51.100.0/24]}], [{from_port: 443, to_port: 443, protocol: tcp, cidr_blocks: [198.51.100.0/24]}, {from_port: 443, to_port: 444, protocol: tcp, cidr_blocks: [192.0.2.0/24]}]]

- id: aws/group-rule-sources
  kind: set
  types: [aws_security_group_rule, aws_security_group, aws_default_security_group]
  paths:
    [cidr_blocks, ipv6_cidr_blocks, prefix_list_ids, ingress.cidr_blocks, ingress.ipv6_cidr_blocks,
     ingress.prefix_list_ids, ingress.security_groups, egress.cidr_blocks, egress.ipv6_cidr_blocks,
     egress.prefix_list_ids, egress.security_groups]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_security_group_rule.go
  accepts: {at: prefix_list_ids, pair: [[192.0.2.0/24, 203.0.113.0/24], [203.0.113.0/24, 192.0.2.0/24]]}
  refuses: [[192.0.2.0/24, 203.0.113.0/24], [203.0.113.0/24, 0.0.0.0/0]]

- id: aws/group-rule-protocol
  kind: spelling
  types:
    [aws_security_group_rule, aws_vpc_security_group_ingress_rule, aws_vpc_security_group_egress_rule,
     aws_network_acl_rule, aws_network_acl, aws_default_network_acl, aws_security_group, aws_default_security_group]
  paths: [protocol, ip_protocol, ingress.protocol, egress.protocol]
  as: protocol
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_security_group_rule.go
  accepts: ['6', tcp]
  refuses: ['6', udp]

- id: aws/group-rule-self
  kind: default
  types: [aws_security_group_rule, aws_security_group, aws_default_security_group]
  paths: [self, ingress.self, egress.self]
  value: false
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_security_group_rule.go
  accepts: [false, null]
  refuses: [true, null]

- id: aws/all-protocols-ports
  kind: discarded
  types: aws_security_group_rule
  paths: [from_port, to_port]
  when: [{path: protocol, is: ['-1', all]}]
  note: A rule for all protocols covers every port, whatever range it gives.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_security_group_rule.go
  accepts: {pair: [0, 65535], given: {protocol: '-1'}}
  refuses: {given: {protocol: tcp}}

- id: aws/group-echoes-ingress-rules
  kind: echo
  types: [aws_security_group, aws_default_security_group]
  paths: ingress
  child: aws_security_group_rule
  link: {security_group_id: id}
  where: [{path: type, is: [ingress]}]
  member:
    from_port: from_port
    to_port: to_port
    protocol: protocol
    cidr_blocks: cidr_blocks
    ipv6_cidr_blocks: ipv6_cidr_blocks
    prefix_list_ids: prefix_list_ids
    security_groups: source_security_group_id
    self: self
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/security_group.html.markdown
  accepts:
    pair: [[], [{from_port: 443, to_port: 443, protocol: tcp, cidr_blocks: [192.0.2.0/24]}]]
    given: {id: sg-01}
    state: [{type: aws_security_group_rule, values: {security_group_id: sg-01, from_port: 443, to_port: 443, type: ingress, protocol: tcp, cidr_blocks: [192.0.2.0/24]}}]
  refuses: {pair: [[], [{from_port: 443, to_port: 443, protocol: tcp, cidr_blocks: [0.0.0.0/0]}]]}

- id: aws/group-echoes-vpc-ingress-rules
  kind: echo
  types: [aws_security_group, aws_default_security_group]
  paths: ingress
  child: aws_vpc_security_group_ingress_rule
  link: {security_group_id: id}
  member:
    from_port: from_port
    to_port: to_port
    protocol: ip_protocol
    cidr_blocks: cidr_ipv4
    ipv6_cidr_blocks: cidr_ipv6
    prefix_list_ids: prefix_list_id
    security_groups: referenced_security_group_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/security_group.html.markdown
  accepts:
    pair: [[], [{from_port: 443, to_port: 443, protocol: tcp, cidr_blocks: [192.0.2.0/24]}]]
    given: {id: sg-01}
    state: [{type: aws_vpc_security_group_ingress_rule, values: {security_group_id: sg-01, from_port: 443, to_port: 443, ip_protocol: tcp, cidr_ipv4: 192.0.2.0/24}}]
  refuses: {pair: [[], [{from_port: 443, to_port: 443, protocol: tcp, cidr_blocks: [0.0.0.0/0]}]]}

- id: aws/group-echoes-egress-rules
  kind: echo
  types: [aws_security_group, aws_default_security_group]
  paths: egress
  child: aws_security_group_rule
  link: {security_group_id: id}
  where: [{path: type, is: [egress]}]
  member:
    from_port: from_port
    to_port: to_port
    protocol: protocol
    cidr_blocks: cidr_blocks
    ipv6_cidr_blocks: ipv6_cidr_blocks
    prefix_list_ids: prefix_list_ids
    security_groups: source_security_group_id
    self: self
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/security_group.html.markdown
  accepts:
    pair: [[], [{from_port: 443, to_port: 443, protocol: tcp, cidr_blocks: [192.0.2.0/24]}]]
    given: {id: sg-01}
    state: [{type: aws_security_group_rule, values: {security_group_id: sg-01, from_port: 443, to_port: 443, type: egress, protocol: tcp, cidr_blocks: [192.0.2.0/24]}}]
  refuses: {pair: [[], [{from_port: 443, to_port: 443, protocol: tcp, cidr_blocks: [0.0.0.0/0]}]]}

- id: aws/group-echoes-vpc-egress-rules
  kind: echo
  types: [aws_security_group, aws_default_security_group]
  paths: egress
  child: aws_vpc_security_group_egress_rule
  link: {security_group_id: id}
  member:
    from_port: from_port
    to_port: to_port
    protocol: ip_protocol
    cidr_blocks: cidr_ipv4
    ipv6_cidr_blocks: cidr_ipv6
    prefix_list_ids: prefix_list_id
    security_groups: referenced_security_group_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/security_group.html.markdown
  accepts:
    pair: [[], [{from_port: 443, to_port: 443, protocol: tcp, cidr_blocks: [192.0.2.0/24]}]]
    given: {id: sg-01}
    state: [{type: aws_vpc_security_group_egress_rule, values: {security_group_id: sg-01, from_port: 443, to_port: 443, ip_protocol: tcp, cidr_ipv4: 192.0.2.0/24}}]
  refuses: {pair: [[], [{from_port: 443, to_port: 443, protocol: tcp, cidr_blocks: [0.0.0.0/0]}]]}

- id: aws/group-of-own-account
  kind: rewrite
  types: aws_security_group
  paths: [ingress.security_groups, egress.security_groups]
  pattern: ^\d{12}/(sg-[0-9a-f]+)$
  to: $1
  note: A group's id names it with or without its account.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_security_group.go
  accepts:
    pair: [[123456789012/sg-01], [sg-01]]
    given: {arn: arn:aws:ec2:eu-west-1:123456789012:security-group/sg-02}
  refuses: {pair: [[123456789012/sg-01], [sg-03]]}

- id: aws/source-group-account
  kind: rewrite
  types: [aws_security_group_rule, aws_vpc_security_group_ingress_rule, aws_vpc_security_group_egress_rule]
  paths: [source_security_group_id, referenced_security_group_id]
  pattern: ^\d{12}/(sg-[0-9a-f]+)$
  to: $1
  note: A group's id names it with or without its account.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/11809
  accepts: [123456789012/sg-01, sg-01]
  refuses: [123456789012/sg-01, sg-02]

- id: aws/rules-kept
  kind: leftover
  types: [aws_security_group, aws_network_acl]
  paths: [ingress, egress]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/security_group.html.markdown
  accepts: [[], [{from_port: 0, to_port: 0, protocol: '-1', cidr_blocks: [0.0.0.0/0]}]]
  refuses: {configured: [ingress]}

# A rule that names its own group shows there as `self`.
- id: aws/group-echoes-own-ingress-rules
  kind: echo
  types: [aws_security_group, aws_default_security_group]
  paths: ingress
  child: aws_security_group_rule
  link: {security_group_id: id, source_security_group_id: id}
  where: [{path: type, is: [ingress]}]
  member:
    {from_port: from_port, to_port: to_port, protocol: protocol, cidr_blocks: cidr_blocks,
     ipv6_cidr_blocks: ipv6_cidr_blocks, prefix_list_ids: prefix_list_ids, security_groups: source_security_group_id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/security_group_rule.html.markdown
  accepts:
    pair: [[], [{from_port: 80, to_port: 80, protocol: tcp, self: true}]]
    given: {id: sg-1}
    state:
      - type: aws_security_group_rule
        values: {type: ingress, security_group_id: sg-1, source_security_group_id: sg-1, from_port: 80, to_port: 80, protocol: tcp}
  refuses: {pair: [[], [{from_port: 80, to_port: 80, protocol: tcp, self: true, cidr_blocks: [0.0.0.0/0]}]]}

# A rule for every protocol has no ports, which the rule and the group write differently.
- id: aws/group-echoes-portless-ingress-rules
  kind: echo
  types: [aws_security_group, aws_default_security_group]
  paths: ingress
  child: aws_vpc_security_group_ingress_rule
  link: {security_group_id: id}
  where: [{path: ip_protocol, is: ['-1', all]}]
  member:
    {protocol: ip_protocol, cidr_blocks: cidr_ipv4, ipv6_cidr_blocks: cidr_ipv6, prefix_list_ids: prefix_list_id,
     security_groups: referenced_security_group_id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/vpc_security_group_ingress_rule.html.markdown
  accepts:
    pair: [[], [{from_port: 0, to_port: 0, protocol: '-1', cidr_blocks: [10.0.0.0/8]}]]
    given: {id: sg-1}
    state:
      - type: aws_vpc_security_group_ingress_rule
        values: {security_group_id: sg-1, from_port: -1, to_port: -1, ip_protocol: '-1', cidr_ipv4: 10.0.0.0/8}
  refuses: {pair: [[], [{from_port: 0, to_port: 0, protocol: '-1', cidr_blocks: [0.0.0.0/0]}]]}

# A rule that names its own group shows there as `self`.
- id: aws/group-echoes-own-egress-rules
  kind: echo
  types: [aws_security_group, aws_default_security_group]
  paths: egress
  child: aws_security_group_rule
  link: {security_group_id: id, source_security_group_id: id}
  where: [{path: type, is: [egress]}]
  member:
    {from_port: from_port, to_port: to_port, protocol: protocol, cidr_blocks: cidr_blocks,
     ipv6_cidr_blocks: ipv6_cidr_blocks, prefix_list_ids: prefix_list_ids, security_groups: source_security_group_id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/security_group_rule.html.markdown
  accepts:
    pair: [[], [{from_port: 80, to_port: 80, protocol: tcp, self: true}]]
    given: {id: sg-1}
    state:
      - type: aws_security_group_rule
        values: {type: egress, security_group_id: sg-1, source_security_group_id: sg-1, from_port: 80, to_port: 80, protocol: tcp}
  refuses: {pair: [[], [{from_port: 80, to_port: 80, protocol: tcp, self: true, cidr_blocks: [0.0.0.0/0]}]]}

# A rule for every protocol has no ports, which the rule and the group write differently.
- id: aws/group-echoes-portless-egress-rules
  kind: echo
  types: [aws_security_group, aws_default_security_group]
  paths: egress
  child: aws_vpc_security_group_egress_rule
  link: {security_group_id: id}
  where: [{path: ip_protocol, is: ['-1', all]}]
  member:
    {protocol: ip_protocol, cidr_blocks: cidr_ipv4, ipv6_cidr_blocks: cidr_ipv6, prefix_list_ids: prefix_list_id,
     security_groups: referenced_security_group_id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/vpc_security_group_egress_rule.html.markdown
  accepts:
    pair: [[], [{from_port: 0, to_port: 0, protocol: '-1', cidr_blocks: [10.0.0.0/8]}]]
    given: {id: sg-1}
    state:
      - type: aws_vpc_security_group_egress_rule
        values: {security_group_id: sg-1, from_port: -1, to_port: -1, ip_protocol: '-1', cidr_ipv4: 10.0.0.0/8}
  refuses: {pair: [[], [{from_port: 0, to_port: 0, protocol: '-1', cidr_blocks: [0.0.0.0/0]}]]}
