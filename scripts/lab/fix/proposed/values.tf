resource "local_file" "mode" {
  filename        = "out/mode"
  content         = "mode"
  file_permission = "644"
}

resource "random_string" "default" {
  length = 12
}

resource "tls_private_key" "key" {
  algorithm = "ED25519"
}

resource "tls_self_signed_cert" "order" {
  private_key_pem       = tls_private_key.key.private_key_pem
  validity_period_hours = 24
  allowed_uses = [
    "client_auth", # for its callers
    "server_auth", # for the site
  ]
}
