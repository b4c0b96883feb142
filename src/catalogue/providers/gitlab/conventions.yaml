- id: gitlab/user-holds-data
  kind: holds-data
  types: [gitlab_user, gitlab_project_issue]
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/user.md
  accepts: {}
  refuses: {type: gitlab_user_sshkey}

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

- id: gitlab/holds-data
  kind: holds-data
  types: [gitlab_project, gitlab_group]
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project.md
  accepts: {}
  refuses: {type: gitlab_project_hook}

- id: gitlab/more-sets
  kind: set
  types:
    [gitlab_application, gitlab_personal_access_token, gitlab_project_deploy_token, gitlab_group_deploy_token,
     gitlab_group_service_account_access_token, gitlab_member_role, gitlab_project_issue,
     gitlab_project_job_token_scopes, gitlab_project_external_status_check, gitlab_project_integration_pipelines_email,
     gitlab_project_compliance_frameworks]
  paths:
    [scopes, enabled_permissions, assignee_ids, labels, target_group_ids, target_project_ids, protected_branch_ids,
     recipients, compliance_framework_ids]
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project_job_token_scopes.md
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: gitlab/cluster-certificate
  kind: spelling
  types: [gitlab_instance_cluster, gitlab_group_cluster, gitlab_project_cluster]
  paths: kubernetes_ca_cert
  as: trim
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/CHANGELOG.md
  accepts: [MIIB, "MIIB\n"]
  refuses: [MIIB, "MIIC\n"]

- id: gitlab/not-imported
  kind: client-side
  types:
    [gitlab_project_tag, gitlab_application, gitlab_project_deploy_token, gitlab_group_deploy_token,
     gitlab_cluster_agent_token, gitlab_user_runner, gitlab_system_hook, gitlab_project_external_status_check,
     gitlab_project_integration_mattermost, gitlab_topic]
  paths: [ref, secret, token, shared_secret, webhook, avatar]
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project_tag.md
  accepts: {}
  refuses: {at: name}
