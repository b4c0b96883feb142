- id: gitlab/archived
  kind: kept
  types: gitlab_project
  when: [{path: archive_on_destroy, side: before, is: [true]}]
  note: It is archived, and becomes read-only.
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project.md
  accepts: {given: {archive_on_destroy: true}}
  refuses: {given: {archive_on_destroy: false}}

- id: gitlab/user-holds-data
  kind: holds-data
  types: [gitlab_user, gitlab_project_issue]
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/user.md
  accepts: {}
  refuses: {type: gitlab_user_sshkey}
