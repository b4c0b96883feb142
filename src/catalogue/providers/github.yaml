- id: github/etag
  kind: churn
  types: github_*
  paths: etag
  source: https://github.com/integrations/terraform-provider-github/pull/2840
  accepts: {type: github_repository, pair: [a, b]}
  refuses: {at: description}

- id: github/repository-status
  kind: churn
  types: github_repository
  paths: [primary_language, pages.status]
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository.go
  accepts: [Go, HCL]
  refuses: {at: description}

- id: github/branch-head
  kind: churn
  types: github_branch
  paths: sha
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_branch.go
  accepts: [a, b]
  refuses: {at: source_branch}

- id: github/file-commit
  kind: churn
  types: github_repository_file
  paths: [commit_sha, sha]
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_file.go
  accepts: [a, b]
  refuses: {at: content}

- id: github/team-size
  kind: churn
  types: github_team
  paths: members_count
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_team.go
  accepts: [1, 2]
  refuses: {at: name, pair: [a, b]}

- id: github/invitation
  kind: churn
  types: [github_repository_collaborator, github_repository_collaborators]
  paths: [invitation_id, invitation_ids]
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_collaborator.go
  accepts: ['1', '']
  refuses: {at: permission, pair: [pull, admin]}

- id: github/repository-private
  kind: mirror
  types: github_repository
  paths: private
  of: visibility
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository.go
  accepts: [true, false]
  refuses: {at: has_wiki}

- id: github/default-branch
  kind: echo
  types: github_repository
  paths: default_branch
  child: github_branch_default
  link: {repository: name}
  member: branch
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_branch_default.go
  accepts:
    pair: [main, trunk]
    given: {name: app}
    state: [{type: github_branch_default, values: {repository: app, branch: trunk}}]
  refuses: {pair: [main, other]}

- id: github/topics
  kind: echo
  types: github_repository
  paths: topics
  child: github_repository_topics
  link: {repository: name}
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_topics.go
  accepts:
    pair: [[], [go]]
    given: {name: app}
    state: [{type: github_repository_topics, values: {repository: app, topics: [go]}}]
  refuses:
    state: [{type: github_repository_topics, values: {repository: api, topics: [go]}}]

- id: github/secret-repositories
  kind: echo
  types: github_actions_organization_secret
  paths: selected_repository_ids
  child: github_actions_organization_secret_repositories
  link: {secret_name: secret_name}
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_actions_organization_secret.go
  accepts:
    pair: [[], [1]]
    given: {secret_name: A}
    state: [{type: github_actions_organization_secret_repositories, values: {secret_name: A}}]
  refuses:
    state: [{type: github_actions_organization_secret_repositories, values: {secret_name: B}}]

- id: github/protection-repository
  kind: reference
  types: github_branch_protection
  paths: repository_id
  targets: github_repository
  names: [node_id, name]
  advice: Write the repository's `node_id`, which is what an import stores.
  source: https://github.com/integrations/terraform-provider-github/issues/1934
  accepts:
    pair: [R_kgDOAAAAAQ, app]
    state: [{type: github_repository, values: {node_id: R_kgDOAAAAAQ, name: app}}]
  refuses: {pair: [R_kgDOAAAAAQ, api]}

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

- id: github/team-members-case
  kind: spelling
  types: github_team_members
  paths: members.username
  as: case
  advice: Write logins in lower case.
  source: https://github.com/integrations/terraform-provider-github/issues/3533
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

- id: github/protection-sets
  kind: set
  types: [github_branch_protection, github_branch_protection_v3]
  paths:
    - required_status_checks.contexts
    - required_status_checks.checks
    - restrictions.users
    - restrictions.teams
    - restrictions.apps
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_branch_protection_v3.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: github/protection-off
  kind: default
  types: [github_branch_protection, github_branch_protection_v3]
  paths:
    - required_pull_request_reviews.require_code_owner_reviews
    - required_pull_request_reviews.restrict_dismissals
    - required_pull_request_reviews.dismiss_stale_reviews
    - required_pull_request_reviews.require_last_push_approval
    - required_status_checks.strict
  value: false
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_branch_protection.go
  accepts: [false, null]
  refuses: [true, null]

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

