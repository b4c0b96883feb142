- id: google/unspecified-devices
  kind: verbatim
  types: google_access_context_manager_access_level*
  paths: ['**.allowed_encryption_statuses', '**.allowed_device_management_levels']
  note: Here an `_UNSPECIFIED` member admits the devices whose status is not known.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/access_context_manager_access_level.html.markdown
  accepts:
    type: google_access_context_manager_access_level
    at: basic.conditions.device_policy.allowed_encryption_statuses
    pair: [[ENCRYPTED], [ENCRYPTED, ENCRYPTION_UNSPECIFIED]]
  refuses: {at: basic.conditions.device_policy.os_constraints.os_type, pair: ['', OS_UNSPECIFIED]}

- id: google/perimeter-sets
  kind: set
  types: google_access_context_manager_*
  paths:
    ['**.identities', '**.resources', '**.restricted_services', '**.access_levels', '**.allowed_services',
     '**.ingress_policies', '**.egress_policies', '**.sources', '**.operations', '**.method_selectors',
     '**.ip_subnetworks', '**.members', '**.regions', service_perimeters]
  source: https://github.com/hashicorp/terraform-provider-google/pull/20794
  accepts: {type: google_access_context_manager_service_perimeter, at: status.resources, pair: [[a, b], [b, a]]}
  refuses: {pair: [[a, b], [b, c]]}

- id: google/perimeter-projects
  kind: echo
  types: google_access_context_manager_service_perimeter
  paths: status.resources
  child: google_access_context_manager_service_perimeter_resource
  link: {perimeter_name: name}
  member: resource
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/access_context_manager_service_perimeter_resource.html.markdown
  accepts:
    pair: [[], [projects/1]]
    given: {name: main}
    state: [{type: google_access_context_manager_service_perimeter_resource, values: {perimeter_name: main, resource: projects/1}}]
  refuses: {pair: [[], [projects/2]]}
