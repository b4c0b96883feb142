- id: terraform/data-verbatim
  kind: verbatim
  types: terraform_data
  paths: [input, output, triggers_replace]
  source: https://developer.hashicorp.com/terraform/language/resources/terraform-data
  accepts: { at: input.cidr, pair: [192.0.2.7/32, 192.0.2.7] }
  refuses: { type: example_route }

- id: terraform/data-presence
  kind: presence
  types: terraform_data
  paths: [input, output, triggers_replace]
  source: https://developer.hashicorp.com/terraform/language/resources/terraform-data
  accepts: [null, '']
  refuses: { type: example_route }

- id: terraform/data-output
  kind: mirror
  types: terraform_data
  paths: output
  of: input
  source: https://developer.hashicorp.com/terraform/language/resources/terraform-data
  accepts: [a, b]
  refuses: { at: triggers_replace }
