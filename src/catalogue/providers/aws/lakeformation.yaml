- id: aws/granted-columns
  kind: set
  types: aws_lakeformation_permissions
  paths:
    [table_with_columns.column_names, table_with_columns.excluded_column_names, permissions,
     permissions_with_grant_option]
  fixedIn: 3.46.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/19817
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: aws/lake-settings-lists
  kind: set
  types: aws_lakeformation_data_lake_settings
  paths: [trusted_resource_owners, authorized_session_tag_value_list]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lakeformation_data_lake_settings.html.markdown
  accepts: [['123456789012', '210987654321'], ['210987654321', '123456789012']]
  refuses: [['123456789012', '210987654321'], ['123456789012']]
