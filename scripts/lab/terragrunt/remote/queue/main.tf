variable "retention" {
  type = number
}

resource "terraform_data" "queue" {
  input = var.retention
}
