# Settings that protect branches, beyond those that any provider names alike.

- id: gitlab/branch-levels
  kind: setting
  types: [gitlab_branch_protection, gitlab_tag_protection]
  paths: [push_access_level, merge_access_level, unprotect_access_level, create_access_level]
  safer: [developer, maintainer, admin, no one]
  says: More can get past the protection
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/main/docs/resources/branch_protection.md
  accepts: [no one, developer]
  refuses: [developer, maintainer]

- id: gitlab/merge-checks
  kind: setting
  types: gitlab_project
  paths: [only_allow_merge_if_pipeline_succeeds, only_allow_merge_if_all_discussions_are_resolved]
  safer: enabled
  says: The branch is less protected
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/main/docs/resources/project.md
  accepts: [true, false]
  refuses: [false, true]
