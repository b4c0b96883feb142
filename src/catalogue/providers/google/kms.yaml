- id: google/key-ring-id
  kind: rewrite
  types:
    [google_kms_crypto_key, google_kms_key_ring_iam_member, google_kms_key_ring_iam_binding,
     google_kms_key_ring_iam_policy, google_kms_crypto_key_iam_member, google_kms_crypto_key_iam_binding,
     google_kms_crypto_key_iam_policy]
  paths: [key_ring, key_ring_id, crypto_key_id]
  pattern: ^projects/([^/]+)/locations/([^/]+)/keyRings/([^/]+)(?:/cryptoKeys(/[^/]+))?$
  to: $1/$2/$3$4
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/kms/resource_kms_crypto_key.go
  accepts: [shop/europe/main, projects/shop/locations/europe/keyRings/main]
  refuses: [shop/europe/main, projects/media/locations/europe/keyRings/main]
