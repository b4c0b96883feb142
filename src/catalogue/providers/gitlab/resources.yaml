- id: gitlab/project-id-or-path
  kind: reference
  types: gitlab_*
  paths: project
  targets: gitlab_project
  names: [id, path_with_namespace]
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project_variable.md
  accepts:
    type: gitlab_project_variable
    pair: ['12', team/app]
    state: [{type: gitlab_project, values: {id: '12', path_with_namespace: team/app}}]
  refuses: {pair: ['12', team/api]}

- id: gitlab/group-id-or-path
  kind: reference
  types: gitlab_*
  paths: group
  targets: gitlab_group
  names: [id, full_path]
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/group_variable.md
  accepts:
    type: gitlab_group_variable
    pair: ['7', team]
    state: [{type: gitlab_group, values: {id: '7', full_path: team}}]
  refuses: {pair: ['7', other]}

- id: gitlab/encoded-path
  kind: rewrite
  types: gitlab_project_membership
  paths: project
  pattern: ^([^/%]+)%2[Ff]([^/%]+)$
  to: $1/$2
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project_membership.md
  accepts: {type: gitlab_project_membership, pair: [team/app, team%2Fapp]}
  refuses: {type: gitlab_project_variable}

- id: gitlab/deployers-order
  kind: set
  types: gitlab_project_protected_environment
  paths: deploy_access_levels
  fixedIn: 15.8.0
  source: https://github.com/gitlabhq/terraform-provider-gitlab/issues/1273
  accepts:
    - [{access_level: developer}, {access_level: maintainer}]
    - [{access_level: maintainer}, {access_level: developer}]
  refuses:
    - [{access_level: developer}, {access_level: maintainer}]
    - [{access_level: maintainer}, {access_level: admin}]

- id: gitlab/deployer-description
  kind: computed
  types: gitlab_project_protected_environment
  paths:
    - deploy_access_levels.access_level_description
    - approval_rules.access_level_description
    - deploy_access_levels.id
    - approval_rules.id
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v3.18.0/internal/provider/resource_gitlab_project_protected_environment.go
  accepts: [a, b]
  refuses: {at: deploy_access_levels.access_level}

- id: gitlab/deployer-no-id
  kind: default
  types: gitlab_project_protected_environment
  paths: [deploy_access_levels.user_id, deploy_access_levels.group_id]
  value: 0
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v3.18.0/internal/provider/resource_gitlab_project_protected_environment.go
  accepts: [0, null]
  refuses: [7, null]

- id: gitlab/protection-order
  kind: set
  types: [gitlab_branch_protection, gitlab_tag_protection]
  paths: [allowed_to_push, allowed_to_merge, allowed_to_unprotect, allowed_to_create]
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/branch_protection.md
  accepts: [[{user_id: 1}, {user_id: 2}], [{user_id: 2}, {user_id: 1}]]
  refuses: [[{user_id: 1}, {user_id: 2}], [{user_id: 2}, {user_id: 3}]]

- id: gitlab/protection-description
  kind: computed
  types: [gitlab_branch_protection, gitlab_tag_protection]
  paths: allowed_to_*.access_level_description
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v3.18.0/internal/provider/resource_gitlab_branch_protection.go
  accepts: {at: allowed_to_push.access_level_description, pair: [a, b]}
  refuses: {at: allowed_to_push.user_id, pair: [1, 2]}

- id: gitlab/protection-off
  kind: default
  types: gitlab_branch_protection
  paths: [allow_force_push, code_owner_approval_required]
  value: false
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v3.18.0/internal/provider/resource_gitlab_branch_protection.go
  accepts: [null, false]
  refuses: [null, true]

- id: gitlab/unprotect-level
  kind: default
  types: gitlab_branch_protection
  paths: unprotect_access_level
  value: maintainer
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v3.18.0/internal/provider/resource_gitlab_branch_protection.go
  accepts: [null, maintainer]
  refuses: [null, developer]

