- id: okta/user-status-hidden
  kind: suppressed
  types: okta_user
  paths: status
  versions: '>=3.0.0'
  note: The provider takes `PROVISIONED` and `PASSWORD_EXPIRED` for `ACTIVE`.
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_user.go
  accepts: [ACTIVE, PASSWORD_EXPIRED]
  refuses: {at: title, pair: [a, b]}

- id: okta/user-raw-status
  kind: churn
  types: okta_user
  paths: raw_status
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_user.go
  accepts: [ACTIVE, RECOVERY]
  refuses: {at: title, pair: [a, b]}

- id: okta/holds-data
  kind: holds-data
  types: okta_user
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/user.md
  accepts: {}
  refuses: {type: okta_group_rule}
