- id: google/project-prefix
  kind: rewrite
  types:
    [google_project_service, google_project_iam_member, google_project_iam_binding, google_project_iam_policy,
     google_project_iam_audit_config]
  paths: project
  pattern: ^projects/([^/]+)$
  to: $1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/resourcemanager/iam_project.go
  accepts: [shop, projects/shop]
  refuses: [shop, projects/media]

- id: google/service-stays-enabled
  kind: kept
  types: google_project_service
  when: [{path: disable_on_destroy, side: before, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/google_project_service.html.markdown
  accepts: {given: {disable_on_destroy: false}}
  refuses: {given: {disable_on_destroy: true}}

- id: google/billing-removed
  kind: blind-spot
  types: google_project
  paths: billing_account
  versions: '>=4.0.0'
  note: When billing is switched off outside Terraform, the provider keeps the old account in the state.
  source: https://github.com/hashicorp/terraform-provider-google/issues/23695
  accepts: [012345-6789AB-CDEF01, '']
  refuses: {at: name}

- id: google/role-stage
  kind: default
  types: [google_project_iam_custom_role, google_organization_iam_custom_role]
  paths: stage
  value: ALPHA
  note: The API leaves out the first stage, `ALPHA`.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/resourcemanager/resource_google_project_iam_custom_role.go
  accepts: ['', ALPHA]
  refuses: ['', GA]

- id: google/project-member-import-id
  kind: import-id
  types: google_project_iam_member
  template: '{project} {role} {member}'
  when: &unconditional [{path: condition, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/google_project_iam.html.markdown
  accepts: {given: {project: shop, role: roles/viewer, member: 'user:a@example.com'}}
  refuses: {type: google_project_iam_policy}

- id: google/project-binding-import-id
  kind: import-id
  types: google_project_iam_binding
  template: '{project} {role}'
  when: *unconditional
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/google_project_iam.html.markdown
  accepts: {given: {project: shop, role: roles/viewer}}
  refuses: {type: google_project_iam_policy}

- id: google/org-policy-sets
  kind: set
  types: google_org_policy_policy
  paths:
    [spec.rules, dry_run_spec.rules, spec.rules.values.allowed_values, spec.rules.values.denied_values,
     dry_run_spec.rules.values.allowed_values, dry_run_spec.rules.values.denied_values]
  fixedIn: 6.28.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/21981
  accepts: [[{enforce: 'TRUE'}, {enforce: 'FALSE'}], [{enforce: 'FALSE'}, {enforce: 'TRUE'}]]
  refuses: [[{enforce: 'TRUE'}, {enforce: 'FALSE'}], [{enforce: 'FALSE'}]]

- id: google/org-policy-parameters
  kind: spelling
  types: google_org_policy_policy
  paths: [spec.rules.parameters, dry_run_spec.rules.parameters]
  as: json
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/orgpolicy/resource_org_policy_policy.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1}', '{"a":2}']

- id: google/constraint-values
  kind: set
  types: [google_organization_policy, google_folder_organization_policy, google_project_organization_policy]
  paths: [list_policy.allow.values, list_policy.deny.values]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/resourcemanager/resource_google_organization_policy.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/constraint-prefix
  kind: rewrite
  types: [google_organization_policy, google_folder_organization_policy, google_project_organization_policy]
  paths: constraint
  pattern: ^constraints/
  to: ''
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/resourcemanager/resource_google_organization_policy.go
  accepts: [constraints/compute.requireOsLogin, compute.requireOsLogin]
  refuses: [constraints/compute.requireOsLogin, compute.requireShieldedVm]
