- id: cloudflare/email-rule-tag
  kind: recomputed
  types: [cloudflare_email_routing_rule, cloudflare_email_routing_catch_all]
  paths: tag
  versions: '>=5.23.0 <5.25.0'
  note: The tag is an old name for the rule's id, and these releases plan it anew every time.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/7352
  accepts: {}
  refuses: {version: 5.22.0}
