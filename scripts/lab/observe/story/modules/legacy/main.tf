provider "aws" {
  region = "eu-west-1"
}

module "relay" {
  source = "../relay"
  name   = "kept"
}
