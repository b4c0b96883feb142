- id: gitlab/archived
  kind: kept
  types: gitlab_project
  when: [{path: archive_on_destroy, side: before, is: [true]}]
  note: It is archived, and becomes read-only.
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project.md
  accepts: {given: {archive_on_destroy: true}}
  refuses: {given: {archive_on_destroy: false}}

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

- id: gitlab/token-expiry
  kind: spelling
  types: gitlab_deploy_token
  paths: expires_at
  as: instant
  fixedIn: 3.6.0
  source: https://github.com/gitlabhq/terraform-provider-gitlab/pull/575
  accepts: [2026-01-01T00:00:00Z, 2026-01-01T00:00:00.000Z]
  refuses: [2026-01-01T00:00:00Z, 2026-02-01T00:00:00Z]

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

- id: gitlab/mirror-credentials
  kind: invented
  types: gitlab_project_mirror
  paths: url
  pattern: //\*+(?::\*+)?@
  within: (?<=//)[^/@]+@
  versions: <3.9.0
  fixedIn: '3.9.0'
  note: GitLab masks the credentials in the URL that it returns.
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/CHANGELOG.md
  accepts: {pair: ['https://*****:*****@example.com/a.git', 'https://ci:token@example.com/a.git'], version: '3.8.0'}
  refuses: {pair: ['https://*****:*****@example.com/a.git', 'https://ci:token@example.com/b.git']}
