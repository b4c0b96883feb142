resource "terraform_data" "old" {
  input = "kept in the unit"
}
