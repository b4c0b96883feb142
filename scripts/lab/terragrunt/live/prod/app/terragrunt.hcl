include "root" {
  path = find_in_parent_folders("root.hcl")
}

terraform {
  source = "../../../modules//app"
}

dependency "net" {
  config_path  = "../net"
  mock_outputs = { vpc_id = "vpc-mock" }
}

inputs = {
  vpc_id = dependency.net.outputs.vpc_id
  size   = 2
  delay  = "1s"
}
