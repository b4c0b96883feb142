include "root" {
  path = find_in_parent_folders("root.hcl")
}

terraform {
  source = "git::file://${get_env("REMOTE")}//queue"
}

inputs = {
  retention = 1
}
