resource "terraform_data" "before" {
  input = "renamed within a module"
}
