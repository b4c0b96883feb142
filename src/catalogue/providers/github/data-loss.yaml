- id: github/archived
  kind: kept
  types: github_repository
  when: [{path: archive_on_destroy, side: before, is: [true]}]
  note: It is archived, and becomes read-only.
  source: https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository.go
  accepts: {given: {archive_on_destroy: true}}
  refuses: {given: {archive_on_destroy: false}}
