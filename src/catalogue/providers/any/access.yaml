- id: any/policy-document
  kind: policy
  types: '*'
  paths: ['*polic*', '*document', '*.polic*']
  language: aws
  ifReadable: true
  source: https://registry.terraform.io/providers/aliyun/alicloud/latest/docs/resources/ram_policy
  accepts: {type: alicloud_ram_policy, at: policy_document, pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}']}
  refuses: {pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}']}

- id: any/granted-role
  kind: grant
  types:
    ['*_member', '*_members', '*_membership', '*_memberships', '*_assignment', '*_assignments', '*_binding',
     '*_permission', '*_permissions', '*_permission_item', '*_grant', '*_grants', '*_grant_privileges*',
     '*_policy_attachment', '*_collaborator', '*_access', '*_acl', '*_share_group', '*_user', '*_user_role',
     '*_user_roles', '*_group_role', '*_admin_roles', '*_team', '*_token', '*_api_key', '*_service_account',
     '*_invitation', '*_deploy_key', '*_role_attachment', '*_role_mapping', '*_role_mappings', '*_roles']
  who:
    [principal, principal_id, principal_name, member, members, member_id, member_ids, user, users, user_id, user_ids,
     username, user_name, email, user_email, group_id, group_ids, group_name, team, teams, team_id, team_ids,
     service_account_id, service_principal_id, account_role_name, subject, assignee_id, grantee, identity_id]
  orItself: true
  roles:
    [role, roles, role_id, role_ids, role_name, role_names, role_type, role_uid, permission, permissions,
     permission_level, privilege, privileges, access, access_level, group_access, scopes, policy_name, policy_id,
     operation, all_privileges, user_role, user_roles, admin, is_admin, superuser, is_superuser, can_push]
  on:
    [project, project_id, org_id, workspace_id, repository, database, database_name, table, resource_name, scope,
     crn_pattern]
  everyone: [allUsers, 'system:allUsers', allAuthenticatedUsers, 'system:allAuthenticatedUsers']
  when: [{path: permission, isNot: [DENY, Deny, deny]}]
  source: https://registry.terraform.io/providers/grafana/grafana/latest/docs/resources/service_account
  accepts: {type: grafana_service_account, at: role, pair: [Viewer, Admin], given: {name: ci}}
  refuses: {pair: [Admin, Viewer]}

- id: any/role-blocks
  kind: grant
  types:
    ['*_member', '*_members', '*_membership', '*_memberships', '*_assignment', '*_assignments', '*_binding',
     '*_permission', '*_permissions', '*_permission_item', '*_grant', '*_grants', '*_grant_privileges*',
     '*_policy_attachment', '*_collaborator', '*_access', '*_acl', '*_share_group', '*_user', '*_user_role',
     '*_user_roles', '*_group_role', '*_admin_roles', '*_team', '*_token', '*_api_key', '*_service_account',
     '*_invitation', '*_deploy_key', '*_role_attachment', '*_role_mapping', '*_role_mappings', '*_roles']
  each: roles
  roles: [./role_name, ./role, ./name, ./id]
  on: ./database_name+./collection_name
  source: https://registry.terraform.io/providers/mongodb/mongodbatlas/latest/docs/resources/database_user
  accepts: {type: mongodbatlas_database_user, at: roles.role_name, pair: [read, readWrite], given: {username: app, roles: [{database_name: sales}]}}
  refuses: {pair: [readWrite, read]}