- id: gitlab/variable-scope
  kind: default
  types: [gitlab_project_variable, gitlab_group_variable]
  paths: environment_scope
  value: '*'
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v3.18.0/internal/provider/schema_gitlab_project_variable.go
  accepts: [null, '*']
  refuses: [null, production]

- id: gitlab/variable-hidden
  kind: default
  types: [gitlab_project_variable, gitlab_group_variable]
  paths: hidden
  value: false
  versions: '>=17.0.0'
  fixedIn: 18.8.0
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/CHANGELOG.md
  accepts: [false, null]
  refuses: [true, null]

- id: gitlab/variable-value
  kind: secret
  types:
    - gitlab_project_variable
    - gitlab_group_variable
    - gitlab_instance_variable
    - gitlab_pipeline_schedule_variable
  paths: value
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v3.18.0/internal/provider/schema_gitlab_project_variable.go
  accepts: [first-value, second-value]
  refuses: {at: key}

- id: gitlab/group-ranges-order
  kind: set
  types: gitlab_group
  paths: ip_restriction_ranges
  fixedIn: 18.8.0
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/CHANGELOG.md
  accepts: [[192.0.2.0/24, 198.51.100.0/24], [198.51.100.0/24, 192.0.2.0/24]]
  refuses: [[192.0.2.0/24, 198.51.100.0/24], [198.51.100.0/24, 203.0.113.0/24]]

- id: gitlab/runner-tags-order
  kind: set
  types: [gitlab_runner, gitlab_user_runner]
  paths: tag_list
  fixedIn: 15.11.0
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/CHANGELOG.md
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: gitlab/sets
  kind: set
  types:
    - gitlab_project
    - gitlab_project_approval_rule
    - gitlab_project_access_token
    - gitlab_group_access_token
    - gitlab_deploy_token
  paths: [topics, tags, user_ids, group_ids, protected_branch_ids, scopes]
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project_approval_rule.md
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: gitlab/key-white-space
  kind: spelling
  types: [gitlab_user_sshkey, gitlab_deploy_key]
  paths: key
  as: trim
  fixedIn: 3.17.0
  source: https://github.com/gitlabhq/terraform-provider-gitlab/pull/1175
  accepts:
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
    - |
      ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
  refuses:
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEC

- id: gitlab/token-expiry
  kind: spelling
  types: gitlab_deploy_token
  paths: expires_at
  as: instant
  fixedIn: 3.6.0
  source: https://github.com/gitlabhq/terraform-provider-gitlab/pull/575
  accepts: [2026-01-01T00:00:00Z, 2026-01-01T00:00:00.000Z]
  refuses: [2026-01-01T00:00:00Z, 2026-02-01T00:00:00Z]

