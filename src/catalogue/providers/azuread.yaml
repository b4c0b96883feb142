- id: azuread/secret-name-lost
  kind: lost
  types: [azuread_application_password, azuread_service_principal_password]
  paths: display_name
  versions: '>=3.0.0'
  note: An older secret keeps its name in customKeyIdentifier, which version 3 no longer reads.
  advice: Add display_name to ignore_changes, unless you want a new secret.
  source: https://github.com/hashicorp/terraform-provider-azuread/issues/1502
  accepts: ['', pipeline]
  refuses: [reports, pipeline]

- id: azuread/guids
  kind: spelling
  types: azuread_*
  paths:
    [owners, members, client_id, '*_client_id', app_role_id, role_id, role_ids, scope_id, scope_ids, permission_ids,
     known_client_ids, template_id, key_id, manager_id, administrative_unit_ids, app_role.id, api.known_client_applications,
     api.oauth2_permission_scope.id, required_resource_access.resource_app_id,
     required_resource_access.resource_access.id, conditions.*.included_*, conditions.*.excluded_*]
  as: guid
  source: https://www.rfc-editor.org/rfc/rfc9562#section-4
  accepts: {type: azuread_group, pair: [[f81d4fae-7dec-11d0-a765-00a0c91e6bf6], [F81D4FAE-7DEC-11D0-A765-00A0C91E6BF6]]}
  refuses: {at: display_name}

- id: azuread/object-paths
  kind: rewrite
  types:
    [azuread_application_certificate, azuread_application_federated_identity_credential, azuread_application_password,
     azuread_application_pre_authorized, azuread_service_principal_certificate,
     azuread_service_principal_claims_mapping_policy_assignment, azuread_service_principal_password,
     azuread_service_principal_token_signing_certificate, azuread_synchronization_job,
     azuread_synchronization_job_provision_on_demand, azuread_synchronization_secret]
  paths: [application_id, service_principal_id, application_object_id]
  pattern: ^/(?:applications|servicePrincipals)/([\da-f-]{36})$
  to: $1
  note: Since version 2.44 an object is also named by a path that ends in its object id.
  source: https://github.com/hashicorp/terraform-provider-azuread/pull/1221
  accepts:
    type: azuread_service_principal_password
    at: service_principal_id
    pair: [f81d4fae-7dec-11d0-a765-00a0c91e6bf6, /servicePrincipals/f81d4fae-7dec-11d0-a765-00a0c91e6bf6]
  refuses: {pair: [f81d4fae-7dec-11d0-a765-00a0c91e6bf7, /servicePrincipals/f81d4fae-7dec-11d0-a765-00a0c91e6bf6]}

- id: azuread/role-names
  kind: spelling
  types: azuread_directory_role
  paths: display_name
  as: case
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/internal/services/directoryroles/directory_role_resource.go
  accepts: [Security Administrator, Security administrator]
  refuses: [Security Administrator, Security Reader]

- id: azuread/application-lists
  kind: set
  types: [azuread_application, azuread_group, azuread_service_principal]
  paths:
    [owners, members, identifier_uris, '*.redirect_uris', app_role, api.oauth2_permission_scope, required_resource_access,
     required_resource_access.resource_access, optional_claims.*_token]
  source: https://github.com/hashicorp/terraform-provider-azuread/issues/273
  accepts: {at: required_resource_access.resource_access, pair: [[{id: a}, {id: b}], [{id: b}, {id: a}]]}
  refuses: {at: optional_claims.id_token.additional_properties}

- id: azuread/condition-lists
  kind: set
  types: [azuread_conditional_access_policy, azuread_named_location]
  paths:
    [conditions.client_app_types, conditions.*_risk_levels, conditions.*.included_*, conditions.*.excluded_*,
     conditions.users.*.guest_or_external_user_types, conditions.users.*.external_tenants.members,
     grant_controls.built_in_controls, grant_controls.terms_of_use, ip.ip_ranges, country.countries_and_regions]
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/conditional_access_policy.md
  accepts: {at: conditions.users.excluded_groups, pair: [[a, b], [b, a]]}
  refuses: {pair: [[a, b], [b, a, c]]}

