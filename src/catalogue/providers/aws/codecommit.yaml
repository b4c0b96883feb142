- id: aws/repository-triggers
  kind: set
  types: aws_codecommit_trigger
  paths: [trigger.events, trigger.branches]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codecommit_trigger.html.markdown
  accepts: [[createReference, deleteReference], [deleteReference, createReference]]
  refuses: [[createReference, deleteReference], [createReference]]
