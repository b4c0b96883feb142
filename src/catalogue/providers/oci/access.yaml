- id: oci/policy-statements
  kind: policy
  types: oci_identity_policy
  paths: statements
  language: oci
  source: https://registry.terraform.io/providers/oracle/oci/latest/docs/resources/identity_policy
  accepts: {pair: [['Allow group Ops to read buckets in tenancy'], ['Allow group Ops to manage buckets in tenancy']]}
  refuses: {pair: [['Allow group Ops to manage buckets in tenancy'], ['Allow group Ops to read buckets in tenancy']]}
