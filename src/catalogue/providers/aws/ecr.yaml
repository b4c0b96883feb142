- id: aws/repository-encryption
  kind: default
  types: aws_ecr_repository
  paths: encryption_configuration
  value: [{encryption_type: AES256, kms_key: ''}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecr/repository.go
  accepts: [[{encryption_type: AES256, kms_key: ''}], []]
  refuses: [[{encryption_type: KMS, kms_key: key}], []]

- id: aws/repository-scanning
  kind: default
  types: aws_ecr_repository
  paths: image_scanning_configuration
  value: [{scan_on_push: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecr/repository.go
  accepts: [[{scan_on_push: false}], []]
  refuses: [[{scan_on_push: true}], []]

- id: aws/image-lifecycle-order
  kind: set
  types: aws_ecr_lifecycle_policy
  paths: [policy.rules, policy.rules.selection.tagPrefixList, policy.rules.selection.tagPatternList]
  fixedIn: 3.73.0
  note: ECR orders the rules by `rulePriority`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22665
  accepts:
    at: policy
    pair: ['{"rules":[{"rulePriority":1,"selection":{"tagPrefixList":["a"]}},{"rulePriority":2,"selection":{"tagPrefixList":["b"]}}]}', '{"rules":[{"rulePriority":2,"selection":{"tagPrefixList":["b"]}},{"rulePriority":1,"selection":{"tagPrefixList":["a"]}}]}']
  refuses:
    at: policy
    pair: ['{"rules":[{"rulePriority":1,"selection":{"tagPrefixList":["a"]}},{"rulePriority":2,"selection":{"tagPrefixList":["b"]}}]}', '{"rules":[{"rulePriority":1,"selection":{"tagPrefixList":["b"]}},{"rulePriority":2,"selection":{"tagPrefixList":["a"]}}]}']

- id: aws/repository-encryption-crash
  kind: crash
  types: aws_ecr_repository
  versions: '>=3.1.0 <3.2.0'
  fixedIn: 3.2.0
  error: flattenEcrRepositoryEncryptionConfiguration
  note: This provider crashes when ECR returns no encryption configuration.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/14584
  accepts:
    version: 3.1.0
    error: |-
      panic: runtime error: invalid memory address
      aws.flattenEcrRepositoryEncryptionConfiguration
  refuses: {error: 'panic: runtime error: index out of range in elsewhere'}

- id: aws/image-destinations
  kind: set
  types: aws_ecr_replication_configuration
  paths: [replication_configuration.rule.destination, replication_configuration.rule.repository_filter]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ecr_replication_configuration.html.markdown
  accepts: [[{region: eu-west-1}, {region: us-east-1}], [{region: us-east-1}, {region: eu-west-1}]]
  refuses: [[{region: eu-west-1}, {region: us-east-1}], [{region: eu-west-1}]]
