- id: google/filestore-range-resolved
  kind: invented
  types: google_filestore_instance
  paths: networks.reserved_ip_range
  pattern: ^[\d.]+/\d+$
  when: [{path: ./reserved_ip_range, side: after, matches: '^[a-z]'}]
  versions: '>=4.0.0 <4.81.0'
  fixedIn: 4.81.0
  note: Given the name of an allocated range, the API returns the block that it took from it.
  advice: Upgrade the google provider to 4.81.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/15614
  accepts: [10.1.0.0/29, services]
  refuses: [10.1.0.0/29, 10.2.0.0/29]
