variable "replicas" { type = number }
variable "signer" { type = string }

resource "terraform_data" "settings" {
  input = jsonencode({ replicas = var.replicas, signer = var.signer })
}

output "signer" {
  value     = var.signer
  sensitive = true
}
