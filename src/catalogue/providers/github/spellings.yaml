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

- id: github/repository-case
  kind: spelling
  types: github_*
  paths: repository
  as: case
  advice: Write the repository's name in the case that GitHub shows.
  source: https://github.com/mineiros-io/terraform-github-team/issues/31
  accepts: {type: github_team_repository, pair: [MyApp, myapp]}
  refuses: {pair: [MyApp, my-app]}

- id: github/secret-name-case
  kind: spelling
  types:
    - github_actions_secret
    - github_actions_organization_secret
    - github_actions_environment_secret
    - github_actions_variable
    - github_actions_organization_variable
    - github_actions_environment_variable
  paths: [secret_name, variable_name]
  as: case
  source: https://github.com/github/docs/blob/24462aea65f92b8379618cfc6a9bc543019ac189/data/reusables/actions/actions-secrets-and-variables-naming.md
  accepts: [API_KEY, api_key]
  refuses: [API_KEY, apikey]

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
