- id: google/iam-policy
  kind: policy
  types: 'google_*_iam_policy'
  paths: policy_data
  language: google
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/google_project_iam.html.markdown
  accepts: {type: google_project_iam_policy, pair: ['{"bindings":[]}', '{"bindings":[{"role":"roles/viewer","members":["allUsers"]}]}']}
  refuses: {pair: ['{"bindings":[{"role":"roles/viewer","members":["allUsers"]}]}', '{"bindings":[]}']}

- id: google/iam-member
  kind: grant
  types: ['google_*_iam_member', 'google_*_iam_binding']
  who: [member, members]
  roles: role
  on: '*'
  conditions: condition.expression
  everyone: [allUsers, allAuthenticatedUsers]
  highest: roles/owner
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/google_project_iam.html.markdown
  accepts: {type: google_project_iam_member, at: role, pair: [roles/viewer, roles/editor], given: {member: 'user:a@example.com', project: shop}}
  refuses: {pair: [roles/editor, roles/viewer]}

- id: google/custom-role
  kind: grant
  types: [google_project_iam_custom_role, google_organization_iam_custom_role]
  actions: permissions
  when: [{path: stage, isNot: [DISABLED]}]
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/project_iam_custom_role
  accepts: {at: permissions, pair: [[a], [a, b]]}
  refuses: {pair: [[a, b], [a]]}

- id: google/access-control
  kind: grant
  types:
    [google_storage_bucket_access_control, google_storage_object_access_control,
     google_storage_default_object_access_control]
  who: entity
  roles: role
  on: bucket+object
  everyone: [allUsers, allAuthenticatedUsers]
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_bucket_access_control
  accepts: {at: role, pair: [READER, OWNER], given: {entity: user-a, bucket: b}}
  refuses: {pair: [OWNER, READER]}

- id: google/acl-entities
  kind: grant
  types: [google_storage_bucket_acl, google_storage_object_acl, google_storage_default_object_acl]
  each: role_entity
  pattern: '^(?<role>[^:]+):(?<entity>.+)$'
  who: ./entity
  roles: ./role
  on: bucket+object
  everyone: [allUsers, allAuthenticatedUsers]
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_bucket_acl
  accepts: {at: role_entity, pair: [[], ['READER:allUsers']], given: {bucket: b}}
  refuses: {pair: [['READER:allUsers'], []]}

- id: google/dataset-grant
  kind: grant
  types: google_bigquery_dataset_access
  who:
    [user_by_email, group_by_email, domain, special_group, iam_member, view.table_id, routine.routine_id,
     dataset.dataset.dataset_id]
  roles: role
  on: project+dataset_id
  conditions: condition.expression
  levels: [READER, '*/bigquery.dataViewer', WRITER, '*/bigquery.dataEditor', OWNER, '*/bigquery.dataOwner']
  unset: READER
  everyone: [allUsers, allAuthenticatedUsers]
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_dataset_access
  accepts: {at: role, pair: [READER, WRITER], given: {user_by_email: 'a@example.com', dataset_id: d}}
  refuses: {pair: [WRITER, READER]}

- id: google/dataset-access-blocks
  kind: grant
  types: google_bigquery_dataset
  each: access
  who:
    [./user_by_email, ./group_by_email, ./domain, ./special_group, ./iam_member, ./view.table_id,
     ./routine.routine_id, ./dataset.dataset.dataset_id]
  roles: ./role
  on: project+dataset_id
  conditions: ./condition.expression
  when: [{path: ./special_group, isNot: [projectOwners, projectWriters, projectReaders]}]
  levels: [READER, '*/bigquery.dataViewer', WRITER, '*/bigquery.dataEditor', OWNER, '*/bigquery.dataOwner']
  unset: READER
  everyone: [allUsers, allAuthenticatedUsers]
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_dataset
  accepts: {at: access.role, pair: [READER, WRITER], given: {access: [{user_by_email: 'a@example.com'}], dataset_id: d}}
  refuses: {pair: [WRITER, READER]}

- id: google/group-membership
  kind: grant
  types: google_cloud_identity_group_membership
  who: preferred_member_key.id
  roles: roles.name
  on: group
  levels: [MEMBER, MANAGER, OWNER]
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_identity_group_membership
  accepts: {at: roles.name, pair: [MEMBER, OWNER], given: {group: g, preferred_member_key: [{id: a}]}}
  refuses: {pair: [OWNER, MEMBER]}

