# Vault keeps a duration as seconds, so each of these is an update in every plan, however often it is applied.

variable "default_ttl" {
  type    = string
  default = "2h"
}

variable "given_ttl" {
  type = string
}

locals {
  ttls = {
    web = "3h"  # renewed hourly
    api = "30m" # renewed on each call
  }
}

resource "vault_mount" "pki" {
  path = "pki"
  type = "pki"
}

resource "vault_pki_secret_backend_role" "literal" {
  backend = vault_mount.pki.path
  name    = "literal" # «à la lettre»
  ttl     = "1h"      # one hour
}

resource "vault_pki_secret_backend_role" "local" {
  for_each = local.ttls

  backend = vault_mount.pki.path
  name    = each.key
  ttl     = each.value
}

resource "vault_pki_secret_backend_role" "variables" {
  backend = vault_mount.pki.path
  name    = "variables"
  ttl     = var.default_ttl
  max_ttl = var.given_ttl
}

module "role" {
  source = "./modules/role"

  backend = vault_mount.pki.path
  ttl     = "5h"
}
