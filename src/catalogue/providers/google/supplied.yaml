- id: google/interface-network-by-name
  kind: rewrite
  types: [google_compute_instance, google_compute_instance_template, google_compute_region_instance_template]
  paths: network_interface.network
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/global/networks/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/tpgresource/field_helpers.go
  accepts: {pair: [projects/shop/global/networks/main, main], given: {project: shop}}
  refuses: {pair: [projects/media/global/networks/main, main]}

- id: google/image-shorthand
  kind: rewrite
  types:
    [google_compute_instance_template, google_compute_region_instance_template, google_compute_instance,
     google_compute_disk, google_compute_region_disk]
  paths: [disk.source_image, boot_disk.initialize_params.image, image]
  pattern: ^(?!family/)([a-z][-a-z0-9]*)/([a-z][-a-z0-9]*)$
  to: projects/$1/global/images/$2
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/image.go
  accepts: [projects/shop/global/images/web-1, shop/web-1]
  refuses: [projects/shop/global/images/web-1, media/web-1]

# Not the names that google/public-image-family gives to public images.
- id: google/own-image-by-name
  kind: rewrite
  types:
    [google_compute_instance, google_compute_instance_template, google_compute_region_instance_template,
     google_compute_disk, google_compute_region_disk]
  paths: [boot_disk.initialize_params.image, disk.source_image, image]
  pattern: ^(?!ubuntu|debian)(?:global/images/)?([a-z][-a-z0-9]*)$
  to: projects/{project}/global/images/$1
  note: A bare name is first looked up among the images of the resource's own project.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/image.go
  accepts: {given: {project: shop}, pair: [projects/shop/global/images/base-1, base-1]}
  refuses: {pair: [projects/media/global/images/base-1, base-1]}

# The region follows from the zone, and `subnetwork_project` is compared by itself.
- id: google/instance-subnetwork-by-name
  kind: rewrite
  types: google_compute_instance
  paths: network_interface.subnetwork
  pattern: ^.*/subnetworks/
  to: ''
  when:
    - {path: ./subnetwork, side: after, matches: '^[^/]+$'}
    - {path: ./subnetwork_project, empty: false}
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/compute_instance_helpers.go
  accepts:
    given: {network_interface: [{subnetwork_project: shop}]}
    pair: [projects/shop/regions/r/subnetworks/jobs, jobs]
  refuses: {pair: [projects/shop/regions/r/subnetworks/jobs, projects/media/regions/r/subnetworks/jobs]}

- id: google/public-image-of-family
  kind: rewrite
  types: [google_compute_disk, google_compute_region_disk, google_compute_instance]
  paths: [image, boot_disk.initialize_params.image]
  pattern: ^(?:.*/)?(?:ubuntu-os|debian)-cloud/global/images/((?:ubuntu|ubuntu-minimal|debian)-\d+)(?:-[a-z]+)?(-arm64|-amd64)?-v\d{8}[a-z]?$
  to: $1$2
  when: [{path: ./image, side: after, matches: '^(?!.*-v\d{8})'}]
  note: The state holds the image that the family stood for when the disk was made.
  effect: The new disk starts from the family's newest image.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_disk.go
  accepts:
    - projects/ubuntu-os-cloud/global/images/ubuntu-2404-noble-amd64-v20240423
    - ubuntu-os-cloud/ubuntu-2404-lts-amd64
  refuses:
    - projects/ubuntu-os-cloud/global/images/ubuntu-2404-noble-amd64-v20240423
    - ubuntu-os-cloud/ubuntu-2404-lts-arm64

- id: google/public-image-family
  kind: rewrite
  types: [google_compute_disk, google_compute_region_disk, google_compute_instance]
  paths: [image, boot_disk.initialize_params.image]
  pattern: ^(?:.*/)?(?:ubuntu-os|debian)-cloud/global/images/(?:family/)?((?:ubuntu|ubuntu-minimal|debian)-\d+)(?:-lts)?(-arm64|-amd64)?$
  to: $1$2
  when: [{path: ./image, side: after, matches: '^(?!.*-v\d{8})'}]
  note: The state holds the image that the family stood for when the disk was made.
  effect: The new disk starts from the family's newest image.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_disk.go
  accepts:
    - projects/ubuntu-os-cloud/global/images/ubuntu-2404-noble-amd64-v20240423
    - ubuntu-os-cloud/ubuntu-2404-lts-amd64
  refuses:
    - projects/ubuntu-os-cloud/global/images/ubuntu-2404-noble-amd64-v20240423
    - ubuntu-os-cloud/ubuntu-2404-lts-arm64

