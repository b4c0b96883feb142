- id: github/archived-alerts
  kind: discarded
  types: github_repository
  paths: vulnerability_alerts
  when: [{path: archived, is: [true]}]
  note: An archived repository has no alerts, and the provider skips its update.
  advice: Remove the setting from archived repositories.
  source: https://github.com/integrations/terraform-provider-github/issues/2291
  accepts: {pair: [false, true], given: {archived: true}}
  refuses: {given: {archived: false}}

- id: github/branch-source-unused
  kind: discarded
  types: github_repository_file
  paths: [autocreate_branch_source_branch, autocreate_branch_source_sha]
  when: [{path: autocreate_branch, isNot: [true]}]
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_file.go
  accepts: {pair: [null, main], given: {autocreate_branch: false}}
  refuses: {given: {autocreate_branch: true}}

- id: github/include-admins-unused
  kind: discarded
  types: github_branch_protection_v3
  paths: [required_status_checks.include_admins, required_pull_request_reviews.include_admins]
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_branch_protection_v3.go
  accepts: [false, true]
  refuses: {at: enforce_admins}

- id: github/any-integration
  kind: default
  types: [github_repository_ruleset, github_organization_ruleset]
  paths:
    [rules.required_status_checks.required_check.integration_id, rules.pull_request.required_approving_review_count]
  value: 0
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_ruleset.go
  accepts: [null, 0]
  refuses: [null, 1]

- id: github/rules-off
  kind: default
  types: [github_repository_ruleset, github_organization_ruleset]
  paths:
    [rules.creation, rules.update, rules.deletion, rules.non_fast_forward, rules.required_linear_history,
     rules.required_signatures, rules.update_allows_fetch_and_merge,
     rules.required_status_checks.do_not_enforce_on_create]
  value: false
  source: https://github.com/integrations/terraform-provider-github/issues/2556
  accepts: [null, false]
  refuses: [null, true]

- id: github/newer-switches-off
  kind: default
  types:
    [github_repository_file, github_repository_environment, github_repository_webhook, github_organization_webhook,
     github_branch_protection]
  paths: [autocreate_branch, prevent_self_review, configuration.insecure_ssl, lock_branch]
  value: false
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_environment.go
  accepts: [null, false]
  refuses: [null, true]

- id: github/no-wait
  kind: default
  types: github_repository_environment
  paths: wait_timer
  value: 0
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_environment.go
  accepts: [null, 0]
  refuses: [null, 1]

- id: github/alphanumeric-links
  kind: default
  types: github_repository_autolink_reference
  paths: is_alphanumeric
  value: true
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_autolink_reference.go
  accepts: [null, true]
  refuses: [null, false]

- id: github/pages-build
  kind: default
  types: github_repository
  paths: pages.build_type
  value: legacy
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository.go
  accepts: [legacy, '']
  refuses: [workflow, '']

- id: github/pages-root
  kind: default
  types: github_repository
  paths: pages.source.path
  value: /
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository.go
  accepts: [/, '']
  refuses: [/docs, '']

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

- id: github/label-colour
  kind: spelling
  types: [github_issue_label, github_issue_labels]
  paths: [color, label.color]
  as: case
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_issue_label.go
  accepts: [ff00aa, FF00AA]
  refuses: [ff00aa, ff00ab]

- id: github/more-logins
  kind: spelling
  types: [github_branch_protection_v3, github_enterprise_organization, github_issue, github_repository_collaborators]
  paths:
    [restrictions.users, required_pull_request_reviews.dismissal_users,
     required_pull_request_reviews.bypass_pull_request_allowances.users, admin_logins, assignees, team.team_id]
  as: case
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_collaborators.go
  accepts: [[octocat], [OctoCat]]
  refuses: [[octocat], [octodog]]

- id: github/more-sets
  kind: set
  types:
    [github_repository, github_repository_topics, github_repository_environment, github_issue_labels,
     github_actions_runner_group, github_actions_organization_permissions, github_actions_repository_permissions,
     github_organization_custom_role, github_team_sync_group_mapping]
  paths:
    [topics, reviewers.teams, reviewers.users, label, selected_repository_ids, selected_workflows,
     allowed_actions_config.patterns_allowed, enabled_repositories_config.repository_ids, permissions, group]
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_actions_organization_permissions.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: github/more-ruleset-sets
  kind: set
  types: [github_repository_ruleset, github_organization_ruleset]
  paths:
    [rules.required_code_scanning.required_code_scanning_tool, rules.required_workflows.required_workflow,
     rules.file_extension_restriction.restricted_file_extensions]
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_organization_ruleset.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: github/code-scanning-lost
  kind: lost
  types: github_repository_ruleset
  paths: rules.required_code_scanning
  versions: '>=6.4.0 <6.9.0'
  fixedIn: '6.9.0'
  note: This provider does not read the rule back.
  source: https://github.com/integrations/terraform-provider-github/issues/2556
  accepts: {pair: [[], [{required_code_scanning_tool: [{tool: CodeQL}]}]], version: '6.5.0'}
  refuses: {version: '6.13.0'}

- id: github/code-security-lost
  kind: lost
  types: github_repository
  paths: security_and_analysis.code_security
  note: The provider neither sends this setting nor reads it back.
  source: https://github.com/integrations/terraform-provider-github/issues/3501
  accepts: [[], [{status: enabled}]]
  refuses: {at: security_and_analysis.secret_scanning}

- id: github/merge-switches-lost
  kind: lost
  types: github_repository
  paths:
    [allow_squash_merge, allow_merge_commit, allow_rebase_merge, allow_auto_merge, allow_update_branch,
     delete_branch_on_merge]
  when: [{path: merge_commit_title, side: before, empty: true}]
  note: GitHub leaves out the merge settings when the token may not see them.
  source: https://github.com/integrations/terraform-provider-github/issues/2246
  accepts: {pair: [false, true], given: {merge_commit_title: ''}}
  refuses: {given: {merge_commit_title: PR_TITLE}}
