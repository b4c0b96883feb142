- id: google/workstation-source-lost
  kind: lost
  types: google_workstations_workstation
  paths: source_workstation
  versions: <7.11.0
  fixedIn: 7.11.0
  advice: Upgrade the provider to 7.11.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/24941
  accepts: {pair: ['', base], version: 7.10.0}
  refuses: {version: 7.11.0}
