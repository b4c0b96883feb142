- id: github/archived
  kind: kept
  types: github_repository
  when: [{path: archive_on_destroy, side: before, is: [true]}]
  note: It is archived, and becomes read-only.
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository.go
  accepts: {given: {archive_on_destroy: true}}
  refuses: {given: {archive_on_destroy: false}}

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

- id: github/label-colour
  kind: spelling
  types: [github_issue_label, github_issue_labels]
  paths: [color, label.color]
  as: case
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_issue_label.go
  accepts: [ff00aa, FF00AA]
  refuses: [ff00aa, ff00ab]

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

- id: github/holds-data
  kind: holds-data
  types: github_repository
  when: [{path: archive_on_destroy, isNot: [true]}]
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository.go
  accepts: {given: {archive_on_destroy: false}}
  refuses: {given: {archive_on_destroy: true}}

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
