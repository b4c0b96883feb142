- id: local/permissions
  kind: spelling
  types: [local_file, local_sensitive_file]
  paths: [file_permission, directory_permission]
  as: file-mode
  source: https://github.com/hashicorp/terraform-provider-local/blob/main/docs/resources/file.md
  accepts: ['0644', '644']
  refuses: ['0644', '0600']

- id: local/sensitive-file
  kind: secret
  types: local_sensitive_file
  paths: [content, content_base64]
  source: https://github.com/hashicorp/terraform-provider-local/blob/main/docs/resources/sensitive_file.md
  accepts: [a, b]
  refuses: { type: local_file }

- id: local/checksums
  kind: mirror
  types: [local_file, local_sensitive_file]
  paths: [content_md5, content_sha1, content_sha256, content_sha512, content_base64sha256, content_base64sha512]
  of: [content, content_base64, source]
  source: https://github.com/hashicorp/terraform-provider-local/blob/main/docs/resources/file.md
  accepts: [a, b]
  refuses: { at: filename }
