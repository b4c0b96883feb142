- id: aws/oidc-lists
  kind: set
  types: aws_iam_openid_connect_provider
  paths: [thumbprint_list, client_id_list]
  note: IAM accepts any member of the list, and returns them in an order of its own.
  source: https://github.com/terraform-aws-modules/terraform-aws-iam/pull/407
  accepts: [[9e99a48a9960b14926bb7f3b02e22da2b0ab7280, 6938fd4d98bab03faadb97b34396831e3780aea1], [6938fd4d98bab03faadb97b34396831e3780aea1, 9e99a48a9960b14926bb7f3b02e22da2b0ab7280]]
  refuses: [[9e99a48a9960b14926bb7f3b02e22da2b0ab7280, 6938fd4d98bab03faadb97b34396831e3780aea1], [6938fd4d98bab03faadb97b34396831e3780aea1]]

- id: aws/oidc-thumbprint-case
  kind: spelling
  types: aws_iam_openid_connect_provider
  paths: thumbprint_list
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_openid_connect_provider.html.markdown
  accepts: [[9e99a48a9960b14926bb7f3b02e22da2b0ab7280], [9E99A48A9960B14926BB7F3B02E22DA2B0AB7280]]
  refuses: [[9e99a48a9960b14926bb7f3b02e22da2b0ab7280], [6938fd4d98bab03faadb97b34396831e3780aea1]]

- id: aws/oidc-url
  kind: rewrite
  types: aws_iam_openid_connect_provider
  paths: url
  pattern: ^https://
  to: ''
  note: IAM returns the URL without its scheme.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/iam/openid_connect_provider.go
  accepts: [id.example.com, https://id.example.com]
  refuses: [id.example.com, https://id.example.org]

- id: aws/inline-policies
  kind: set
  types: aws_iam_role
  paths: inline_policy
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/iam/role.go
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: aws/no-inline-policy
  kind: default
  types: aws_iam_role
  paths: inline_policy
  value: [{name: '', policy: ''}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_role.html.markdown
  accepts: [[], [{name: '', policy: ''}]]
  refuses: [[{name: logs, policy: '{"Statement":[{"Effect":"Allow","Action":"logs:*","Resource":"*"}]}'}], [{name: '', policy: ''}]]

- id: aws/certificates
  kind: spelling
  types: [aws_iam_server_certificate, aws_iam_signing_certificate, aws_acm_certificate]
  paths: [certificate_body, certificate_chain]
  as: pem
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/iam/server_certificate.go
  accepts:
    [
      -----BEGIN CERTIFICATE-----

        QUJD

        -----END CERTIFICATE-----,
      "-----BEGIN CERTIFICATE-----\r

        QUJD\r

        -----END CERTIFICATE-----\r\n"
    ]
  refuses:
    [
      -----BEGIN CERTIFICATE-----

        QUJD

        -----END CERTIFICATE-----,
      -----BEGIN CERTIFICATE-----

        QUJE

        -----END CERTIFICATE-----
    ]

- id: aws/saml-metadata
  kind: spelling
  types: aws_iam_saml_provider
  paths: saml_metadata_document
  as: trim
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_saml_provider.html.markdown
  accepts:
    [
      '<a/>

        ',
      <a/>
    ]
  refuses:
    [
      '<a/>

        ',
      <b/>
    ]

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