- id: azuread/no-grant-controls
  kind: inert
  types: azuread_conditional_access_policy
  paths: grant_controls
  where:
    - {path: built_in_controls, empty: true}
    - {path: custom_authentication_factors, empty: true}
    - {path: terms_of_use, empty: true}
    - {path: authentication_strength_policy_id, empty: true}
  note: Grant controls that list no control are not stored.
  advice: Leave the block out.
  source: https://github.com/hashicorp/terraform-provider-azuread/issues/1150
  accepts: [[], [{operator: AND, built_in_controls: []}]]
  refuses: [[], [{operator: AND, built_in_controls: [mfa]}]]

- id: azuread/type-without-writeback
  kind: discarded
  types: azuread_group
  paths: onpremises_group_type
  when: [{path: writeback_enabled, is: [false]}]
  note: The on-premises type counts only for a group that is written back.
  source: https://github.com/hashicorp/terraform-provider-azuread/issues/1072
  accepts: {given: {writeback_enabled: false}, pair: [UniversalSecurityGroup, null]}
  refuses: {given: {writeback_enabled: true}}

- id: azuread/sign-in-interval
  kind: default
  types: azuread_conditional_access_policy
  paths: session_controls.sign_in_frequency_interval
  value: timeBased
  source: https://github.com/hashicorp/terraform-provider-azuread/issues/1235
  accepts: ['', timeBased]
  refuses: ['', everyTime]

- id: azuread/sign-in-factors
  kind: default
  types: azuread_conditional_access_policy
  paths: session_controls.sign_in_frequency_authentication_type
  value: primaryAndSecondaryAuthentication
  source: https://github.com/hashicorp/terraform-provider-azuread/issues/1235
  accepts: ['', primaryAndSecondaryAuthentication]
  refuses: ['', secondaryAuthentication]

