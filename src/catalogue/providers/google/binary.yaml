- id: google/signature-algorithms
  kind: synonyms
  types: google_binary_authorization_attestor
  paths: attestation_authority_note.public_keys.pkix_public_key.signature_algorithm
  groups:
    - [ECDSA_P256_SHA256, EC_SIGN_P256_SHA256]
    - [ECDSA_P384_SHA384, EC_SIGN_P384_SHA384]
    - [ECDSA_P521_SHA512, EC_SIGN_P521_SHA512]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/binaryauthorization/resource_binary_authorization_attestor.go
  accepts: [ECDSA_P256_SHA256, EC_SIGN_P256_SHA256]
  refuses: [ECDSA_P256_SHA256, EC_SIGN_P384_SHA384]
