- id: cloudflare/dns-record-successor
  kind: successor
  types: cloudflare_dns_record
  of: cloudflare_record
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/record-name
  kind: spelling
  types: [cloudflare_record, cloudflare_dns_record]
  paths: name
  as: dns-name
  advice: Write the name in lower case, with no dot at the end.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/154
  accepts: [www.example.com, WWW.example.com.]
  refuses: [www.example.com, www.example.org.]

- id: cloudflare/record-full-name
  kind: reference
  types: cloudflare_record
  paths: name
  targets: cloudflare_record
  names: [name, hostname]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/resource_cloudflare_record.go
  accepts:
    pair: [www, www.example.com]
    state: [{type: cloudflare_record, values: {name: www, hostname: www.example.com}}]
  refuses: {pair: [www, www.example]}

- id: cloudflare/record-target
  kind: spelling
  types: [cloudflare_record, cloudflare_dns_record]
  paths: [content, value]
  as: dns-name
  when: [{path: type, is: [CNAME, MX, NS, PTR]}]
  note: Cloudflare drops a target's final dot.
  advice: Wrap the target in `trimsuffix(…, ".")`.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/7286
  accepts: {pair: [a.example.net, a.example.net.], given: {type: CNAME}}
  refuses: {given: {type: TXT}}

- id: cloudflare/record-service-target
  kind: spelling
  types: [cloudflare_record, cloudflare_dns_record]
  paths: data.target
  as: dns-name
  when: [{path: type, is: [SRV]}]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/154
  accepts: {pair: [sip.example.net, sip.example.net.], given: {type: SRV}}
  refuses: {given: {type: URI}}

- id: cloudflare/record-ipv6
  kind: spelling
  types: [cloudflare_record, cloudflare_dns_record]
  paths: [content, value]
  as: ip
  when: [{path: type, is: [AAAA]}]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/resource_cloudflare_record.go
  accepts: {pair: [2001:db8::1, 2001:0DB8:0::1], given: {type: AAAA}}
  refuses: {given: {type: TXT}}

- id: cloudflare/record-priority
  kind: discarded
  types: [cloudflare_record, cloudflare_dns_record]
  paths: priority
  when: [{path: type, is: [A, AAAA, CNAME, TXT, NS, PTR, CAA]}]
  note: This type of record has no priority.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/resource_cloudflare_record.go
  accepts: {pair: [null, 10], given: {type: A}}
  refuses: {given: {type: MX}}

- id: cloudflare/record-defaults
  kind: default
  types: [cloudflare_record, cloudflare_dns_record]
  paths: [proxied, settings.ipv4_only, settings.ipv6_only, settings.flatten_cname]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/dns_record/schema.go
  accepts: [false, null]
  refuses: [true, null]

- id: cloudflare/record-tags
  kind: set
  types: [cloudflare_record, cloudflare_dns_record]
  paths: tags
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/dns_record/schema.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: cloudflare/record-metadata
  kind: churn
  types: [cloudflare_record, cloudflare_dns_record]
  paths: [metadata, meta, proxiable]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/dns_record/schema.go
  accepts: [{source: primary}, {}]
  refuses: {at: comment, pair: [a, b]}

- id: cloudflare/record-text-quotes
  kind: rewrite
  types: [cloudflare_dns_record, cloudflare_record]
  paths: [content, value]
  pattern: ^"([^"\\]*)"$
  to: $1
  when: [{path: type, is: [TXT]}]
  note: Cloudflare serves the same text with and without the quotes.
  advice: Write the text in quotes.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/6354
  accepts: {pair: ['"v=spf1 -all"', v=spf1 -all], given: {type: TXT}}
  refuses: {pair: ['"v=spf1" "-all"', v=spf1 -all]}

- id: cloudflare/record-relative-name
  kind: record-name
  types: [cloudflare_record, cloudflare_dns_record]
  paths: name
  takesFullNames: true
  apex: ['@']
  note: Cloudflare returns a record's name in full.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/dns_record/custom.go
  accepts:
    pair: [www.example.com, www]
    given: {zone_id: z1}
    state: [{type: cloudflare_zone, values: {id: z1, name: example.com}}]
  refuses: {pair: [www.eu.example.com, www]}
