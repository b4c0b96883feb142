- id: azuread/required-access
  kind: grant
  types: azuread_application
  roles: required_resource_access.resource_access.id
  source: https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/resources/application
  accepts: {at: required_resource_access.resource_access.id, pair: [null, a]}
  refuses: {pair: [a, null]}

- id: azuread/role-assignment
  kind: grant
  types:
    [azuread_directory_role_assignment, azuread_directory_role_member, azuread_app_role_assignment,
     azuread_administrative_unit_role_member, azuread_access_package_catalog_role_assignment,
     azuread_directory_role_eligibility_schedule_request]
  who: [principal_object_id, member_object_id, principal_id]
  roles: [role_id, role_object_id, app_role_id, role_definition_id]
  on: [resource_object_id, directory_scope_id, administrative_unit_object_id, catalog_id]
  source: https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/resources/directory_role_assignment
  accepts: {at: role_id, pair: [null, a], given: {principal_object_id: p}}
  refuses: {pair: [a, null]}

- id: azuread/group-member
  kind: grant
  types: azuread_group_member
  who: member_object_id
  groups: group_object_id
  source: https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/resources/group_member
  accepts: {at: member_object_id, pair: [null, a], given: {group_object_id: g}}
  refuses: {pair: [a, null]}

- id: azuread/members-granted
  kind: grant
  types: azuread_group
  who: members
  source: https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/resources/group
  accepts: {at: members, pair: [[a], [a, b]], given: {display_name: g}}
  refuses: {pair: [[a, b], [a]]}

- id: azuread/owners
  kind: grant
  types: [azuread_application_owner, azuread_application, azuread_group, azuread_service_principal]
  who: [owner_object_id, owners]
  source: https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/resources/application_owner
  accepts: {at: owner_object_id, pair: [null, a], given: {application_id: a}}
  refuses: {pair: [a, null]}

- id: azuread/federated-credential
  kind: grant
  types: azuread_application_federated_identity_credential
  who: issuer+subject
  on: application_id
  source: https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/resources/application_federated_identity_credential
  accepts: {at: subject, pair: ['repo:a', 'repo:b'], given: {issuer: i}}
  refuses: {pair: ['repo:a', 'repo:a']}

- id: azuread/api-permissions
  kind: grant
  types:
    [azuread_service_principal_delegated_permission_grant, azuread_application_api_access,
     azuread_custom_directory_role]
  actions: [claim_values, role_ids, scope_ids, permissions.allowed_resource_actions]
  source: https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/resources/service_principal_delegated_permission_grant
  accepts: {at: claim_values, pair: [[a], [a, b]]}
  refuses: {pair: [[a, b], [a]]}
