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
