- id: databricks/security-mode-aliases
  kind: synonyms
  types: databricks_cluster
  paths: data_security_mode
  groups: [[SINGLE_USER, DATA_SECURITY_MODE_DEDICATED], [USER_ISOLATION, DATA_SECURITY_MODE_STANDARD]]
  source: https://github.com/databricks/terraform-provider-databricks/blob/main/docs/resources/cluster.md
  accepts: [SINGLE_USER, DATA_SECURITY_MODE_DEDICATED]
  refuses: [SINGLE_USER, DATA_SECURITY_MODE_STANDARD]

# From 1.50.0 on, applying makes the caller the owner, which is a real change.
- id: databricks/warehouse-owner
  kind: added
  types: databricks_permissions
  paths: access_control
  where: [{path: permission_level, is: [IS_OWNER]}]
  when: [{path: sql_endpoint_id, empty: false}]
  fixedIn: 1.50.0
  note: A warehouse always has one owner, and keeps it when the permissions name none.
  source: https://github.com/databricks/terraform-provider-databricks/pull/3829
  accepts: {pair: [[{permission_level: IS_OWNER, user_name: a}], []], given: {sql_endpoint_id: w}}
  refuses: {pair: [[{permission_level: CAN_MANAGE, user_name: a}], []]}
