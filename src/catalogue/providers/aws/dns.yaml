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

- id: aws/zone-names
  kind: spelling
  types: aws_route53_zone
  paths: name
  as: dns-name
  fixedIn: 3.0.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/14220
  accepts: [example.com., Example.com]
  refuses: [example.com., example.org]

- id: aws/domain-names
  kind: spelling
  types: [aws_route53_resolver_rule, aws_acm_certificate, aws_ses_domain_identity]
  paths: [domain_name, subject_alternative_names, domain]
  as: dns-name
  source: https://github.com/hashicorp/terraform-provider-aws/issues/14220
  accepts: [example.com., example.com]
  refuses: [example.com., example.org]

- id: aws/record-name
  kind: spelling
  types: aws_route53_record
  paths: name
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/route53/record.go
  accepts: [WWW.example.com, www.example.com]
  refuses: [www.example.com, www.example.org]

- id: aws/record-name-in-zone
  kind: rewrite
  types: aws_route53_record
  paths: zone_id
  pattern: ^/hostedzone/
  to: ''
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/route53/record.go
  accepts: [/hostedzone/Z1, Z1]
  refuses: [/hostedzone/Z1, Z2]

- id: aws/health-check-type
  kind: spelling
  types: aws_route53_health_check
  paths: type
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/route53/health_check.go
  accepts: [HTTPS, https]
  refuses: [HTTPS, HTTP]

- id: aws/certificate-names
  kind: set
  types: aws_acm_certificate
  paths: subject_alternative_names
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/acm/certificate.go
  accepts: [[a.example, b.example], [b.example, a.example]]
  refuses: [[a.example, b.example], [b.example, c.example]]

- id: aws/zone-vpcs
  kind: set
  types: aws_route53_zone
  paths: vpc
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/route53/zone.go
  accepts: [[{vpc_id: a}, {vpc_id: b}], [{vpc_id: b}, {vpc_id: a}]]
  refuses: [[{vpc_id: a}, {vpc_id: b}], [{vpc_id: b}, {vpc_id: c}]]
