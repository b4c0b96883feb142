- id: aws/workspace-lists
  kind: set
  types: [aws_grafana_workspace, aws_grafana_workspace_saml_configuration]
  paths:
    [data_sources, authentication_providers, notification_destinations, organizational_units, admin_role_values,
     editor_role_values, allowed_organizations]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/grafana_workspace.html.markdown
  accepts: [[CLOUDWATCH, XRAY], [XRAY, CLOUDWATCH]]
  refuses: [[CLOUDWATCH, XRAY], [CLOUDWATCH]]
