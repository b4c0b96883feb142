variable "cidr" {
  type = string
}

resource "random_id" "vpc" {
  byte_length = 4
  keepers     = { cidr = var.cidr }
}

output "vpc_id" {
  value = "vpc-${random_id.vpc.hex}"
}
