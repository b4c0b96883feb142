- id: aws/acm-certificate-churn
  kind: churn
  types: aws_acm_certificate
  paths:
    [not_after, not_before, pending_renewal, renewal_eligibility, renewal_summary, validation_emails,
     domain_validation_options]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/acm/certificate.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/acm-certificate-status
  kind: churn
  types: aws_acm_certificate
  paths: status
  when: [{path: status, isNot: [REVOKED]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/acm/certificate.go
  accepts: [PENDING_VALIDATION, VALIDATION_TIMED_OUT]
  refuses: [PENDING_VALIDATION, REVOKED]

- id: aws/certificate-names
  kind: set
  types: aws_acm_certificate
  paths: subject_alternative_names
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/acm/certificate.go
  accepts: [[a.example, b.example], [b.example, a.example]]
  refuses: [[a.example, b.example], [b.example, c.example]]

- id: aws/revocation-list-unused
  kind: discarded
  types: aws_acmpca_certificate_authority
  paths:
    [revocation_configuration.crl_configuration.custom_cname,
     revocation_configuration.crl_configuration.expiration_in_days,
     revocation_configuration.crl_configuration.s3_bucket_name,
     revocation_configuration.crl_configuration.s3_object_acl]
  when: [{path: ./enabled, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/acmpca/certificate_authority.go
  accepts: {pair: ['', crl.example.com], given: {revocation_configuration: [{crl_configuration: [{enabled: false}]}]}}
  refuses: {given: {revocation_configuration: [{crl_configuration: [{enabled: true}]}]}}