- id: github/environment-branches-unread
  kind: blind-spot
  types: github_repository_environment
  paths: deployment_branch_policy
  versions: <5.41.0
  fixedIn: 5.41.0
  note: A policy that is removed outside Terraform stays in the state, while any branch can deploy.
  advice: Upgrade the provider to 5.41.0 or later.
  source: https://github.com/integrations/terraform-provider-github/issues/1955
  accepts: {pair: [[{protected_branches: true}], [{protected_branches: true}]], version: 5.39.0}
  refuses: {version: 5.41.0}

- id: github/environment-reviewers-unread
  kind: blind-spot
  types: github_repository_environment
  paths: reviewers
  versions: '>=5.0.0'
  note: If required reviews are turned off outside Terraform, the reviewers stay in the state.
  source: https://github.com/integrations/terraform-provider-github/issues/2761
  accepts: [[{teams: [1]}], [{teams: [1]}]]
  refuses: {at: wait_timer, pair: [5, 5]}

- id: github/merge-settings-unread
  kind: lost
  types: github_repository
  paths:
    - merge_commit_title
    - merge_commit_message
    - squash_merge_commit_title
    - squash_merge_commit_message
  versions: '>=5.0.0'
  note: GitHub leaves out the merge settings when the token may not change them.
  advice: Plan with a token that can write to the repository.
  source: https://github.com/integrations/terraform-provider-github/issues/3242
  accepts: ['', MERGE_MESSAGE]
  refuses: [PR_TITLE, MERGE_MESSAGE]

- id: github/collaborator-permission-hidden
  kind: suppressed
  types: github_repository_collaborator
  paths: permission
  versions: '>=4.0.0'
  when: [{path: permission_diff_suppression, is: [true]}]
  note: '`permission_diff_suppression` hides any difference from `triage` or `maintain`.'
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_collaborator.go
  accepts: {pair: [maintain, admin], given: {permission_diff_suppression: true}}
  refuses: {given: {permission_diff_suppression: false}}

- id: github/ruleset-read-crash
  kind: crash
  types: github_repository_ruleset
  versions: <6.7.0
  fixedIn: 6.7.0
  error: github\.resourceGithubRepositoryRulesetRead\(
  note: The provider crashes when GitHub answers with no ruleset.
  advice: Upgrade the provider to 6.7.0 or later.
  source: https://github.com/integrations/terraform-provider-github/pull/2762
  accepts:
    error: |-
      panic: runtime error: invalid memory address or nil pointer dereference
      github.resourceGithubRepositoryRulesetRead(0x0)
    version: 6.6.0
  refuses: {version: 6.7.0}

- id: github/runner-group-crash
  kind: crash
  types: github_actions_runner_group
  versions: <5.26.0
  fixedIn: 5.26.0
  error: github\.resourceGithubActionsRunnerGroupRead\(
  note: The provider crashes when GitHub says that the group has not changed.
  advice: Upgrade the provider to 5.26.0 or later.
  source: https://github.com/integrations/terraform-provider-github/blob/v5.26.0/github/resource_github_actions_runner_group.go
  accepts:
    error: |-
      panic: runtime error: invalid memory address or nil pointer dereference
      github.resourceGithubActionsRunnerGroupRead(0x0)
    version: 5.25.1
  refuses: {version: 5.26.0}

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

- id: github/holds-data
  kind: holds-data
  types: github_repository
  when: [{path: archive_on_destroy, isNot: [true]}]
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository.go
  accepts: {given: {archive_on_destroy: false}}
  refuses: {given: {archive_on_destroy: true}}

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
