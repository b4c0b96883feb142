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

- id: github/access-guard
  kind: guard
  types:
    - github_repository
    - github_membership
    - github_team_membership
    - github_team_members
    - github_team_repository
    - github_repository_collaborator
    - github_repository_collaborators
    - github_repository_deploy_key
  paths: [visibility, role, members, permission, user, team, read_only]
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository.go
  accepts: [private, public]
  refuses: {at: description, pair: [a, b]}

- id: github/protection-guard
  kind: guard
  types:
    - github_branch_protection
    - github_branch_protection_v3
    - github_repository_environment
    - github_repository_ruleset
    - github_organization_ruleset
  paths:
    - enforce_admins
    - allows_deletions
    - allows_force_pushes
    - force_push_bypassers
    - required_pull_request_reviews
    - required_status_checks
    - require_signed_commits
    - restrictions
    - reviewers
    - deployment_branch_policy
    - can_admins_bypass
    - enforcement
    - bypass_actors
    - rules
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_branch_protection.go
  accepts: [true, false]
  refuses: {at: pattern, pair: [a, b]}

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

- id: github/webhook-secret
  kind: client-side
  types: [github_repository_webhook, github_organization_webhook]
  paths: configuration.secret
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_webhook.go
  accepts: [s, '********']
  refuses: {at: configuration.content_type, pair: [json, form]}

- id: github/team-id-or-slug
  kind: reference
  types:
    - github_team_repository
    - github_team_membership
    - github_team_members
    - github_team_settings
    - github_team
    - github_repository_collaborators
  paths: [team_id, parent_team_id, team.team_id]
  targets: github_team
  names: [id, slug]
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_team_repository.go
  accepts:
    pair: ['12', core]
    state: [{type: github_team, values: {id: '12', slug: core}}]
  refuses: {pair: ['12', docs]}

- id: github/repository-case
  kind: spelling
  types: github_*
  paths: repository
  as: case
  advice: Write the repository's name in the case that GitHub shows.
  source: https://github.com/mineiros-io/terraform-github-team/issues/31
  accepts: {type: github_team_repository, pair: [MyApp, myapp]}
  refuses: {pair: [MyApp, my-app]}

- id: github/login-case
  kind: spelling
  types:
    - github_membership
    - github_team_membership
    - github_repository_collaborator
    - github_repository_collaborators
  paths: [username, user.username]
  as: case
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_membership.go
  accepts: [octo-cat, Octo-Cat]
  refuses: [octo-cat, OctoCat]

- id: github/members-order
  kind: set
  types: [github_team_members, github_repository_collaborators]
  paths: [members, user, team]
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_team_members.go
  accepts: [[{username: a}, {username: b}], [{username: b}, {username: a}]]
  refuses: [[{username: a}, {username: b}], [{username: b}, {username: c}]]

- id: github/permission-names
  kind: synonyms
  types:
    - github_team_repository
    - github_repository_collaborator
    - github_repository_collaborators
  paths: [permission, user.permission, team.permission]
  groups: [[pull, read], [push, write]]
  advice: Write `pull` or `push`, as the provider stores them.
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/util_permissions.go
  accepts: [push, write]
  refuses: [pull, write]

- id: github/bypass-actors-order
  kind: set
  types: [github_repository_ruleset, github_organization_ruleset]
  paths: bypass_actors
  fixedIn: 5.45.0
  source: https://github.com/integrations/terraform-provider-github/pull/1950
  accepts: [[{actor_id: 1}, {actor_id: 2}], [{actor_id: 2}, {actor_id: 1}]]
  refuses: [[{actor_id: 1}, {actor_id: 2}], [{actor_id: 2}, {actor_id: 3}]]

- id: github/bypass-actor-without-id
  kind: discarded
  types: [github_repository_ruleset, github_organization_ruleset]
  paths: bypass_actors.actor_id
  when: [{path: ./actor_type, is: [OrganizationAdmin, EnterpriseOwner, DeployKey]}]
  note: GitHub ignores the id for this type of actor.
  advice: Leave `actor_id` out, or write `0`.
  source: https://github.com/integrations/terraform-provider-github/pull/3487
  accepts:
    at: bypass_actors
    pair:
      - [{actor_id: 0, actor_type: OrganizationAdmin}]
      - [{actor_id: 1, actor_type: OrganizationAdmin}]
  refuses:
    pair:
      - [{actor_id: 2, actor_type: RepositoryRole}]
      - [{actor_id: 5, actor_type: RepositoryRole}]

- id: github/ruleset-sets
  kind: set
  types: [github_repository_ruleset, github_organization_ruleset]
  paths:
    - conditions.ref_name.include
    - conditions.ref_name.exclude
    - conditions.repository_name.include
    - conditions.repository_name.exclude
    - conditions.repository_id
    - rules.required_status_checks.required_check
    - rules.required_deployments.required_deployment_environments
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_organization_ruleset.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: github/merge-methods-order
  kind: set
  types: [github_repository_ruleset, github_organization_ruleset]
  paths: rules.pull_request.allowed_merge_methods
  versions: '>=6.0.0'
  source: https://github.com/integrations/terraform-provider-github/issues/3125
  accepts: [[merge, squash], [squash, merge]]
  refuses: [[merge, squash], [squash, rebase]]

- id: github/merge-methods-default
  kind: default
  types: [github_repository_ruleset, github_organization_ruleset]
  paths: rules.pull_request.allowed_merge_methods
  versions: '>=6.0.0'
  fixedIn: 6.11.0
  value: [merge, rebase, squash]
  source: https://github.com/integrations/terraform-provider-github/issues/3125
  accepts: [[merge, rebase, squash], []]
  refuses: [[squash], []]

- id: github/webhook-events-order
  kind: set
  types: [github_repository_webhook, github_organization_webhook]
  paths: events
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_webhook.go
  accepts: [[push, release], [release, push]]
  refuses: [[push, release], [release, issues]]

- id: github/deploy-key
  kind: spelling
  types: [github_repository_deploy_key, github_user_ssh_key]
  paths: key
  as: ssh-key
  note: GitHub drops a key's comment.
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_deploy_key.go
  accepts:
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
    - |
      ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB ci key
  refuses:
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEC
