- id: cloudflare/waiting-room-queue
  kind: default
  types: cloudflare_waiting_room
  paths: queueing_method
  value: fifo
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/waiting_room/schema.go
  accepts: [null, fifo]
  refuses: [null, random]

- id: cloudflare/waiting-room-cookie
  kind: default
  types: cloudflare_waiting_room
  paths: [cookie_attributes.samesite, cookie_attributes.secure]
  value: auto
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/waiting_room/schema.go
  accepts: [null, auto]
  refuses: [null, never]

- id: cloudflare/waiting-room-case
  kind: spelling
  types: [cloudflare_waiting_room, cloudflare_waiting_room_event]
  paths: [name, host, additional_routes.host]
  as: case
  versions: <5.0.0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/schema_cloudflare_waiting_room.go
  accepts: [shop, Shop]
  refuses: [shop, sale]
