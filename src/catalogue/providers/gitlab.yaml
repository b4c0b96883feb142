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
    - [{access_level: maintainer}]

- id: gitlab/deployer-description
  kind: computed
  types: gitlab_project_protected_environment
  paths: deploy_access_levels.access_level_description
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
