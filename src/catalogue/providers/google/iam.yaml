- id: google/key-set
  kind: spelling
  types: [google_iam_workload_identity_pool_provider, google_iam_workforce_pool_provider]
  paths: oidc.jwks_json
  as: json
  fixedIn: 7.17.0
  source: https://github.com/hashicorp/terraform-provider-google/issues/23259
  accepts: ['{ "keys": [{ "use": "sig", "kid": "a" }] }', '{"keys":[{"kid":"a","use":"sig"}]}']
  refuses: ['{"keys":[{"kid":"a"}]}', '{"keys":[{"kid":"A"}]}']
