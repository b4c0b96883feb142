- id: okta/group-role-import
  kind: import-id
  types: okta_group_role
  template: '{group_id}/{id}'
  source: https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/group_role.md
  accepts: {given: {group_id: a, id: b}}
  refuses: {type: okta_group}
