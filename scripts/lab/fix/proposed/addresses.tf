# Renamed.
resource "terraform_data" "new" {
  input = "renamed"
}

resource "terraform_data" "team" {
  for_each = toset(["billing", "search"])

  input = each.key
}

module "new" {
  source = "./modules/note"

  text = "in a renamed module"
}

module "home" {
  source = "./modules/note"

  text = "taken into a module"
}

module "inner" {
  source = "./modules/inner"
}

locals {
  zones = ["east", "west", "north"]
}

resource "local_file" "zone" {
  count = length(local.zones)

  filename = "out/${local.zones[count.index]}"
  content  = "zone"
}

output "first_zone" {
  value = local_file.zone[0].filename
}
