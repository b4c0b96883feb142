- id: cloudflare/bundle-method
  kind: default
  types: [cloudflare_custom_hostname, cloudflare_custom_ssl]
  paths: [ssl.bundle_method, bundle_method]
  value: ubiquitous
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/custom_hostname/schema.go
  accepts: [null, ubiquitous]
  refuses: [null, optimal]

- id: cloudflare/origin-certificate-hosts
  kind: set
  types: cloudflare_origin_ca_certificate
  paths: hostnames
  advice: Wrap the host names in `sort()`.
  advisedForm: sorted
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

- id: cloudflare/hostname-ciphers
  kind: set
  types: cloudflare_custom_hostname
  paths: ssl.settings.ciphers
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/CHANGELOG.md
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]
