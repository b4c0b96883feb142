- id: aws/record-targets
  kind: spelling
  types: aws_route53_record
  paths: records
  as: dns-record
  when: [{path: type, is: [CNAME, MX, NS, PTR, SRV]}]
  note: Route 53 takes a target as absolute with or without its final dot, in any case.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/route53_record.html.markdown
  accepts: {pair: [[Edge.Example.net], [edge.example.net.]], given: {type: CNAME}}
  refuses: {given: {type: TXT}}

- id: aws/record-addresses
  kind: spelling
  types: aws_route53_record
  paths: records
  as: ip
  when: [{path: type, is: [AAAA]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/route53_record.html.markdown
  accepts: {pair: [[2001:0DB8:0:0:0:0:0:10], [2001:db8::10]], given: {type: AAAA}}
  refuses: {given: {type: TXT}}

- id: aws/record-values
  kind: set
  types: aws_route53_record
  paths: records
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/route53/record.go
  accepts: [[192.0.2.1, 192.0.2.2], [192.0.2.2, 192.0.2.1]]
  refuses: [[192.0.2.1, 192.0.2.2], [192.0.2.2, 192.0.2.3]]

- id: aws/escaped-wildcard
  kind: rewrite
  types: aws_route53_record
  paths: [alias.name, name]
  pattern: ^\\052\.
  to: '*.'
  note: Route 53 writes `*` as the octal escape `\052`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/21845
  accepts: [\052.example.com, '*.example.com']
  refuses: [www.example.com, '*.example.com']

- id: aws/alias-target
  kind: spelling
  types: aws_route53_record
  paths: alias.name
  as: dns-name
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/route53/record.go
  accepts: [Edge.example.com., edge.example.com]
  refuses: [dualstack.edge.example.com, edge.example.com]

- id: aws/firewall-domains
  kind: spelling
  types: aws_route53_resolver_firewall_domain_list
  paths: domains
  as: dns-name
  note: DNS Firewall stores every domain with a final dot.
  advice: End each domain with a dot.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/23543
  accepts: [[example.com.], [example.com]]
  refuses: [[example.com.], ['*.example.com']]

- id: aws/firewall-domain-order
  kind: set
  types: aws_route53_resolver_firewall_domain_list
  paths: domains
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/route53resolver/firewall_domain_list.go
  accepts: [[a.example, b.example], [b.example, a.example]]
  refuses: [[a.example, b.example], [b.example]]
