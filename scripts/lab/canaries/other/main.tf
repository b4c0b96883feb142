variable "canaries" { type = map(string) }

output "signer" {
  value     = var.canaries.remote
  sensitive = true
}
