- id: gitlab/user-confirmation
  kind: lost
  types: gitlab_user
  paths: skip_confirmation
  versions: <15.7.0
  fixedIn: 15.7.0
  note: GitLab does not return a setting that only matters when a user is created.
  advice: Upgrade the provider to 15.7.0 or later.
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/CHANGELOG.md
  accepts: {pair: [null, true], version: 3.18.0}
  refuses: {version: 15.7.0}
