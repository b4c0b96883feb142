- id: okta/hook-headers
  kind: secret
  types: [okta_event_hook, okta_inline_hook]
  paths: [auth.value, headers.value]
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_event_hook.go
  accepts: [first-value, second-value]
  refuses: {at: name}

- id: okta/hook-channel
  kind: default
  types: [okta_event_hook, okta_inline_hook]
  paths: channel.type
  value: HTTP
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_inline_hook.go
  accepts: [HTTP, null]
  refuses: [OAUTH, null]

- id: okta/hook-method
  kind: default
  types: okta_inline_hook
  paths: channel.method
  value: POST
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_inline_hook.go
  accepts: [POST, null]
  refuses: [GET, null]

- id: okta/hook-authentication
  kind: default
  types: [okta_event_hook, okta_inline_hook]
  paths: auth.type
  value: HEADER
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_inline_hook.go
  accepts: [HEADER, null]
  refuses: [OAUTH, null]
