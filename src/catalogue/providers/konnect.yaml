- id: konnect/auth-strategy-copies
  kind: recomputed
  types: konnect_application_auth_strategy
  paths: [active, display_name, id, name]
  versions: '>=2.8.0 <2.9.0'
  note: These attributes only repeat what `key_auth` or `openid_connect` holds.
  source: https://github.com/Kong/terraform-provider-konnect/issues/201
  accepts: {}
  refuses: {at: key_auth}
