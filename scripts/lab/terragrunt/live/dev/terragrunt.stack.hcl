unit "web" {
  source = "../../catalog/web"
  path   = "web"
  values = { replicas = 1 }
}
