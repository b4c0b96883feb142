variable "replicas" {
  type = number
}

resource "terraform_data" "web" {
  input = var.replicas
}
