- id: gitlab/slack-webhook-unread
  kind: lost
  types: [gitlab_service_slack, gitlab_service_microsoft_teams]
  paths: webhook
  versions: <15.10.0
  fixedIn: 15.10.0
  note: GitLab no longer returns the webhook.
  advice: Upgrade the provider to 15.10.0 or later.
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/CHANGELOG.md
  accepts: {pair: ['', https://example.com/hook], version: 15.9.0}
  refuses: {version: 15.10.0}
