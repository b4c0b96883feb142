# Who can connect, and on which ports.

- id: aws/security-group-ingress
  kind: firewall
  types: [aws_security_group, aws_default_security_group]
  rules: ingress
  sources: [cidr_blocks, ipv6_cidr_blocks, prefix_list_ids, security_groups, self]
  protocol: protocol
  ports: '{from_port}-{to_port}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/security_group.html.markdown
  accepts: {at: ingress.ipv6_cidr_blocks, pair: [['2001:db8::/32'], ['::/0']]}
  refuses: [['::/0'], ['2001:db8::/32']]

- id: aws/security-group-rule-ingress
  kind: firewall
  types: aws_security_group_rule
  where: [{path: type, is: [ingress]}]
  group: security_group_id
  sources: [cidr_blocks, ipv6_cidr_blocks, prefix_list_ids, source_security_group_id, self]
  protocol: protocol
  ports: '{from_port}-{to_port}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/security_group_rule.html.markdown
  accepts: {at: ipv6_cidr_blocks, pair: [['2001:db8::/32'], ['::/0']], given: {type: ingress}}
  refuses: {given: {type: egress}}

- id: aws/vpc-ingress-rule
  kind: firewall
  types: aws_vpc_security_group_ingress_rule
  group: security_group_id
  sources: [cidr_ipv4, cidr_ipv6, prefix_list_id, referenced_security_group_id]
  protocol: ip_protocol
  ports: '{from_port}-{to_port}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/vpc_security_group_ingress_rule.html.markdown
  accepts: {at: cidr_ipv4, pair: ['10.0.0.0/8', '0.0.0.0/0']}
  refuses: ['0.0.0.0/0', '10.0.0.0/8']

- id: aws/network-acl-ingress
  kind: firewall
  types: [aws_network_acl, aws_default_network_acl]
  rules: ingress
  sources: [cidr_block, ipv6_cidr_block]
  protocol: protocol
  ports: '{from_port}-{to_port}'
  action: action
  priority: rule_no
  otherwise: deny
  adopts: default_network_acl_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/network_acl.html.markdown
  accepts: {at: ingress.action, pair: [deny, allow], given: {ingress: [{ipv6_cidr_block: '::/0'}]}}
  refuses: [allow, deny]

- id: aws/network-acl-rule-ingress
  kind: firewall
  types: aws_network_acl_rule
  where: [{path: egress, isNot: [true]}]
  group: network_acl_id
  sources: [cidr_block, ipv6_cidr_block]
  protocol: protocol
  ports: '{from_port}-{to_port}'
  action: rule_action
  priority: rule_number
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/network_acl_rule.html.markdown
  accepts: {at: rule_action, pair: [deny, allow], given: {cidr_block: '0.0.0.0/0'}}
  refuses: [allow, deny]

- id: aws/instance-ports
  kind: firewall
  types: [aws_lightsail_instance_public_ports, aws_gamelift_fleet]
  rules: [port_info, ec2_inbound_permission]
  sources: [cidrs, ipv6_cidrs, ip_range]
  protocol: protocol
  ports: '{from_port}-{to_port}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/lightsail_instance_public_ports.html.markdown
  accepts: {at: port_info.cidrs, pair: [['10.0.0.0/8'], ['0.0.0.0/0']]}
  refuses: [['0.0.0.0/0'], ['10.0.0.0/8']]

- id: aws/cluster-endpoint
  kind: allow-list
  types: aws_eks_cluster
  when: [{path: vpc_config.endpoint_public_access, isNot: [false]}]
  lists: vpc_config.public_access_cidrs
  empty: everyone
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/eks_cluster.html.markdown
  accepts: {at: vpc_config.public_access_cidrs, pair: [['10.0.0.0/8'], ['0.0.0.0/0']]}
  refuses: [['0.0.0.0/0'], ['10.0.0.0/8']]

- id: aws/source-ranges
  kind: allow-list
  types: [aws_sagemaker_workforce, aws_workspacesweb_ip_access_settings, aws_workspaces_ip_group]
  lists: [source_ip_config.cidrs, ip_rule.ip_range, rules.source]
  empty: everyone
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/sagemaker_workforce.html.markdown
  accepts: {at: source_ip_config.cidrs, pair: [['192.0.2.0/24'], []]}
  refuses: [[], ['192.0.2.0/24']]

- id: aws/web-acl-addresses
  kind: firewall
  types: [aws_wafv2_web_acl, aws_wafv2_rule_group]
  when: [{path: id, side: before, empty: false}]
  rules: rule
  where: [{path: action.allow, empty: false}]
  sources: statement.ip_set_reference_statement.arn
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/wafv2_web_acl.html.markdown
  accepts:
    at: rule.statement.ip_set_reference_statement.arn
    pair: [null, a]
    given: {id: a, rule: [{action: [{allow: [{}]}]}]}
  refuses: {given: {id: a, rule: [{action: [{block: [{}]}]}]}}

- id: aws/address-set
  kind: allow-list
  types: [aws_ec2_managed_prefix_list, aws_wafv2_ip_set]
  lists: [entry.cidr, addresses]
  knownAs: [id, arn]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ec2_managed_prefix_list.html.markdown
  accepts:
    at: entry.cidr
    pair: [10.0.0.0/16, 10.0.0.0/8]
    given: {id: pl-1}
    state: [{type: aws_vpc_security_group_ingress_rule, values: {prefix_list_id: pl-1}}]
  refuses: {state: []}

- id: aws/address-set-entry
  kind: allow-list
  types: aws_ec2_managed_prefix_list_entry
  lists: cidr
  knownAs: prefix_list_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ec2_managed_prefix_list_entry.html.markdown
  accepts:
    at: cidr
    pair: [10.0.0.0/16, 10.0.0.0/8]
    given: {prefix_list_id: pl-1}
    state: [{type: aws_vpc_security_group_ingress_rule, values: {prefix_list_id: pl-1}}]
  refuses: {state: []}
