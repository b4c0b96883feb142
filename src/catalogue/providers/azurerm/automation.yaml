- id: azurerm/schedule-utc
  kind: synonyms
  types: azurerm_automation_schedule
  paths: timezone
  groups: [[Etc/UTC, UTC]]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/automation_schedule.html.markdown
  accepts: [Etc/UTC, UTC]
  refuses: [Europe/London, UTC]
