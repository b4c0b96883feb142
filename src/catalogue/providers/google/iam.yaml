- id: google/service-account-lookup
  kind: lookup
  types: google_service_account
  by: [account_id]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/d/service_account.html.markdown
  accepts: {}
  refuses: {type: google_service_account_access_token}

- id: google/pool-mode
  kind: default
  types: google_iam_workload_identity_pool
  paths: mode
  value: FEDERATION_ONLY
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/iambeta/resource_iam_workload_identity_pool.go
  accepts: [FEDERATION_ONLY, '']
  refuses: [TRUST_DOMAIN, '']

- id: google/key-set
  kind: spelling
  types: [google_iam_workload_identity_pool_provider, google_iam_workforce_pool_provider]
  paths: oidc.jwks_json
  as: json
  advice: If the provider is older than 7.17.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-google/issues/23259
  accepts: ['{ "keys": [{ "use": "sig", "kid": "a" }] }', '{"keys":[{"kid":"a","use":"sig"}]}']
  refuses: ['{"keys":[{"kid":"a"}]}', '{"keys":[{"kid":"A"}]}']

- id: google/account-member-import-id
  kind: import-id
  types: google_service_account_iam_member
  template: '{service_account_id} {role} {member}'
  when: [{path: condition, empty: true}]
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
