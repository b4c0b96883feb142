- id: aws/database-comment-unread
  kind: blind-spot
  types: aws_athena_database
  paths: comment
  versions: <4.10.0
  fixedIn: 4.10.0
  note: This provider does not read it back.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/24172
  accepts: {pair: [sales, sales], version: 4.9.0}
  refuses: {version: 4.10.0}

- id: aws/athena-database-client-side
  kind: client-side
  types: aws_athena_database
  paths: [bucket, expected_bucket_owner, workgroup, acl_configuration, encryption_configuration]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/athena/database.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/imported-database-encryption
  kind: lost
  types: aws_athena_database
  paths: encryption_configuration
  when: [{path: bucket, side: before, empty: true}]
  note: Athena does not return this, so an imported database has none.
  advice: If the object was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/athena_database.html.markdown
  accepts: [null, a]
  refuses: {given: {bucket: results}}
