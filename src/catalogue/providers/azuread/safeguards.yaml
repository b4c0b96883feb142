# Settings that say who can sign in.

- id: azuread/sign-in-audience
  kind: setting
  types: [azuread_application, azuread_application_registration]
  paths: sign_in_audience
  safer: [AzureADandPersonalMicrosoftAccount, [AzureADMultipleOrgs, PersonalMicrosoftAccount], AzureADMyOrg]
  risk: wider-access
  unset: AzureADMyOrg
  says: Accounts from outside the tenant can sign in
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/application.md
  accepts: [AzureADMyOrg, AzureADMultipleOrgs]
  refuses: [AzureADMultipleOrgs, AzureADMyOrg]

- id: azuread/assignment-required
  kind: setting
  types: azuread_service_principal
  paths: app_role_assignment_required
  safer: enabled
  risk: wider-access
  when: [{path: app_role_assignment_required, side: before, is: [true]}]
  says: Every user of the tenant can sign in
  source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/service_principal.md
  accepts: [true, false]
  refuses: [false, true]
