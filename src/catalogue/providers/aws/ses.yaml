- id: aws/sesv2-email-identity-churn
  kind: churn
  types: aws_sesv2_email_identity
  paths: [verified_for_sending_status, verification_status, dkim_signing_attributes.status]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sesv2/email_identity.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/tracking-options-lost
  kind: lost
  types: aws_ses_configuration_set
  paths: tracking_options
  versions: <5.32.0
  fixedIn: 5.32.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35056
  accepts: {pair: [[], [{custom_redirect_domain: mail.example.com}]], version: 5.31.0}
  refuses: {version: 5.32.0}

- id: aws/mail-event-types
  kind: spelling
  types: aws_ses_event_destination
  paths: matching_types
  as: case
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[send], [SEND]]
  refuses: [[send], [BOUNCE]]

- id: aws/mail-event-order
  kind: set
  types: [aws_sesv2_configuration_set_event_destination, aws_sesv2_configuration_set]
  paths: [event_destination.matching_event_types, suppression_options.suppressed_reasons]
  source: https://github.com/usdigitalresponse/usdr-gost/pull/2970
  accepts: [[BOUNCE, SEND], [SEND, BOUNCE]]
  refuses: [[BOUNCE, SEND], [BOUNCE]]
