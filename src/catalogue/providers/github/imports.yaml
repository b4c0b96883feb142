- id: github/branch-source
  kind: client-side
  types: github_branch
  paths: [source_branch, source_sha]
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_branch.go
  accepts: [main, null]
  refuses: {at: branch}

- id: github/repository-creation
  kind: client-side
  types: github_repository
  paths:
    - auto_init
    - gitignore_template
    - license_template
    - archive_on_destroy
    - ignore_vulnerability_alerts_during_read
    - template.include_all_branches
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository.go
  accepts: [true, null]
  refuses: {at: has_wiki}

- id: github/provider-switches
  kind: client-side
  types:
    - github_membership
    - github_repository_collaborator
    - github_team
    - github_branch_default
    - github_repository_file
  paths:
    - downgrade_on_destroy
    - permission_diff_suppression
    - create_default_maintainer
    - rename
    - overwrite_on_create
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_membership.go
  accepts: [true, null]
  refuses: {at: role, pair: [admin, null]}

- id: github/secret-values
  kind: client-side
  types:
    - github_actions_secret
    - github_actions_organization_secret
    - github_actions_environment_secret
    - github_dependabot_secret
  paths: [plaintext_value, encrypted_value]
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_actions_secret.go
  accepts: [s, null]
  refuses: {at: secret_name}

- id: github/secret-values-6
  kind: client-side
  types:
    - github_actions_secret
    - github_actions_organization_secret
    - github_actions_environment_secret
  paths: [value, value_encrypted, key_id, destroy_on_drift]
  versions: '>=6.0.0'
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_actions_secret.go
  accepts: [s, null]
  refuses: {at: secret_name}

- id: github/webhook-secret
  kind: client-side
  types: [github_repository_webhook, github_organization_webhook]
  paths: configuration.secret
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_webhook.go
  accepts: [s, '********']
  refuses: {at: configuration.content_type, pair: [json, form]}

- id: github/ruleset-import
  kind: import-id
  types: github_repository_ruleset
  template: '{repository}:{id}'
  source: https://github.com/integrations/terraform-provider-github/blob/v5.45.0/website/docs/r/repository_ruleset.html.markdown
  accepts: {given: {repository: a, id: b}}
  refuses: {type: github_team}

- id: github/webhook-import
  kind: import-id
  types: github_repository_webhook
  template: '{repository}/{id}'
  source: https://github.com/integrations/terraform-provider-github/blob/v5.45.0/website/docs/r/repository_webhook.html.markdown
  accepts: {given: {repository: a, id: b}}
  refuses: {type: github_team}
