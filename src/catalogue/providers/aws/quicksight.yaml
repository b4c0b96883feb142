- id: aws/dashboard-sets
  kind: set
  types:
    [aws_quicksight_analysis, aws_quicksight_dashboard, aws_quicksight_template, aws_quicksight_data_set,
     aws_quicksight_folder, aws_quicksight_theme]
  paths:
    [permissions, definition.calculated_fields, definition.data_set_identifiers_declarations,
     definition.parameter_declarations]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/33023
  accepts: [[{principal: a}, {principal: b}], [{principal: b}, {principal: a}]]
  refuses: [[{principal: a}, {principal: b}], [{principal: a}]]
