- id: aws/identity-guards
  kind: guard
  types:
    [aws_iam_role, aws_iam_user, aws_iam_policy, aws_iam_role_policy, aws_iam_user_policy, aws_iam_group_policy,
     aws_iam_group_membership, aws_iam_openid_connect_provider]
  paths:
    [assume_role_policy, managed_policy_arns, inline_policy, permissions_boundary, policy, users, client_id_list]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_role.html.markdown
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/policy-attachment-count
  kind: churn
  types: aws_iam_policy
  paths: attachment_count
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_policy.html.markdown
  accepts: [0, 1]
  refuses: {at: description}

- id: aws/role-attachments
  kind: echo
  types: aws_iam_role
  paths: managed_policy_arns
  child: aws_iam_role_policy_attachment
  link: {role: name}
  member: policy_arn
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_role_policy_attachment.html.markdown
  accepts:
    pair: [[], [arn:aws:iam::aws:policy/ReadOnlyAccess]]
    given: {name: main}
    state: [{type: aws_iam_role_policy_attachment, values: {role: main, policy_arn: arn:aws:iam::aws:policy/ReadOnlyAccess}}]
  refuses: {pair: [[], [other]]}

- id: aws/role-exclusive-attachments
  kind: echo
  types: aws_iam_role
  paths: managed_policy_arns
  child: aws_iam_policy_attachment
  link: {roles: name}
  member: policy_arn
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_policy_attachment.html.markdown
  accepts:
    pair: [[], [arn:aws:iam::aws:policy/ReadOnlyAccess]]
    given: {name: main}
    state: [{type: aws_iam_policy_attachment, values: {roles: main, policy_arn: arn:aws:iam::aws:policy/ReadOnlyAccess}}]
  refuses: {pair: [[], [other]]}

- id: aws/role-inline-policies
  kind: echo
  types: aws_iam_role
  paths: inline_policy
  child: aws_iam_role_policy
  link: {role: name}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_role_policy.html.markdown
  accepts:
    pair: [[], [{name: logs}]]
    given: {name: main}
    state: [{type: aws_iam_role_policy, values: {role: main, name: logs}}]
  refuses: {pair: [[], [{name: other}]]}

- id: aws/imported-certificate-key
  kind: lost
  types: aws_iam_server_certificate
  paths: private_key
  versions: '>=3.0.0'
  note: IAM does not return the private key, so an imported certificate has none.
  advice: Add `private_key` to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/iam/server_certificate.go
  accepts: {pair: [null, key]}
  refuses: {pair: [old, key]}

- id: aws/login-reset-done
  kind: invented
  types: aws_iam_user_login_profile
  paths: password_reset_required
  versions: <5.46.0
  fixedIn: 5.46.0
  pattern: ^false$
  note: Once the user has changed their password, this provider reads the flag as `false`.
  effect: Applying gives the user a new password.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/36926
  accepts: {pair: [false, true], version: 5.45.0}
  refuses: {version: 5.46.0}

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

- id: aws/iam-role-policy-attachment-import
  kind: import-id
  types: aws_iam_role_policy_attachment
  template: '{role}/{policy_arn}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_role_policy_attachment.html.markdown
  accepts: {given: {role: a, policy_arn: b}}
  refuses: {type: aws_vpc}

- id: aws/iam-user-policy-attachment-import
  kind: import-id
  types: aws_iam_user_policy_attachment
  template: '{user}/{policy_arn}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_user_policy_attachment.html.markdown
  accepts: {given: {user: a, policy_arn: b}}
  refuses: {type: aws_vpc}

- id: aws/iam-group-policy-attachment-import
  kind: import-id
  types: aws_iam_group_policy_attachment
  template: '{group}/{policy_arn}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_group_policy_attachment.html.markdown
  accepts: {given: {group: a, policy_arn: b}}
  refuses: {type: aws_vpc}

- id: aws/iam-role-client-side
  kind: client-side
  types: aws_iam_role
  paths: force_detach_policies
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/iam/role.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/iam-policy-client-side
  kind: client-side
  types: aws_iam_policy
  paths: delay_after_policy_creation_in_ms
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/iam/policy.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/iam-access-key-client-side
  kind: client-side
  types: [aws_iam_access_key, aws_iam_user_login_profile]
  paths:
    [pgp_key, secret, encrypted_secret, key_fingerprint, ses_smtp_password_v4, encrypted_ses_smtp_password_v4,
     password, encrypted_password, password_length]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/iam/access_key.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/lookup-iam-policy
  kind: lookup
  types: aws_iam_policy
  by: [arn, name]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/iam_policy.html.markdown
  accepts: {configured: [arn]}
  refuses: {type: aws_ami}

- id: aws/lookup-iam-role
  kind: lookup
  types: aws_iam_role
  by: [name]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/iam_role.html.markdown
  accepts: {configured: [name]}
  refuses: {type: aws_ami}

- id: aws/archive-filters
  kind: set
  types: aws_accessanalyzer_archive_rule
  paths: [filter.eq, filter.neq, filter.contains]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/accessanalyzer_archive_rule.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: aws/analyzer-empty-configuration
  kind: default
  types: aws_accessanalyzer_analyzer
  paths: configuration
  value: [{}]
  note: An empty `configuration` block sets nothing, and is never read back.
  advice: Remove the empty block.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/37057
  accepts: [[], [{unused_access: []}]]
  refuses: [[], [{unused_access: [{unused_access_age: 30}]}]]

- id: aws/role-policies-kept
  kind: leftover
  types: aws_iam_role
  paths: [managed_policy_arns, inline_policy]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/iam_role.html.markdown
  accepts: [[], ['arn:aws:iam::aws:policy/AdministratorAccess']]
  refuses: {at: inline_policy, pair: [[], [{name: '', policy: ''}]]}
