remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "${get_env("STATES")}/${path_relative_to_include()}/terraform.tfstate" }
}

generate "shared" {
  path      = "shared.tf"
  if_exists = "overwrite"
  contents  = <<-EOT
    locals {
      banner = "${get_env("GENERATED_SECRET")}"
    }

    resource "terraform_data" "generated" {}
  EOT
}
