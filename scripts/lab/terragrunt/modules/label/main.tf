resource "terraform_data" "first" {
  input = "label"
}
