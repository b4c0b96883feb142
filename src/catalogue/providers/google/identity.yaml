- id: google/sign-in-off
  kind: default
  types: google_identity_platform_config
  paths: [sign_in.anonymous, sign_in.email, sign_in.phone_number]
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
  accepts: [[], [{enabled: false}]]
  refuses: [[], [{enabled: true}]]

- id: google/no-forwarded-tokens
  kind: default
  types: google_identity_platform_config
  paths: blocking_functions.forward_inbound_credentials
  value: [{id_token: false, access_token: false, refresh_token: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
  accepts: [[], [{id_token: false, access_token: false, refresh_token: false}]]
  refuses: [[], [{id_token: true, access_token: false, refresh_token: false}]]

- id: google/membership-roles
  kind: set
  types: google_cloud_identity_group_membership
  paths: roles
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudidentity/resource_cloud_identity_group_membership.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/group-config-lost
  kind: lost
  types: google_cloud_identity_group
  paths: initial_group_config
  versions: <3.69.0
  fixedIn: '3.69.0'
  advice: Upgrade the google provider to 3.69.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v3.md
  accepts: {pair: ['', EMPTY], version: '3.0.0'}
  refuses: {version: '3.69.0'}
