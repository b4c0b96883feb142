- id: google/key-set
  kind: spelling
  types: [google_iam_workload_identity_pool_provider, google_iam_workforce_pool_provider]
  paths: oidc.jwks_json
  as: json
  advice: If the provider is older than 7.17.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-google/issues/23259
  accepts: ['{ "keys": [{ "use": "sig", "kid": "a" }] }', '{"keys":[{"kid":"a","use":"sig"}]}']
  refuses: ['{"keys":[{"kid":"a"}]}', '{"keys":[{"kid":"A"}]}']

- id: google/policy-data
  kind: spelling
  types: google_*_iam_policy
  paths: policy_data
  as: gcp-policy
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgiamresource/resource_iam_policy.go
  accepts:
    type: google_project_iam_policy
    pair:
      - '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'
      - '{"bindings":[{"members":["user:b@example.com","user:a@example.com"],"role":"roles/viewer"}]}'
  refuses:
    pair:
      - '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'
      - '{"bindings":[{"role":"roles/editor","members":["user:a@example.com"]}]}'

- id: google/member-case
  kind: spelling
  types: google_*_iam_member
  paths: member
  as: case
  when: [{path: member, matches: '^(user|group|serviceAccount|domain):'}]
  note: IAM ignores the case of an address.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgresource/utils.go
  accepts: {type: google_project_iam_member, pair: ['user:ana@example.com', 'user:Ana@example.com']}
  refuses: {pair: ['principal://pool/subject/ana', 'principal://pool/subject/Ana']}

- id: google/members
  kind: set
  types: [google_*_iam_binding, google_*_iam_custom_role, google_*_iam_audit_config]
  paths: [members, permissions, audit_log_config, audit_log_config.exempted_members]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgiamresource/resource_iam_binding.go
  accepts: {type: google_project_iam_binding, pair: [[a, b], [b, a]]}
  refuses: {pair: [[a, b], [b, c]]}

- id: google/role-stage
  kind: default
  types: [google_project_iam_custom_role, google_organization_iam_custom_role]
  paths: stage
  value: ALPHA
  note: The API leaves out the first stage, `ALPHA`.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/resourcemanager/resource_google_project_iam_custom_role.go
  accepts: ['', ALPHA]
  refuses: ['', GA]

- id: google/iam-guards
  kind: guard
  types:
    [google_*_iam_member, google_*_iam_binding, google_*_iam_policy, google_*_iam_custom_role,
     google_*_iam_audit_config]
  paths: [member, members, role, condition, policy_data, permissions, audit_log_config]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/google_project_iam.html.markdown
  accepts: {at: member, type: google_project_iam_binding, pair: [[a], [a, b]]}
  refuses: {type: google_project_iam_custom_role, at: title, pair: [a, b]}

- id: google/identity-guards
  kind: guard
  types:
    [google_iam_workload_identity_pool_provider, google_iam_workload_identity_pool, google_service_account,
     google_org_policy_policy, google_project_organization_policy, google_access_context_manager_service_perimeter,
     google_access_context_manager_access_level, google_cloud_identity_group_membership]
  paths:
    [attribute_condition, attribute_mapping, oidc, disabled, spec, status, basic, boolean_policy, list_policy, roles]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/iam_workload_identity_pool_provider.html.markdown
  accepts: {}
  refuses: {at: display_name}

- id: google/policy-lookup
  kind: lookup
  types: google_iam_policy
  by: [binding, audit_config]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/d/iam_policy.html.markdown
  accepts: {}
  refuses: {type: google_iam_role}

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

- id: google/bucket-member-import-id
  kind: import-id
  types: google_storage_bucket_iam_member
  template: '{bucket} {role} {member}'
  when: *unconditional
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/storage_bucket_iam.html.markdown
  accepts: {given: {bucket: b/assets, role: roles/viewer, member: 'user:a@example.com'}}
  refuses: {type: google_storage_bucket_iam_policy}

- id: google/account-member-import-id
  kind: import-id
  types: google_service_account_iam_member
  template: '{service_account_id} {role} {member}'
  when: *unconditional
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/google_service_account_iam.html.markdown
  accepts: {given: {service_account_id: projects/shop/serviceAccounts/a, role: roles/viewer, member: 'user:a@example.com'}}
  refuses: {type: google_service_account_iam_policy}

- id: google/audiences
  kind: set
  types: google_iam_workload_identity_pool_provider
  paths: oidc.allowed_audiences
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/iam_workload_identity_pool_provider.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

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

- id: google/perimeter-sets
  kind: set
  types: google_access_context_manager_*
  paths:
    ['**.identities', '**.resources', '**.restricted_services', '**.access_levels', '**.allowed_services',
     '**.ingress_policies', '**.egress_policies', '**.sources', '**.operations', '**.method_selectors',
     '**.ip_subnetworks', '**.members', '**.regions', service_perimeters]
  source: https://github.com/hashicorp/terraform-provider-google/pull/20794
  accepts: {type: google_access_context_manager_service_perimeter, at: status.resources, pair: [[a, b], [b, a]]}
  refuses: {pair: [[a, b], [b, c]]}

- id: google/perimeter-projects
  kind: echo
  types: google_access_context_manager_service_perimeter
  paths: status.resources
  child: google_access_context_manager_service_perimeter_resource
  link: {perimeter_name: name}
  member: resource
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/access_context_manager_service_perimeter_resource.html.markdown
  accepts:
    pair: [[], [projects/1]]
    given: {name: main}
    state: [{type: google_access_context_manager_service_perimeter_resource, values: {perimeter_name: main, resource: projects/1}}]
  refuses: {pair: [[], [projects/2]]}
