name: Stand-in for hashicorp/setup-terraform
description: The lab has Terraform already.
inputs:
  terraform_wrapper:
    description: Unused.
runs:
  using: composite
  steps:
    - shell: bash
      run: command -v terraform
