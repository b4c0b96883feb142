- id: null/triggers-presence
  kind: presence
  types: null_resource
  paths: triggers
  source: https://github.com/hashicorp/terraform-provider-null/blob/main/docs/resources/resource.md
  accepts: [null, {}]
  refuses: { type: example_route }
