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

- id: cloudflare/zone-name
  kind: spelling
  types: cloudflare_zone
  paths: [zone, name]
  as: case
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_zone.go
  accepts: [example.com, Example.com]
  refuses: [example.com, example.org]

- id: cloudflare/zone-status
  kind: churn
  types: cloudflare_zone
  paths:
    - status
    - meta
    - name_servers
    - original_name_servers
    - original_dnshost
    - original_registrar
    - permissions
    - development_mode
    - verification_key
    - owner
    - tenant
    - tenant_unit
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zone/schema.go
  accepts: {at: meta, pair: [a, b]}
  refuses: {at: type}

- id: cloudflare/zone-jump-start
  kind: client-side
  types: cloudflare_zone
  paths: jump_start
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/resource_cloudflare_zone.go
  accepts: [true, null]
  refuses: {at: paused}

- id: cloudflare/zone-setting-status
  kind: churn
  types: cloudflare_zone_setting
  paths: [editable, time_remaining]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zone_setting/schema.go
  accepts: [true, false]
  refuses: {at: value}

- id: cloudflare/origin-certificate-hosts
  kind: set
  types: cloudflare_origin_ca_certificate
  paths: hostnames
  advice: Wrap the host names in `sort()`.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/5392
  accepts: [[a.example.com, b.example.com], [b.example.com, a.example.com]]
  refuses: [[a.example.com, b.example.com], [b.example.com, c.example.com]]

- id: cloudflare/origin-certificate-validity
  kind: default
  types: cloudflare_origin_ca_certificate
  paths: requested_validity
  value: 5475
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/origin_ca_certificate/schema.go
  accepts: [5475, null]
  refuses: [365, null]

- id: cloudflare/certificate-pack-hosts
  kind: set
  types: cloudflare_certificate_pack
  paths: hosts
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/certificate_pack/schema.go
  accepts: [[a.example.com, b.example.com], [b.example.com, a.example.com]]
  refuses: [[a.example.com, b.example.com], [b.example.com, c.example.com]]

- id: cloudflare/certificate-pack-branding
  kind: default
  types: cloudflare_certificate_pack
  paths: cloudflare_branding
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_certificate_pack.go
  accepts: [null, false]
  refuses: [null, true]

- id: cloudflare/certificate-pack-status
  kind: churn
  types: cloudflare_certificate_pack
  paths:
    - status
    - validation_records
    - validation_errors
    - certificates
    - primary_certificate
    - dcv_delegation_records
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/certificate_pack/schema.go
  accepts: {at: validation_records, pair: [a, b]}
  refuses: {at: validation_method}

- id: cloudflare/certificate-request
  kind: spelling
  types: [cloudflare_client_certificate, cloudflare_origin_ca_certificate]
  paths: csr
  as: pem
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/CHANGELOG.md
  accepts:
    - |
      -----BEGIN CERTIFICATE REQUEST-----
      QUJD
      -----END CERTIFICATE REQUEST-----
    - |-
      -----BEGIN CERTIFICATE REQUEST-----
      QUJD
      -----END CERTIFICATE REQUEST-----
  refuses:
    - |
      -----BEGIN CERTIFICATE REQUEST-----
      QUJD
      -----END CERTIFICATE REQUEST-----
    - |-
      -----BEGIN CERTIFICATE REQUEST-----
      QUJE
      -----END CERTIFICATE REQUEST-----

- id: cloudflare/trust-store-certificate
  kind: spelling
  types: cloudflare_custom_origin_trust_store
  paths: certificate
  as: pem
  fixedIn: 5.19.0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/CHANGELOG.md
  accepts:
    - |
      -----BEGIN CERTIFICATE-----
      QUJD
      -----END CERTIFICATE-----
    - |-
      -----BEGIN CERTIFICATE-----
      QUJD
      -----END CERTIFICATE-----
  refuses:
    - |
      -----BEGIN CERTIFICATE-----
      QUJD
      -----END CERTIFICATE-----
    - |-
      -----BEGIN CERTIFICATE-----
      QUJE
      -----END CERTIFICATE-----

- id: cloudflare/origin-pull-certificate
  kind: spelling
  types: cloudflare_authenticated_origin_pulls_certificate
  paths: certificate
  as: pem
  fixedIn: 5.17.0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/CHANGELOG.md
  accepts:
    - |
      -----BEGIN CERTIFICATE-----
      QUJD
      -----END CERTIFICATE-----
    - |-
      -----BEGIN CERTIFICATE-----
      QUJD
      -----END CERTIFICATE-----
  refuses:
    - |
      -----BEGIN CERTIFICATE-----
      QUJD
      -----END CERTIFICATE-----
    - |-
      -----BEGIN CERTIFICATE-----
      QUJE
      -----END CERTIFICATE-----

- id: cloudflare/custom-hostname-status
  kind: churn
  types: cloudflare_custom_hostname
  paths:
    - status
    - verification_errors
    - ownership_verification
    - ownership_verification_http
    - ssl.status
    - ssl.validation_records
    - ssl.validation_errors
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_custom_hostname.go
  accepts: {at: verification_errors, pair: [a, b]}
  refuses: {at: custom_origin_server}
