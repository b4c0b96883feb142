- id: digitalocean/droplet-status
  kind: churn
  types: digitalocean_droplet
  paths: [locked, price_hourly, price_monthly]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/droplet/resource_droplet.go
  accepts: [true, false]
  refuses: {at: backups}

- id: digitalocean/droplet-creation
  kind: client-side
  types: digitalocean_droplet
  paths:
    - ssh_keys
    - user_data
    - droplet_agent
    - graceful_shutdown
    - resize_disk
    - backup_policy
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/droplet/resource_droplet.go
  accepts: [['1'], null]
  refuses: {at: name, pair: [a, null]}

- id: digitalocean/droplet-after-import
  kind: lost
  types: digitalocean_droplet
  paths: [ssh_keys, user_data]
  versions: '>=2.13.0'
  when: [{path: graceful_shutdown, side: before, is: [null]}]
  note: An import cannot read what a Droplet was created with.
  advice: Add the attribute to `ignore_changes`.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/droplet/resource_droplet.go
  accepts: {pair: [null, ['1']], given: {graceful_shutdown: null}}
  refuses: {given: {graceful_shutdown: false}}

- id: digitalocean/droplet-backup-policy-unread
  kind: blind-spot
  types: digitalocean_droplet
  paths: backup_policy
  versions: '>=2.0.0'
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/droplet/resource_droplet.go
  accepts: [[{plan: daily}], [{plan: daily}]]
  refuses: {at: name, pair: [a, a]}

- id: digitalocean/droplet-monitoring
  kind: default
  types: digitalocean_droplet
  paths: monitoring
  value: false
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/droplet/resource_droplet.go
  accepts: [null, false]
  refuses: [null, true]

- id: digitalocean/droplet-volumes
  kind: echo
  types: digitalocean_droplet
  paths: volume_ids
  child: digitalocean_volume_attachment
  link: {droplet_id: id}
  member: volume_id
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/volume_attachment.md
  accepts:
    pair: [[], [a]]
    given: {id: '1'}
    state: [{type: digitalocean_volume_attachment, values: {droplet_id: 1, volume_id: a}}]
  refuses: {pair: [[], [b]]}

- id: digitalocean/volume-droplets
  kind: echo
  types: digitalocean_volume
  paths: droplet_ids
  child: digitalocean_volume_attachment
  link: {volume_id: id}
  member: droplet_id
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/volume_attachment.md
  accepts:
    pair: [[], [1]]
    given: {id: a}
    state: [{type: digitalocean_volume_attachment, values: {droplet_id: 1, volume_id: a}}]
  refuses: {pair: [[], [2]]}

- id: digitalocean/volume-creation
  kind: client-side
  types: digitalocean_volume
  paths: [snapshot_id, initial_filesystem_type, initial_filesystem_label]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/volume/resource_volume.go
  accepts: [ext4, null]
  refuses: {at: name}

- id: digitalocean/key-white-space
  kind: spelling
  types: digitalocean_ssh_key
  paths: public_key
  as: trim
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/sshkey/resource_ssh_key.go
  accepts:
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
    - |
      ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
  refuses:
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEC
