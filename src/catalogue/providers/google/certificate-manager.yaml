- id: google/certificate-scope
  kind: default
  types: google_certificate_manager_certificate
  paths: scope
  value: DEFAULT
  fixedIn: 4.25.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/11811
  accepts: ['', DEFAULT]
  refuses: ['', EDGE_CACHE]

- id: google/pool-publishing-off
  kind: default
  types: google_privateca_ca_pool
  paths: publishing_options
  value: [{publish_ca_cert: false, publish_crl: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v3.md
  accepts: [[], [{publish_ca_cert: false, publish_crl: false}]]
  refuses: [[], [{publish_ca_cert: false, publish_crl: true}]]