- id: azuread/no-implicit-grant
  kind: default
  types: azuread_application
  paths: web.implicit_grant
  value: [{access_token_issuance_enabled: false, id_token_issuance_enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/internal/services/applications/application_resource.go
  accepts: [[{access_token_issuance_enabled: false, id_token_issuance_enabled: false}], []]
  refuses: [[{access_token_issuance_enabled: false, id_token_issuance_enabled: true}], []]

- id: azuread/empty-platforms
  kind: default
  types: azuread_application
  paths: [web, public_client, single_page_application, optional_claims]
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/internal/services/applications/application_resource.go
  accepts: {at: public_client, pair: [[{redirect_uris: []}], []]}
  refuses: {pair: [[{redirect_uris: ['https://localhost/']}], []]}

- id: azuread/claims-policy
  kind: spelling
  types: azuread_claims_mapping_policy
  paths: definition
  as: json
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/claims_mapping_policy.md
  accepts: [['{"ClaimsMappingPolicy":{"Version":1}}'], ['{ "ClaimsMappingPolicy": { "Version": 1 } }']]
  refuses: [['{"ClaimsMappingPolicy":{"Version":1}}'], ['{"ClaimsMappingPolicy":{"Version":2}}']]

- id: azuread/token-claims
  kind: verbatim
  types: azuread_application_federated_identity_credential
  paths: [issuer, subject, audiences]
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/application_federated_identity_credential.md
  accepts: ['https://Token.example.com', 'https://token.example.com']
  refuses: {at: application_id}

- id: azuread/access
  kind: guard
  types: azuread_*
  paths:
    [owners, required_resource_access, '**.redirect_uris', sign_in_audience, app_role_assignment_required, account_enabled,
     dynamic_membership, claim_values, conditions, grant_controls, ip, subject, issuer]
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/application.md
  accepts: {type: azuread_application, pair: [[a], [a, b]]}
  refuses: {at: notes}

- id: azuread/directory-objects
  kind: holds-data
  types: [azuread_user, azuread_group, azuread_application, azuread_application_registration]
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/user.md
  accepts: {}
  refuses: {type: azuread_group_member}

- id: azuread/never-returned
  kind: client-side
  types: azuread_*
  paths: [prevent_duplicate_names, use_existing, force_password_change, password, end_date_relative, rotate_when_changed]
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/user.md
  accepts: {type: azuread_group}
  refuses: {at: display_name}

- id: azuread/copied-from-application
  kind: churn
  types: azuread_service_principal
  paths:
    [app_roles, app_role_ids, oauth2_permission_scopes, oauth2_permission_scope_ids, redirect_uris, service_principal_names,
     display_name, homepage_url, logout_url, sign_in_audience]
  note: A service principal only shows these from its application.
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/service_principal.md
  accepts: [[], [{value: Admin}]]
  refuses: {at: owners}

- id: azuread/id-maps
  kind: churn
  types: [azuread_application, azuread_app_role_assignment]
  paths: [app_role_ids, oauth2_permission_scope_ids, logo_url, principal_display_name, resource_display_name]
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/application.md
  accepts: [{}, {Admin: a}]
  refuses: {at: app_role}

- id: azuread/lookup-by-id
  kind: lookup
  types: [azuread_group, azuread_user, azuread_service_principal, azuread_application]
  by: [object_id, client_id, user_principal_name]
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/data-sources/service_principal.md
  accepts: {configured: [object_id]}
  refuses: {type: azuread_users}

- id: azuread/group-members
  kind: echo
  types: azuread_group
  paths: members
  child: azuread_group_member
  link: {group_object_id: object_id}
  member: member_object_id
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/group_member.md
  accepts:
    pair: [[], [a]]
    given: &main {id: main, object_id: main}
    state: [{type: azuread_group_member, values: {group_object_id: main, member_object_id: a}}]
  refuses: {pair: [[], [b]]}

- id: azuread/unit-members
  kind: echo
  types: azuread_administrative_unit
  paths: members
  child: azuread_administrative_unit_member
  link: {administrative_unit_object_id: object_id}
  member: member_object_id
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/administrative_unit_member.md
  accepts:
    pair: [[], [a]]
    given: *main
    state: [{type: azuread_administrative_unit_member, values: {administrative_unit_object_id: main, member_object_id: a}}]
  refuses: {pair: [[], [b]]}

- id: azuread/application-owners
  kind: echo
  types: azuread_application
  paths: owners
  child: azuread_application_owner
  link: {application_id: id}
  member: owner_object_id
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/application_owner.md
  accepts:
    pair: [[], [a]]
    given: *main
    state: [{type: azuread_application_owner, values: {application_id: main, owner_object_id: a}}]
  refuses: {pair: [[], [b]]}

- id: azuread/application-uris
  kind: echo
  types: azuread_application
  paths: identifier_uris
  child: azuread_application_identifier_uri
  link: {application_id: id}
  member: identifier_uri
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/application_identifier_uri.md
  accepts:
    pair: [[], [a]]
    given: *main
    state: [{type: azuread_application_identifier_uri, values: {application_id: main, identifier_uri: a}}]
  refuses: {pair: [[], [b]]}

- id: azuread/application-roles
  kind: echo
  types: azuread_application
  paths: app_role
  child: azuread_application_app_role
  link: {application_id: id}
  member: {id: role_id}
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/application_app_role.md
  accepts:
    pair: [[], [{id: a}]]
    given: *main
    state: [{type: azuread_application_app_role, values: {application_id: main, role_id: a}}]
  refuses: {pair: [[], [{id: b}]]}

- id: azuread/application-scopes
  kind: echo
  types: azuread_application
  paths: api.oauth2_permission_scope
  child: azuread_application_permission_scope
  link: {application_id: id}
  member: {id: scope_id}
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/application_permission_scope.md
  accepts:
    pair: [[], [{id: a}]]
    given: *main
    state: [{type: azuread_application_permission_scope, values: {application_id: main, scope_id: a}}]
  refuses: {pair: [[], [{id: b}]]}

- id: azuread/application-apis
  kind: echo
  types: azuread_application
  paths: required_resource_access
  child: azuread_application_api_access
  link: {application_id: id}
  member: {resource_app_id: api_client_id}
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/application_api_access.md
  accepts:
    pair: [[], [{resource_app_id: a}]]
    given: *main
    state: [{type: azuread_application_api_access, values: {application_id: main, api_client_id: a}}]
  refuses: {pair: [[], [{resource_app_id: b}]]}

- id: azuread/application-redirects
  kind: echo
  types: azuread_application
  paths: [web.redirect_uris, public_client.redirect_uris, single_page_application.redirect_uris]
  child: azuread_application_redirect_uris
  link: {application_id: id}
  member: redirect_uris
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/docs/resources/application_redirect_uris.md
  accepts:
    pair: [[], [a]]
    given: *main
    state: [{type: azuread_application_redirect_uris, values: {application_id: main, redirect_uris: [a]}}]
  refuses: {pair: [[], [b]]}

- id: azuread/group-crash
  kind: crash
  types: azuread_group
  error: groups/group_resource\.go
  versions: '>=3.0.0 <3.0.2'
  fixedIn: 3.0.2
  note: This provider is known to panic and to leak memory on groups.
  source: https://github.com/hashicorp/terraform-provider-azuread/pull/1518
  accepts: {error: groups/group_resource.go}
  refuses: {version: 3.0.2}

- id: azuread/assignment-policy-crash
  kind: crash
  types: azuread_access_package_assignment_policy
  error: identitygovernance/access_package_assignment_policy_resource\.go
  versions: '>=3.0.0 <3.2.0'
  fixedIn: 3.2.0
  note: This provider is known to panic when it reads some assignment policies.
  source: https://github.com/hashicorp/terraform-provider-azuread/pull/1664
  accepts: {error: identitygovernance/access_package_assignment_policy_resource.go}
  refuses: {version: 3.2.0}

- id: azuread/package-people-order
  kind: set
  types: azuread_access_package_assignment_policy
  paths:
    [requestor_settings.requestor, approval_settings.approval_stage.primary_approver,
     approval_settings.approval_stage.alternative_approver, assignment_review_settings.reviewer]
  source: https://github.com/hashicorp/terraform-provider-azuread/issues/1116
  accepts: [[{object_id: a}, {object_id: b}], [{object_id: b}, {object_id: a}]]
  refuses: {at: approval_settings.approval_stage}

- id: azuread/subject-types
  kind: spelling
  types: azuread_access_package_assignment_policy
  paths: '**.subject_type'
  as: case
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/internal/services/identitygovernance/schema.go
  accepts: {at: requestor_settings.requestor.subject_type, pair: [groupMembers, GroupMembers]}
  refuses: {pair: [groupMembers, singleUser]}

- id: azuread/no-relay-state
  kind: default
  types: azuread_service_principal
  paths: saml_single_sign_on
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.8.0/internal/services/serviceprincipals/service_principal_resource.go
  accepts: [[{relay_state: ''}], []]
  refuses: [[{relay_state: /home}], []]

- id: azuread/stage-without-approvers
  kind: inert
  types: azuread_group_role_management_policy
  paths: activation_rules.approval_stage
  where: [{path: primary_approver, empty: true}]
  when: [{path: ./require_approval, isNot: [true]}]
  fixedIn: 3.2.0
  note: The service always returns an approval stage, even with no approver.
  source: https://github.com/hashicorp/terraform-provider-azuread/pull/1666
  accepts: [[{primary_approver: []}], []]
  refuses: [[{primary_approver: [{object_id: a}]}], []]
