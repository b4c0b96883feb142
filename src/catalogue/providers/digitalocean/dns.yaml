- id: digitalocean/record-target-case
  kind: spelling
  types: digitalocean_record
  paths: value
  as: case
  when: [{path: type, is: [CNAME, MX, NS, SRV]}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_record.go
  accepts: {pair: [mx.example.com., MX.example.com.], given: {type: MX}}
  refuses: {given: {type: TXT}}

- id: digitalocean/record-apex-target
  kind: rewrite
  types: digitalocean_record
  paths: value
  pattern: ^@$
  to: '{domain}.'
  when: [{path: type, is: [CNAME, MX, NS, SRV]}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_record.go
  accepts: {pair: ['@', example.com.], given: {type: CNAME, domain: example.com}}
  refuses: {pair: ['@', example.org.]}

- id: digitalocean/record-ipv6
  kind: spelling
  types: digitalocean_record
  paths: value
  as: ip
  when: [{path: type, is: [AAAA]}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_record.go
  accepts: {pair: [2001:db8::1, 2001:0DB8:0::1], given: {type: AAAA}}
  refuses: {given: {type: TXT}}

- id: digitalocean/report-address-dot
  kind: rewrite
  types: digitalocean_record
  paths: value
  pattern: \.$
  to: ''
  versions: <1.17.0
  fixedIn: 1.17.0
  when: [{path: tag, is: [iodef]}]
  note: The provider adds a dot to the reporting address when it reads it.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/issues/421
  accepts: {given: {tag: iodef}, pair: ['mailto:a@example.com.', 'mailto:a@example.com']}
  refuses: {given: {type: TXT}}

- id: digitalocean/domain-address
  kind: client-side
  types: digitalocean_domain
  paths: ip_address
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_domain.go
  accepts: [192.0.2.1, null]
  refuses: {at: name}

- id: digitalocean/record-import
  kind: import-id
  types: digitalocean_record
  template: '{domain},{id}'
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/record.md
  accepts: {given: {domain: a, id: b}}
  refuses: {type: digitalocean_droplet}

- id: digitalocean/record-full-name
  kind: rewrite
  types: digitalocean_record
  paths: name
  pattern: ^([^@]*[^.@])$
  to: $1.{domain}.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_record.go
  accepts: {pair: [www, www.example.com.], given: {domain: example.com}}
  refuses: {pair: [www, www.example.org.]}

- id: digitalocean/record-apex-name
  kind: rewrite
  types: digitalocean_record
  paths: name
  pattern: ^@$
  to: '{domain}.'
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_record.go
  accepts: {pair: ['@', example.com.], given: {domain: example.com}}
  refuses: {pair: ['@', www.example.com.]}

- id: digitalocean/record-relative-target
  kind: rewrite
  types: digitalocean_record
  paths: value
  pattern: ^([\w-]+)$
  to: $1.{domain}.
  when: [{path: type, is: [CNAME, MX, NS, SRV]}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_record.go
  accepts: {pair: [web.example.com., web], given: {domain: example.com, type: CNAME}}
  refuses: {given: {domain: example.com, type: TXT}}
