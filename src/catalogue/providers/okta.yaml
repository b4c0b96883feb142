- id: okta/enrollment-rule-unread
  kind: blind-spot
  types: okta_policy_rule_profile_enrollment
  paths: [target_group_id, inline_hook_id]
  versions: '>=3.0.0'
  source: https://github.com/okta/terraform-provider-okta/issues/2882
  accepts: [00g1, 00g1]
  refuses: {at: access}

- id: okta/enrollment-profiling
  kind: client-side
  types: okta_policy_rule_profile_enrollment
  paths: progressive_profiling_action
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_policy_rule_profile_enrollment.go
  accepts: [DISABLED, null]
  refuses: {at: access}

- id: okta/policy-rule-import
  kind: import-id
  types: okta_policy_rule_profile_enrollment
  template: '{policy_id}/{id}'
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_policy_rule_profile_enrollment.go
  accepts: {given: {policy_id: 00p1, id: 0pr1}}
  refuses: {type: okta_group}
