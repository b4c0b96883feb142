- id: aws/identity-provider-secrets
  kind: secret
  types: aws_cognito_identity_provider
  paths: [provider_details.client_secret, provider_details.private_key]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cognito_identity_provider.html.markdown
  accepts: [k3vq8zt1wm, p7hd2xn5rb]
  refuses: {at: name}

- id: aws/cognito-user-pool-churn
  kind: churn
  types: aws_cognito_user_pool
  paths: [estimated_number_of_users, last_modified_date]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cognitoidp/user_pool.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/pool-empty-blocks
  kind: default
  types: aws_cognito_user_pool
  paths: [user_attribute_update_settings, lambda_config]
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/34904
  accepts: [[{}], []]
  refuses: [[{attributes_require_verification_before_update: [email]}], []]

- id: aws/pool-mail-sender
  kind: default
  types: aws_cognito_user_pool
  paths: email_configuration
  value: [{email_sending_account: COGNITO_DEFAULT}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{email_sending_account: COGNITO_DEFAULT}], []]
  refuses: [[{email_sending_account: DEVELOPER}], []]

- id: aws/pool-string-limits
  kind: default
  types: aws_cognito_user_pool
  paths: schema.string_attribute_constraints
  value: [{min_length: '0', max_length: '2048'}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{min_length: '0', max_length: '2048'}], []]
  refuses: [[{min_length: '0', max_length: '256'}], []]

- id: aws/mapped-username
  kind: default
  types: aws_cognito_identity_provider
  paths: attribute_mapping.username
  value: sub
  when: [{path: provider_type, is: [Google, OIDC, SignInWithApple]}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: {pair: [sub, null], given: {provider_type: Google}}
  refuses: {pair: [email, null]}

- id: aws/temporary-password-days
  kind: default
  types: aws_cognito_user_pool
  paths: password_policy.temporary_password_validity_days
  value: 7
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [7, null]
  refuses: [30, null]

- id: aws/pool-domain
  kind: echo
  types: aws_cognito_user_pool
  paths: [domain, custom_domain]
  child: aws_cognito_user_pool_domain
  link: {user_pool_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cognito_user_pool_domain.html.markdown
  accepts:
    pair: ['', login]
    given: {id: main}
    state: [{type: aws_cognito_user_pool_domain, values: {user_pool_id: main}}]
  refuses: {state: []}

- id: aws/identity-provider-derived
  kind: added
  types: aws_cognito_identity_provider
  paths: provider_details
  pattern: ^(ActiveEncryptionCertificate|S[LS]ORedirectBindingURI)$
  when: [{path: provider_type, is: [SAML]}]
  note: Cognito adds these details itself.
  advice: Add those keys of `provider_details` to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/38495
  accepts:
    pair: [{MetadataURL: https://id.example.com, ActiveEncryptionCertificate: MIIC}, {MetadataURL: https://id.example.com}]
    given: {provider_type: SAML}
  refuses:
    pair: [{MetadataURL: https://id.example.com, IDPSignout: 'true'}, {MetadataURL: https://id.example.com}]

- id: aws/social-provider-endpoints
  kind: added
  types: aws_cognito_identity_provider
  paths: provider_details
  pattern: ^(attributes_url|attributes_url_add_attributes|authorize_url|oidc_issuer|token_request_method|token_url)$
  when: [{path: provider_type, is: [Google, Facebook, LoginWithAmazon, SignInWithApple]}]
  note: Cognito fills in the endpoints of a social provider.
  advice: Write them out, or add those keys to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/4831
  accepts:
    pair: [{client_id: a, token_url: https://id.example.com/token}, {client_id: a}]
    given: {provider_type: Google}
  refuses: {given: {provider_type: OIDC}}

- id: aws/pool-schema
  kind: set
  types: aws_cognito_user_pool
  paths: schema
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cognitoidp/user_pool.go
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: aws/pool-no-constraints
  kind: default
  types: aws_cognito_user_pool
  paths: [schema.string_attribute_constraints, schema.number_attribute_constraints]
  value: [{}]
  advice: Write the constraints block that Cognito reports.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/7502
  accepts: [[{min_length: '', max_length: ''}], []]
  refuses: [[{min_length: '1', max_length: '64'}], []]

- id: aws/pool-schema-flags
  kind: default
  types: aws_cognito_user_pool
  paths: [schema.developer_only_attribute, schema.required]
  value: false
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cognitoidp/user_pool.go
  accepts: [false, null]
  refuses: [true, null]

- id: aws/client-lists
  kind: set
  types: aws_cognito_user_pool_client
  paths: [callback_urls, logout_urls, supported_identity_providers]
  fixedIn: 2.54.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/12388
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: aws/identity-pool-providers
  kind: set
  types: aws_cognito_identity_pool
  paths: openid_connect_provider_arns
  fixedIn: 3.7.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/15178
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: aws/user-subject
  kind: added
  types: aws_cognito_user
  paths: attributes
  pattern: '^sub$'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cognitoidp/user.go
  accepts: {pair: ['0a1b', null], at: attributes.sub}
  refuses: {at: attributes.email}

- id: aws/cognito-user-pool-client-import
  kind: import-id
  types: aws_cognito_user_pool_client
  template: '{user_pool_id}/{id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cognito_user_pool_client.html.markdown
  accepts: {given: {user_pool_id: a, id: b}}
  refuses: {type: aws_vpc}

- id: aws/cognito-user-pool-client-client-side
  kind: client-side
  types: aws_cognito_user_pool_client
  paths: generate_secret
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cognito_user_pool_client.html.markdown
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/identity-lists
  kind: set
  types: [aws_cognito_identity_pool, aws_cognito_identity_provider, aws_cognito_user_pool]
  paths: [saml_provider_arns, idp_identifiers, username_attributes]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cognito_identity_pool.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]
