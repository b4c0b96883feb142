# Round 1 is applied, and round 2 is planned. No name or mark gives a canary away.
variable "round" { type = number }
variable "canaries" { type = map(string) }
variable "login" {
  type      = string
  sensitive = true
}

data "terraform_remote_state" "other" {
  backend = "local"
  config  = { path = "../other/terraform.tfstate" }
}

locals {
  c       = var.canaries
  isFirst = var.round == 1
  remote  = data.terraform_remote_state.other.outputs.signer
}

module "signer" {
  source   = "./signer"
  replicas = var.round
  signer   = local.c.module
}

resource "terraform_data" "folded" {
  triggers_replace = jsonencode({
    replicas      = var.round
    motto         = local.c.folded
    name          = local.c.name
    (local.c.key) = 1
    remote        = local.remote
    parts         = [{ size = var.round, motto = local.c.nested }]
    inner         = jsonencode({ size = var.round, motto = local.c.inner })
  })
}

resource "terraform_data" "unmarked" {
  triggers_replace = jsonencode({ replicas = var.round, part = nonsensitive(split(":", var.login)[1]) })
}

resource "terraform_data" "reordered" {
  triggers_replace = tolist(local.isFirst ? ["a", "b", local.c.member, "c", "d", "e"] : ["e", "a", "b", local.c.member, "c", "d"])
}

# The state keeps what the configuration has moved on from, as it does a value that was set by hand.
resource "terraform_data" "ignored" {
  input = {
    variable = local.isFirst ? local.c.old : local.c.new
    derived  = local.isFirst ? "none" : "a-${upper(local.c.derived)}"
    remote   = local.isFirst ? "none" : local.remote
    script   = local.isFirst ? "#!/bin/sh\nlogin ${local.c.script}\n" : "none"
    document = jsonencode({ motto = local.isFirst ? local.c.document : "none" })
    members  = local.isFirst ? [local.c.lost] : [local.c.gained]
  }
  lifecycle {
    ignore_changes = [input]
  }
}

# The plan shows an unknown, and the source tells what it will be.
resource "terraform_data" "upstream" {
  input            = "same"
  triggers_replace = var.round
}

resource "terraform_data" "worked_out" {
  input = "${terraform_data.upstream.id}-${local.isFirst ? "none" : local.c.worked}"
}

# Parts of these are unknown, and the source tells the rest.
resource "terraform_data" "added" {
  count = local.isFirst ? 0 : 1
  input = jsonencode({ peer = terraform_data.upstream.id, level = "gold", motto = local.c.partial, (local.c.label) = 1 })
}

resource "terraform_data" "added_text" {
  count            = local.isFirst ? 0 : 1
  input            = "${terraform_data.upstream.id}/${lower(local.c.template)}"
  triggers_replace = "${terraform_data.upstream.id}/${nonsensitive(split(":", var.login)[1])}"
}

# The plan folds what stays the same in a rule, and the report shows some of that.
resource "terraform_data" "rule" {
  triggers_replace = jsonencode([{ port = var.round, role = local.c.context }, { port = 1 }])
}

resource "terraform_data" "printed" {
  triggers_replace = local.isFirst ? "none" : local.c.printed
}