- id: gitlab/slack-webhook-unread
  kind: lost
  types: [gitlab_service_slack, gitlab_service_microsoft_teams]
  paths: webhook
  versions: <15.10.0
  fixedIn: 15.10.0
  note: GitLab no longer returns the webhook.
  advice: Upgrade the provider to 15.10.0 or later.
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/CHANGELOG.md
  accepts: {pair: ['', https://example.com/hook], version: 15.9.0}
  refuses: {version: 15.10.0}

- id: gitlab/user-confirmation
  kind: lost
  types: gitlab_user
  paths: skip_confirmation
  versions: <15.7.0
  fixedIn: 15.7.0
  note: GitLab does not return a setting that only matters when a user is created.
  advice: Upgrade the provider to 15.7.0 or later.
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/CHANGELOG.md
  accepts: {pair: [null, true], version: 3.18.0}
  refuses: {version: 15.7.0}

- id: gitlab/project-status
  kind: churn
  types: gitlab_project
  paths: empty_repo
  versions: '>=17.0.0'
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project.md
  accepts: [true, false]
  refuses: {at: archived}

- id: gitlab/branch-head
  kind: churn
  types: gitlab_branch
  paths: [commit, merged, can_push]
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/branch.md
  accepts: [[{id: a}], [{id: b}]]
  refuses: {at: name, pair: [a, b]}

- id: gitlab/file-commit
  kind: churn
  types: gitlab_repository_file
  paths: [commit_id, last_commit_id, blob_id, content_sha256, size]
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/repository_file.md
  accepts: [a, b]
  refuses: {at: content}

- id: gitlab/hook-status
  kind: churn
  types: gitlab_project_hook
  paths: [alert_status, disabled_until]
  versions: '>=17.0.0'
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project_hook.md
  accepts: [executable, temporarily_disabled]
  refuses: {at: url}

- id: gitlab/branch-protected
  kind: echo
  types: gitlab_branch
  paths: [protected, developer_can_push, developer_can_merge]
  child: gitlab_branch_protection
  link: {project: project, branch: name}
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/branch.md
  accepts:
    pair: [false, true]
    given: {project: '1', name: main}
    state: [{type: gitlab_branch_protection, values: {project: '1', branch: main}}]
  refuses: {state: [{type: gitlab_branch_protection, values: {project: '1', branch: other}}]}

- id: gitlab/push-rules
  kind: echo
  types: gitlab_project
  paths: push_rules
  versions: '>=17.0.0'
  child: gitlab_project_push_rules
  link: {project: id}
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project_push_rules.md
  accepts:
    pair: [[], [{deny_delete_tag: true}]]
    given: {id: '1'}
    state: [{type: gitlab_project_push_rules, values: {project: '1'}}]
  refuses: {state: [{type: gitlab_project_push_rules, values: {project: '2'}}]}

- id: gitlab/project-creation
  kind: client-side
  types: [gitlab_project, gitlab_group]
  paths:
    - initialize_with_readme
    - import_url_username
    - import_url_password
    - template_name
    - template_project_id
    - use_custom_template
    - group_with_project_templates_id
    - archive_on_destroy
    - skip_wait_for_default_branch_protection
    - avatar
    - avatar_hash
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project.md
  accepts: [true, null]
  refuses: {at: archived}

- id: gitlab/tokens
  kind: client-side
  types:
    - gitlab_project_hook
    - gitlab_group_hook
    - gitlab_project_access_token
    - gitlab_group_access_token
    - gitlab_personal_access_token
    - gitlab_deploy_token
    - gitlab_user_runner
  paths: token
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project_hook.md
  accepts: [s, null]
  refuses: {at: url}

- id: gitlab/provider-switches
  kind: client-side
  types: [gitlab_user, gitlab_group_membership, gitlab_repository_file]
  paths:
    - password
    - reset_password
    - skip_confirmation
    - skip_subresources_on_destroy
    - unassign_issuables_on_destroy
    - commit_message
    - start_branch
    - author_email
    - author_name
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v3.18.0/internal/provider/resource_gitlab_user.go
  accepts: [s, null]
  refuses: {at: name}

- id: gitlab/access-guard
  kind: guard
  types:
    - gitlab_project
    - gitlab_group
    - gitlab_project_membership
    - gitlab_group_membership
    - gitlab_user
    - gitlab_deploy_key
    - gitlab_project_variable
    - gitlab_group_variable
  paths:
    - visibility_level
    - access_level
    - ip_restriction_ranges
    - require_two_factor_authentication
    - is_admin
    - can_push
    - protected
    - masked
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/group.md
  accepts: [private, public]
  refuses: {at: description, pair: [a, b]}

- id: gitlab/protection-guard
  kind: guard
  types:
    - gitlab_branch_protection
    - gitlab_tag_protection
    - gitlab_project_approval_rule
    - gitlab_project_protected_environment
  paths:
    - push_access_level
    - merge_access_level
    - create_access_level
    - allow_force_push
    - allowed_to_push
    - allowed_to_merge
    - deploy_access_levels
    - approvals_required
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/branch_protection.md
  accepts: [maintainer, developer]
  refuses: {at: branch, pair: [a, b]}

- id: gitlab/holds-data
  kind: holds-data
  types: [gitlab_project, gitlab_group]
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project.md
  accepts: {}
  refuses: {type: gitlab_project_hook}
