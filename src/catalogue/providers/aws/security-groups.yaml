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
