- id: google/apigee-key-expiry-lost
  kind: lost
  types: google_apigee_developer_app
  paths: key_expires_in
  versions: '>=7.7.0 <7.37.0'
  fixedIn: 7.37.0
  advice: Upgrade the google provider to 7.37.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/issues/27071
  accepts: ['', '86400000']
  refuses: {version: 7.37.0}

- id: google/apigee-sets
  kind: set
  types: [google_apigee_organization, google_apigee_api_product, google_apigee_developer_app]
  paths: [properties.property, api_resources, attributes, environments, proxies, api_products, scopes]
  source: https://github.com/hashicorp/terraform-provider-google/issues/16243
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]
