- id: github/team-repository
  kind: grant
  types: [github_team_repository, github_repository_collaborator]
  who: [team_id, username]
  roles: permission
  on: repository
  levels: [pull, read, triage, push, write, maintain, admin]
  unset: pull
  source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/team_repository
  accepts: {at: permission, pair: [pull, push], given: {team_id: ops, repository: shop}}
  refuses: {pair: [push, pull]}

- id: github/collaborators
  kind: grant
  types: github_repository_collaborators
  each: user
  who: ./username
  roles: ./permission
  on: repository
  levels: [pull, read, triage, push, write, maintain, admin]
  unset: push
  source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/repository_collaborators
  accepts: {at: user.permission, pair: [pull, push], given: {user: [{username: a}], repository: shop}}
  refuses: {pair: [push, pull]}

- id: github/collaborating-teams
  kind: grant
  types: github_repository_collaborators
  each: team
  who: ./team_id
  roles: ./permission
  on: repository
  levels: [pull, read, triage, push, write, maintain, admin]
  unset: push
  source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/repository_collaborators
  accepts: {at: team.permission, pair: [pull, push], given: {team: [{team_id: a}], repository: shop}}
  refuses: {pair: [push, pull]}

- id: github/membership
  kind: grant
  types: [github_membership, github_team_membership]
  who: username
  roles: role
  on: team_id
  unset: member
  source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/membership
  accepts: {at: role, pair: [member, admin], given: {username: a}}
  refuses: {pair: [admin, member]}

- id: github/team-members
  kind: grant
  types: github_team_members
  each: members
  who: ./username
  roles: ./role
  on: team_id
  unset: member
  source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/team_members
  accepts: {at: members.role, pair: [member, maintainer], given: {members: [{username: a}], team_id: '1'}}
  refuses: {pair: [maintainer, member]}

- id: github/organization-role
  kind: grant
  types: [github_organization_role_team, github_organization_role_user, github_organization_security_manager]
  who: [team_slug, login]
  on: role_id
  source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/organization_role_team
  accepts: {at: team_slug, pair: [null, a], given: {role_id: 1}}
  refuses: {pair: [a, null]}

- id: github/custom-role
  kind: grant
  types: github_organization_custom_role
  roles: [base_role, permissions]
  levels: [pull, read, triage, push, write, maintain, admin]
  source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/organization_custom_role
  accepts: {at: permissions, pair: [[a], [a, b]]}
  refuses: {pair: [[a, b], [a]]}

- id: github/default-permission
  kind: grant
  types: [github_organization_settings, github_workflow_repository_permissions]
  roles: [default_repository_permission, default_workflow_permissions, can_approve_pull_request_reviews]
  onCreate: false
  source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/organization_settings
  accepts: {at: default_repository_permission, pair: [read, write]}
  refuses: {pair: [write, read]}

- id: github/deploy-key-access
  kind: grant
  types: github_repository_deploy_key
  who: title
  on: repository
  source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/repository_deploy_key
  accepts: {at: title, pair: [null, a], given: {repository: shop}}
  refuses: {pair: [a, null]}

- id: github/read-only-key
  kind: restriction
  types: github_repository_deploy_key
  paths: read_only
  source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/repository_deploy_key
  accepts: {pair: [true, false]}
  refuses: {pair: [false, true]}

- id: github/selected-repositories
  kind: grant
  types:
    ['github_*_organization_secret', 'github_*_organization_secret_repositories', github_actions_runner_group,
     github_app_installation_repositories, github_app_installation_repository]
  who: [selected_repository_ids, selected_repositories, repository]
  on: [secret_name, installation_id]
  source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/actions_organization_secret
  accepts: {type: github_actions_organization_secret, at: selected_repository_ids, pair: [[1], [1, 2]], given: {secret_name: TOKEN}}
  refuses: {pair: [[1, 2], [1]]}

- id: github/workflow-sharing
  kind: grant
  types: github_actions_repository_access_level
  roles: access_level
  levels: [user, organization, enterprise]
  source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/actions_repository_access_level
  accepts: {at: access_level, pair: [none, organization]}
  refuses: {pair: [organization, none]}
