# Each target is reached in another way: by the default provider, by an alias that is passed to a module, by a provider
# that is configured from a resource, and by one that a module keeps to itself.
terraform {
  backend "s3" {
    bucket         = "state"
    key            = "story"
    use_lockfile   = true
    use_path_style = true
  }
}

variable "regions" {
  type      = map(string)
  sensitive = true
}

provider "aws" {}

provider "aws" {
  alias  = "west"
  region = var.regions[terraform.workspace]
}

resource "terraform_data" "account" {
  input = { role = "arn:aws:iam::222222222222:role/deploy" }
}

provider "aws" {
  alias = "member"

  assume_role {
    role_arn = terraform_data.account.output.role
  }
}

module "plain" {
  source   = "../modules/relay"
  for_each = toset(["changed", "kept", "deleted"])
  name     = each.key
}

module "west" {
  source    = "../modules/relay"
  providers = { aws = aws.west }
  name      = "kept"
}

module "member" {
  source    = "../modules/relay"
  providers = { aws = aws.member }
  name      = "kept"
}

module "legacy" {
  source = "../modules/legacy"
}

moved {
  from = module.old
  to   = module.west
}
