terraform {
  required_providers {
    local  = { source = "hashicorp/local" }
    random = { source = "hashicorp/random" }
    time   = { source = "hashicorp/time" }
    tls    = { source = "hashicorp/tls" }
    vault  = { source = "hashicorp/vault" }
  }
}
