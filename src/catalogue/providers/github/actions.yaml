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
