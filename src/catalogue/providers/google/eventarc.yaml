- id: google/event-content-type
  kind: default
  types: google_eventarc_trigger
  paths: event_data_content_type
  value: application/json
  fixedIn: 4.83.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/15862
  accepts: [application/json, '']
  refuses: [application/protobuf, '']
