- id: archive/file-mode
  kind: spelling
  types: archive_file
  paths: output_file_mode
  as: file-mode
  # The provider reads a mode without its leading zero as decimal.
  when: [{ path: output_file_mode, matches: '^0' }]
  source: https://github.com/hashicorp/terraform-provider-archive/blob/main/internal/provider/zip_archiver.go
  accepts: ['0644', '0o644']
  refuses: ['0644', '644']

- id: archive/excludes
  kind: set
  types: archive_file
  paths: excludes
  source: https://github.com/hashicorp/terraform-provider-archive/blob/main/docs/resources/file.md
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]
