- id: aws/image-steps
  kind: spelling
  types: [aws_imagebuilder_component, aws_imagebuilder_workflow]
  paths: data
  as: yaml
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/imagebuilder_component.html.markdown
  accepts: ["a: 1\nb: [x]\n", "b:\n  - x\na: 1\n"]
  refuses: ["b: [x, y]\n", "b: [y, x]\n"]
