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
