terraform {
  required_providers {
    vault = {
      source = "hashicorp/vault"
    }
  }
}

provider "vault" {
  skip_child_token = true
}

resource "vault_mount" "pki" {
  path = "pki"
  type = "pki"
}

# Vault answers in seconds.
resource "vault_pki_secret_backend_role" "web" {
  backend = vault_mount.pki.path
  name    = "web"
  max_ttl = "1h"
}

# Vault trims the URL, which is a secret.
resource "vault_pki_secret_backend_config_urls" "pki" {
  backend              = vault_mount.pki.path
  issuing_certificates = [sensitive("https://ca.example.com/lab-secret-path ")]
}

resource "vault_ldap_auth_backend" "corp" {
  path   = "corp"
  url    = "ldaps://dc.example.com"
  userdn = "ou=users,dc=example"
}

# Vault lowercases the names of groups.
resource "vault_ldap_auth_backend_user" "alice" {
  backend  = vault_ldap_auth_backend.corp.path
  username = "alice"
  groups   = ["Admins"]
}

# The provider sends nothing for an empty list, so Vault keeps the old one.
resource "vault_identity_oidc_provider" "staff" {
  name               = "staff"
  allowed_client_ids = ["*"]
}
