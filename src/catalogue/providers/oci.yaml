- id: oci/security-rules-order
  kind: set
  types: oci_core_security_list
  paths: [ingress_security_rules, egress_security_rules]
  source: https://github.com/oracle/terraform-provider-oci/issues/1806
  accepts: [[{protocol: '6'}, {protocol: '17'}], [{protocol: '17'}, {protocol: '6'}]]
  refuses: [[{protocol: '6'}, {protocol: '17'}], [{protocol: '17'}, {protocol: '1'}]]

- id: oci/subnet-lists-order
  kind: set
  types: oci_core_subnet
  paths: security_list_ids
  source: https://github.com/oracle/terraform-provider-oci/issues/44
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: oci/identity-schemas-order
  kind: set
  types: oci_identity_domains_group
  paths: schemas
  source: https://github.com/oracle/terraform-provider-oci/issues/2547
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: oci/security-rules-guard
  kind: guard
  types: oci_core_security_list
  paths: [ingress_security_rules, egress_security_rules]
  source: https://github.com/oracle/terraform-provider-oci/issues/557
  accepts: [[{protocol: '6'}], [{protocol: all}]]
  refuses: {at: display_name, pair: [a, b]}
