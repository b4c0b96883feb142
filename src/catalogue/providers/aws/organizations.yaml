- id: aws/organizations-organizational-unit-churn
  kind: churn
  types: aws_organizations_organizational_unit
  paths: accounts
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/organizations/organizational_unit.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/closed-account
  kind: holds-data
  types: aws_organizations_account
  when: [{path: close_on_deletion, side: before, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/organizations/account.go
  accepts: {given: {close_on_deletion: true}}
  refuses: {given: {close_on_deletion: false}}

- id: aws/control-policies
  kind: spelling
  types: aws_organizations_policy
  paths: content
  as: policy
  when: [{path: type, is: [SERVICE_CONTROL_POLICY, RESOURCE_CONTROL_POLICY]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/organizations_policy.html.markdown
  accepts:
    pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:GetObject"],"Resource":"*"}]}']
    given: {type: SERVICE_CONTROL_POLICY}
  refuses:
    pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}']

- id: aws/management-policies
  kind: spelling
  types: aws_organizations_policy
  paths: content
  as: json
  when: [{path: type, isNot: [SERVICE_CONTROL_POLICY, RESOURCE_CONTROL_POLICY]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/organizations/policy.go
  accepts: {pair: ['{"tags":{}}', '{ "tags": {} }'], given: {type: TAG_POLICY}}
  refuses: {pair: ['{"tags":{}}', '{"tags":{"team":{}}}']}

- id: aws/imported-account-role
  kind: lost
  types: aws_organizations_account
  paths: role_name
  versions: '>=2.0.0'
  note: Organizations does not return the role, so an imported account has none.
  advice: Add `role_name` to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/organizations_account.html.markdown
  accepts: {pair: [null, Admin]}
  refuses: {pair: [Owner, Admin]}

- id: aws/organizations-account-client-side
  kind: client-side
  types: aws_organizations_account
  paths: [close_on_deletion, create_govcloud, iam_user_access_to_billing, role_name]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/organizations/account.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/delegation-policy
  kind: spelling
  types: aws_organizations_resource_policy
  paths: content
  as: policy
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/organizations/resource_policy.go
  accepts:
    - '{"Statement":[{"Effect":"Allow","Action":"organizations:ListRoots","Resource":"*"}]}'
    - '{"Statement":[{"Effect":"Allow","Action":["organizations:ListRoots"],"Resource":"*"}]}'
  refuses:
    - '{"Statement":[{"Effect":"Allow","Action":"organizations:ListRoots","Resource":"*"}]}'
    - '{"Statement":[{"Effect":"Allow","Action":"organizations:*","Resource":"*"}]}'

- id: aws/imported-billing-access
  kind: lost
  types: aws_organizations_account
  paths: iam_user_access_to_billing
  note: Organizations does not return this, so an imported account has none.
  advice: If the object was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/organizations/account.go
  accepts: [null, a]
  refuses: [b, a]