- id: google/deny-policy
  kind: grant
  types: google_iam_deny_policy
  each: rules.deny_rule
  who: ./denied_principals
  actions: ./denied_permissions
  except: ./exception_permissions
  on: parent
  conditions: ./denial_condition.expression
  everyone: 'principalSet://goog/public:all'
  denies: true
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_deny_policy
  accepts: {at: rules.deny_rule.denied_permissions, pair: [[a, b], [a]], given: {rules: [{deny_rule: [{denied_principals: [p]}]}]}}
  refuses: {pair: [[a], [a, b]]}

- id: google/deny-exceptions
  kind: grant
  types: google_iam_deny_policy
  who: rules.deny_rule.exception_principals
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_deny_policy
  accepts: {at: rules.deny_rule.exception_principals, pair: [[a], [a, b]]}
  refuses: {pair: [[a, b], [a]]}

- id: google/entitlement
  kind: grant
  types: google_privileged_access_manager_entitlement
  who: eligible_users.principals
  roles: privileged_access.gcp_iam_access.role_bindings.role
  on: privileged_access.gcp_iam_access.resource
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/privileged_access_manager_entitlement
  accepts: {at: eligible_users.principals, pair: [[a], [a, b]], given: {privileged_access: [{gcp_iam_access: [{role_bindings: [{role: roles/owner}]}]}]}}
  refuses: {pair: [[a, b], [a]]}

- id: google/kafka-acl
  kind: grant
  types: google_managed_kafka_acl
  each: acl_entries
  who: ./principal
  roles: ./operation
  on: cluster+acl_id
  highest: ALL
  when: [{path: ./permission_type, isNot: [DENY]}]
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_acl
  accepts: {at: acl_entries.operation, pair: [READ, ALL], given: {acl_entries: [{principal: 'User:a'}]}}
  refuses: {pair: [ALL, READ]}

- id: google/instance-scopes
  kind: grant
  types:
    [google_compute_instance, google_compute_instance_template, google_container_cluster, google_container_node_pool]
  roles: [service_account.scopes, node_config.oauth_scopes]
  highest: '*cloud-platform'
  onCreate: false
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance
  accepts: {at: service_account.scopes, pair: [[a], [a, b]]}
  refuses: {pair: [[a, b], [a]]}

- id: google/database-roles
  kind: grant
  types: [google_sql_user, google_alloydb_user]
  roles: database_roles
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_user
  accepts: {at: database_roles, pair: [[a], [a, b]]}
  refuses: {pair: [[a, b], [a]]}

- id: google/identity-condition
  kind: restriction
  types: [google_iam_workload_identity_pool_provider, google_iam_workforce_pool_provider]
  paths: attribute_condition
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workload_identity_pool_provider
  accepts: {pair: ['assertion.repository == ''acme/shop''', null]}
  refuses: {pair: [null, 'assertion.repository == ''acme/shop''']}

- id: google/perimeter-services
  kind: restriction
  types: google_access_context_manager_service_perimeter
  paths: [status.restricted_services, status.resources]
  excludes: true
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/access_context_manager_service_perimeter
  accepts: {pair: [[a, b], [a]]}
  refuses: {pair: [[a], [a, b]]}

- id: google/key-restrictions
  kind: restriction
  types: google_apikeys_key
  paths: [restrictions.api_targets.service, restrictions.browser_key_restrictions.allowed_referrers]
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apikeys_key
  accepts: {pair: [[a], [a, b]]}
  refuses: {pair: [[a, b], [a]]}

- id: google/allowed-values
  kind: restriction
  types:
    [google_org_policy_policy, google_organization_policy, google_folder_organization_policy,
     google_project_organization_policy]
  paths: [spec.rules.values.allowed_values, list_policy.allow.values]
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/org_policy_policy
  accepts: {pair: [[a], [a, b]]}
  refuses: {pair: [[a, b], [a]]}

- id: google/denied-values
  kind: restriction
  types:
    [google_org_policy_policy, google_organization_policy, google_folder_organization_policy,
     google_project_organization_policy]
  paths: [spec.rules.values.denied_values, list_policy.deny.values]
  excludes: true
  source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/org_policy_policy
  accepts: {pair: [[a, b], [a]]}
  refuses: {pair: [[a], [a, b]]}
