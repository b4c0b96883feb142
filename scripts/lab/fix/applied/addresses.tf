resource "terraform_data" "old" {
  input = "renamed"
}

resource "terraform_data" "team" {
  count = 2

  input = ["billing", "search"][count.index]
}

module "old" {
  source = "./modules/note"

  text = "in a renamed module"
}

resource "terraform_data" "outside" {
  input = "taken into a module"
}

module "inner" {
  source = "./modules/inner"
}

locals {
  zones = ["east", "north", "west"]
}

resource "local_file" "zone" {
  count = length(local.zones)

  filename = "out/${local.zones[count.index]}"
  content  = "zone"
}

output "first_zone" {
  value = local_file.zone[0].filename
}
