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
