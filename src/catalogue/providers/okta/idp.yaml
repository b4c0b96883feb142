- id: okta/idp-read-crash
  kind: crash
  types: [okta_idp_saml, okta_idp_social, okta_idp_oidc]
  versions: <6.12.0
  fixedIn: 6.12.0
  error: \.resourceIdp(?:Saml|Social)?Read\(
  note: The provider crashes on an account link filter that names no groups.
  advice: Upgrade the provider to 6.12.0 or later.
  source: https://github.com/okta/terraform-provider-okta/pull/2843
  accepts:
    error: |-
      panic: runtime error: invalid memory address or nil pointer dereference
      idaas.resourceIdpSamlRead(0x0)
    version: 6.11.0
  refuses: {version: 6.12.0}
