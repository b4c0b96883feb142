- id: github/team-notifications
  kind: default
  types: github_team
  paths: notification_setting
  value: notifications_enabled
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_team.go
  accepts: [notifications_enabled, '']
  refuses: [notifications_disabled, '']

- id: github/property-source
  kind: default
  types: github_organization_ruleset
  paths: [conditions.repository_property.include.source, conditions.repository_property.exclude.source]
  value: custom
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_organization_ruleset.go
  accepts: [custom, '']
  refuses: [system, '']

- id: github/team-size
  kind: churn
  types: github_team
  paths: members_count
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_team.go
  accepts: [1, 2]
  refuses: {at: name, pair: [a, b]}

- id: github/team-members-case
  kind: spelling
  types: github_team_members
  paths: members.username
  as: case
  advice: Write logins in lower case.
  advisedForm: lower-case
  source: https://github.com/integrations/terraform-provider-github/issues/3533
  accepts: [octo-cat, Octo-Cat]
  refuses: [octo-cat, OctoCat]
