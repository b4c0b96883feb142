- id: okta/no-store
  kind: holds-data
  types: okta_domain
  value: false
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/domain.md
  accepts: {}
  refuses: {type: okta_user}
