- id: aws/runner-cpu
  kind: synonyms
  types: aws_apprunner_service
  paths: instance_configuration.cpu
  groups: [['256', '0.25 vCPU'], ['512', '0.5 vCPU'], ['1024', '1 vCPU'], ['2048', '2 vCPU'], ['4096', '4 vCPU']]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/19483
  accepts: ['1024', '1 vCPU']
  refuses: ['1024', '2 vCPU']

- id: aws/runner-memory
  kind: synonyms
  types: aws_apprunner_service
  paths: instance_configuration.memory
  groups:
    [['512', '0.5 GB'], ['1024', '1 GB'], ['2048', '2 GB'], ['3072', '3 GB'], ['4096', '4 GB'], ['6144', '6 GB'],
     ['8192', '8 GB'], ['10240', '10 GB'], ['12288', '12 GB']]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/19483
  accepts: ['2048', '2 GB']
  refuses: ['2048', '3 GB']
