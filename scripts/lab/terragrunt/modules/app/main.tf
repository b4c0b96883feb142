variable "vpc_id" {
  type = string
}

variable "size" {
  type = number
}

variable "delay" {
  type = string
}

resource "terraform_data" "group" {
  triggers_replace = var.vpc_id
}

resource "terraform_data" "service" {
  input = { size = var.size, banner = var.size > 2 ? local.banner : "none" }

  lifecycle {
    ignore_changes = [input]
  }
}

resource "time_sleep" "wait" {
  create_duration = var.delay
}

module "label" {
  source = "../label"
}
