- id: google/notebook-disk-type-lost
  kind: lost
  types: google_notebooks_instance
  paths: data_disk_type
  versions: '>=3.51.0 <4.37.0'
  fixedIn: 4.37.0
  note: The Notebooks API does not return the data disk's type.
  source: https://github.com/hashicorp/terraform-provider-google/issues/8485
  accepts: ['', PD_SSD]
  refuses: [PD_STANDARD, PD_SSD]

- id: google/search-stores
  kind: set
  types: google_discovery_engine_search_engine
  paths: data_store_ids
  source: https://github.com/hashicorp/terraform-provider-google/issues/28173
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/notebook-tags
  kind: set
  types: [google_workbench_instance, google_notebooks_instance]
  paths: [gce_setup.tags, tags, service_account_scopes]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/workbench/resource_workbench_instance.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/notebook-own-tags
  kind: added
  types: [google_workbench_instance, google_notebooks_instance]
  paths: [gce_setup.tags, tags]
  pattern: ^(?:deeplearning-vm|notebook-instance)$
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/workbench/resource_workbench_instance.go
  accepts: [[web, deeplearning-vm], [web]]
  refuses: [[web, ssh], [web]]

- id: google/workbench-own-metadata
  kind: added
  types: google_workbench_instance
  paths: gce_setup.metadata
  pattern: ^(?:proxy-(?:backend-id|byoid-url|status|url|registration-url)|notebooks-api(?:-version)?|instance-region|resource-url|report-event-url|data-disk-uri|last_updated_diagnostics|framework|title|version)$
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/workbench/resource_workbench_instance.go
  accepts: [{a: b, proxy-url: x}, {a: b}]
  refuses: [{a: b, idle-timeout-seconds: '60'}, {a: b}]

- id: google/workbench-key-versions
  kind: rewrite
  types: google_workbench_instance
  paths: [gce_setup.boot_disk.kms_key, gce_setup.data_disks.kms_key]
  pattern: /cryptoKeyVersions/\d+$
  to: ''
  when: [{path: ./kms_key, side: after, matches: '/cryptoKeys/[^/]+$'}]
  note: The API appends the version of the key that it used.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/workbench/resource_workbench_instance.go
  accepts: [k/cryptoKeys/a/cryptoKeyVersions/1, k/cryptoKeys/a]
  refuses: [k/cryptoKeys/a, k/cryptoKeys/a/cryptoKeyVersions/1]
