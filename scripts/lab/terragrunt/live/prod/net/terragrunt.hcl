include "root" {
  path = find_in_parent_folders("root.hcl")
}

# A function that only Terragrunt can run, so that the cache alone says which folder this is.
terraform {
  source = get_env("NET_SOURCE", "../../../modules/net")
}

inputs = {
  cidr = "10.0.0.0/16"
}
