variable "backend" {
  type = string
}

variable "ttl" {
  type = string
}

resource "vault_pki_secret_backend_role" "this" {
  backend = var.backend
  name    = "argument"
  ttl     = var.ttl
}
