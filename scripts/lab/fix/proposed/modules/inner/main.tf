resource "terraform_data" "after" {
  input = "renamed within a module"
}
