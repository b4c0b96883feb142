- id: random/password
  kind: secret
  types: random_password
  paths: [result, bcrypt_hash]
  source: https://github.com/hashicorp/terraform-provider-random/blob/main/docs/resources/password.md
  accepts: [a, b]
  refuses: { type: random_string }

- id: random/bytes
  kind: secret
  types: random_bytes
  paths: [base64, hex]
  source: https://github.com/hashicorp/terraform-provider-random/blob/main/docs/resources/bytes.md
  accepts: [a, b]
  refuses: { at: length }

- id: random/special-characters
  kind: default
  types: [random_string, random_password]
  paths: override_special
  value: '!@#$%&*()-_=+[]{}<>:?'
  source: https://github.com/hashicorp/terraform-provider-random/blob/main/docs/resources/string.md
  accepts: ['!@#$%&*()-_=+[]{}<>:?', null]
  refuses: ['!@#$%&*', null]
