- id: okta/no-store
  kind: holds-data
  types: okta_domain
  value: false
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/domain.md
  accepts: {}
  refuses: {type: okta_user}

- id: okta/domain-case
  kind: spelling
  types: okta_domain
  paths: name
  as: case
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_domain.go
  accepts: [id.example.com, ID.example.com]
  refuses: [id.example.com, sso.example.com]