- id: any/permission-blocks
  kind: grant
  types:
    ['*_member', '*_members', '*_membership', '*_memberships', '*_assignment', '*_assignments', '*_binding',
     '*_permission', '*_permissions', '*_permission_item', '*_grant', '*_grants', '*_grant_privileges*',
     '*_policy_attachment', '*_collaborator', '*_access', '*_acl', '*_share_group', '*_user', '*_user_role',
     '*_user_roles', '*_group_role', '*_admin_roles', '*_team', '*_token', '*_api_key', '*_service_account',
     '*_invitation', '*_deploy_key', '*_role_attachment', '*_role_mapping', '*_role_mappings', '*_roles']
  each: 'permission*'
  who:
    [./principal, ./user_id, ./user_name, ./group_name, ./team_id, ./service_principal_name, ./role, ./built_in_role]
  roles: [./permission, ./permission_level, ./privileges]
  source: https://registry.terraform.io/providers/grafana/grafana/latest/docs/resources/folder_permission
  accepts: {type: grafana_folder_permission, at: permissions.permission, pair: [View, Edit], given: {permissions: [{team_id: '1'}]}}
  refuses: {pair: [Edit, View]}

- id: any/access-blocks
  kind: grant
  types: '*_permissions'
  each: access_control
  who:
    [./principal, ./user_id, ./user_name, ./group_name, ./team_id, ./service_principal_name, ./role, ./built_in_role]
  roles: [./permission, ./permission_level, ./privileges]
  source: https://registry.terraform.io/providers/databricks/databricks/latest/docs/resources/permissions
  accepts: {type: databricks_permissions, at: access_control.permission_level, pair: [View, Edit], given: {access_control: [{group_name: ops}]}}
  refuses: {pair: [Edit, View]}

- id: any/grant-blocks
  kind: grant
  types: '*_grants'
  each: grant
  who:
    [./principal, ./user_id, ./user_name, ./group_name, ./team_id, ./service_principal_name, ./role, ./built_in_role]
  roles: [./permission, ./permission_level, ./privileges]
  source: https://registry.terraform.io/providers/databricks/databricks/latest/docs/resources/grants
  accepts: {type: databricks_grants, at: grant.privileges, pair: [View, Edit], given: {grant: [{principal: ops}]}}
  refuses: {pair: [Edit, View]}

- id: any/policy-roles
  kind: grant
  types: ['*_iam_*policy', '*_access_policy', '*_role']
  roles: [roles, permissions, privileges, rule.permission_set_names, scopes]
  source: https://registry.terraform.io/providers/scaleway/scaleway/latest/docs/resources/iam_policy
  accepts: {type: scaleway_iam_policy, at: rule.permission_set_names, pair: [[ObjectStorageReadOnly], [ObjectStorageFullAccess]]}
  refuses: {pair: [[ObjectStorageFullAccess], [ObjectStorageReadOnly]]}

- id: any/role-permissions
  kind: grant
  types: '*_role'
  each: 'permission*'
  actions: [./id, ./action]
  on: ./scope
  source: https://registry.terraform.io/providers/DataDog/datadog/latest/docs/resources/role
  accepts: {type: datadog_role, at: permission.id, pair: [null, a], given: {permission: [{}]}}
  refuses: {pair: [a, null]}

- id: any/group-member
  kind: grant
  types:
    ['*_group_member', '*_group_members', '*_group_membership', '*_group_memberships', '*_team_member',
     '*_team_members', '*_team_membership', '*_group_user', '*_group_users', '*_user_groups']
  who:
    [user, users, user_id, user_ids, username, usernames, user_name, user_names, member, members, member_id,
     member_ids]
  groups: [group, groups, group_id, group_ids, group_name, team, team_id]
  when: [{path: role, empty: true}, {path: access_level, empty: true}]
  source: https://registry.terraform.io/providers/okta/okta/latest/docs/resources/group_memberships
  accepts: {type: okta_group_memberships, at: users, pair: [[a], [a, b]], given: {group_id: g}}
  refuses: {pair: [[a, b], [a]]}

- id: any/app-assignment
  kind: grant
  types: ['*_app_group_assignment', '*_app_group_assignments', '*_app_user']
  who: [group_id, group.id, user_id]
  on: app_id
  source: https://registry.terraform.io/providers/okta/okta/latest/docs/resources/app_group_assignment
  accepts: {type: okta_app_group_assignment, at: group_id, pair: [null, g], given: {app_id: a}}
  refuses: {pair: [g, null]}
