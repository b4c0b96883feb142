- id: aws/language-filled-in
  kind: default
  types: aws_servicecatalog_*
  paths: accept_language
  value: en
  note: Only the provider reads this. An import or an upgrade leaves it unset, and the plan fills in its default.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/servicecatalog/product.go
  accepts: {pair: [null, en], type: aws_servicecatalog_product}
  refuses: {pair: [null, jp]}

- id: aws/share-principal
  kind: rewrite
  types: aws_servicecatalog_portfolio_share
  paths: principal_id
  pattern: '^arn:[^:]+:organizations:.*/(ou?-[0-9a-z-]+)$'
  to: '$1'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/servicecatalog/portfolio_share.go
  accepts: [o-a1b2c3d4e5, 'arn:aws:organizations::123456789012:organization/o-a1b2c3d4e5']
  refuses: [o-a1b2c3d4e6, 'arn:aws:organizations::123456789012:organization/o-a1b2c3d4e5']

- id: aws/product-parameters-unread
  kind: blind-spot
  types: aws_servicecatalog_provisioned_product
  paths: provisioning_parameters
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/servicecatalog/provisioned_product.go
  accepts: [a, b]
  refuses: {at: name}
