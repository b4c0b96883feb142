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