# Since 5.0, `taint` holds only the keys that the user manages.
- id: google/gke-own-taints
  kind: added
  types: [google_container_node_pool, google_container_cluster]
  paths: [node_config.taint, node_pool.node_config.taint]
  where: [{path: key, is: [nvidia.com/gpu]}, {path: value, is: [present]}, {path: effect, is: [NO_SCHEDULE]}]
  versions: <5.0.0
  when: [{path: ./guest_accelerator, empty: false}]
  note: GKE taints the nodes that have GPUs.
  source: https://github.com/hashicorp/terraform-provider-google/issues/7928
  accepts:
    pair: [[{key: team}, {key: nvidia.com/gpu, value: present, effect: NO_SCHEDULE}], [{key: team}]]
    given: {node_config: [{guest_accelerator: [{count: 1}]}]}
  refuses: {given: {node_config: [{guest_accelerator: []}]}}

- id: google/gke-arm-taint
  kind: added
  types: [google_container_node_pool, google_container_cluster]
  paths: [node_config.taint, node_pool.node_config.taint]
  where: [{path: key, is: [kubernetes.io/arch]}, {path: value, is: [arm64]}, {path: effect, is: [NO_SCHEDULE]}]
  versions: <5.0.0
  when: [{path: ./machine_type, matches: ^t2a-}]
  note: GKE taints Arm nodes.
  source: https://github.com/hashicorp/terraform-provider-google/issues/13308
  accepts:
    pair: [[{key: team}, {key: kubernetes.io/arch, value: arm64, effect: NO_SCHEDULE}], [{key: team}]]
    given: {node_config: [{machine_type: t2a-standard-4}]}
  refuses: {given: {node_config: [{machine_type: e2-small}]}}

- id: google/index-name-ascending
  kind: added
  types: google_firestore_index
  paths: fields
  where: [{path: field_path, is: [__name__]}, {path: order, is: [ASCENDING]}]
  when: [{path: fields.order, is: [ASCENDING]}, {path: api_scope, is: [ANY_API, '', null]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/firestore/resource_firestore_index.go
  accepts:
    - [{field_path: a, order: ASCENDING}, {field_path: __name__, order: ASCENDING}]
    - [{field_path: a, order: ASCENDING}]
  refuses:
    - [{field_path: a, order: ASCENDING}, {field_path: __name__, order: DESCENDING}]
    - [{field_path: a, order: ASCENDING}]

- id: google/index-name-descending
  kind: added
  types: google_firestore_index
  paths: fields
  where: [{path: field_path, is: [__name__]}, {path: order, is: [DESCENDING]}]
  when: [{path: fields.order, is: [DESCENDING]}, {path: api_scope, is: [ANY_API, '', null]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/firestore/resource_firestore_index.go
  accepts:
    - [{field_path: a, order: DESCENDING}, {field_path: __name__, order: DESCENDING}]
    - [{field_path: a, order: DESCENDING}]
  refuses:
    - [{field_path: a, order: DESCENDING}, {field_path: __name__, order: ASCENDING}]
    - [{field_path: a, order: DESCENDING}]

- id: google/bucket-owner-acl
  kind: added
  types: google_storage_bucket_acl
  paths: role_entity
  pattern: ^OWNER:project-owners-\d+$
  # Earlier releases revoke the grant to the owners of any project but the bucket's own.
  versions: '>=7.11.0'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/storage/resource_storage_bucket_acl.go
  accepts: [['READER:allUsers', 'OWNER:project-owners-4815'], ['READER:allUsers']]
  refuses: [['READER:allUsers', 'OWNER:user-a@example.com'], ['READER:allUsers']]
