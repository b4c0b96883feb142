- id: aws/route53-resolver-rule-churn
  kind: churn
  types: aws_route53_resolver_rule
  paths: share_status
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/route53resolver/rule.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/health-check-failures
  kind: default
  types: aws_route53_health_check
  paths: failure_threshold
  value: 3
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [3, null]
  refuses: [5, null]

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

- id: aws/zone-vpcs
  kind: set
  types: aws_route53_zone
  paths: vpc
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/route53/zone.go
  accepts: [[{vpc_id: a}, {vpc_id: b}], [{vpc_id: b}, {vpc_id: a}]]
  refuses: [[{vpc_id: a}, {vpc_id: b}], [{vpc_id: b}, {vpc_id: c}]]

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

- id: aws/policy-record-name
  kind: spelling
  types: [aws_route53_traffic_policy_instance, aws_route53domains_domain]
  paths: [name, domain_name]
  as: dns-name
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/route53/traffic_policy_instance.go
  accepts: [www.example.com, WWW.example.com.]
  refuses: [www.example.com, example.com.]

- id: aws/lookup-route53-zone
  kind: lookup
  types: aws_route53_zone
  by: [zone_id]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/route53_zone.html.markdown
  accepts: {configured: [zone_id]}
  refuses: {type: aws_ami}

- id: aws/registrar-name-servers
  kind: set
  types: [aws_route53domains_registered_domain, aws_route53domains_domain]
  paths: name_server
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/route53domains_registered_domain.html.markdown
  accepts: [[{name: a.example.net}, {name: b.example.net}], [{name: b.example.net}, {name: a.example.net}]]
  refuses: [[{name: a.example.net}, {name: b.example.net}], [{name: a.example.net}]]

- id: aws/traffic-policy-document
  kind: spelling
  types: aws_route53_traffic_policy
  paths: document
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/route53_traffic_policy.html.markdown
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/record-relative-name
  kind: record-name
  types: aws_route53_record
  paths: name
  takesFullNames: true
  apex: ['']
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/route53/record.go
  accepts:
    pair: [www, www.example.com]
    given: {zone_id: Z1}
    state: [{type: aws_route53_zone, values: {id: Z1, name: example.com}}]
  refuses: {pair: [www, www.eu.example.com]}
