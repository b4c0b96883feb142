- id: tls/pem-inputs
  kind: spelling
  types: tls_locally_signed_cert
  paths: [ca_cert_pem, ca_private_key_pem, cert_request_pem]
  as: pem
  source: https://github.com/hashicorp/terraform-provider-tls/blob/main/docs/resources/locally_signed_cert.md
  accepts: &wrapped
    - "-----BEGIN DATA-----\nAAAA\nBBBB\n-----END DATA-----\n"
    - "-----BEGIN DATA-----\r\nAAAABBBB\r\n-----END DATA-----"
  refuses: &edited
    - "-----BEGIN DATA-----\nAAAA\n-----END DATA-----\n"
    - "-----BEGIN DATA-----\nAAAa\n-----END DATA-----\n"

- id: tls/pem-key
  kind: spelling
  types: [tls_self_signed_cert, tls_cert_request]
  paths: private_key_pem
  as: pem
  source: https://github.com/hashicorp/terraform-provider-tls/blob/main/docs/resources/self_signed_cert.md
  accepts: *wrapped
  refuses: *edited

- id: tls/allowed-uses
  kind: set
  types: [tls_self_signed_cert, tls_locally_signed_cert]
  paths: allowed_uses
  source: https://github.com/hashicorp/terraform-provider-tls/blob/main/docs/resources/self_signed_cert.md
  accepts: [[server_auth, client_auth], [client_auth, server_auth]]
  refuses: [[server_auth], [server_auth, cert_signing]]
