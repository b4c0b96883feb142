- id: google/granted-topic
  kind: rewrite
  types: [google_pubsub_topic_iam_member, google_pubsub_topic_iam_binding, google_pubsub_topic_iam_policy]
  paths: topic
  pattern: ^([^/]+)$
  to: projects/{project}/topics/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/pubsub/iam_pubsub_topic.go
  accepts: {pair: [projects/shop/topics/main, main], given: {project: shop}}
  refuses: {pair: [projects/media/topics/main, main]}

- id: google/granted-secret
  kind: rewrite
  types:
    [google_secret_manager_secret_iam_member, google_secret_manager_secret_iam_binding,
     google_secret_manager_secret_iam_policy]
  paths: secret_id
  pattern: ^([^/]+)$
  to: projects/{project}/secrets/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/secretmanager/iam_secret_manager_secret.go
  accepts: {pair: [projects/shop/secrets/main, main], given: {project: shop}}
  refuses: {pair: [projects/media/secrets/main, main]}

- id: google/granted-repository
  kind: rewrite
  types:
    [google_artifact_registry_repository_iam_member, google_artifact_registry_repository_iam_binding,
     google_artifact_registry_repository_iam_policy]
  paths: repository
  pattern: ^([^/]+)$
  to: projects/{project}/locations/{location}/repositories/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/artifactregistry/iam_artifact_registry_repository.go
  accepts: {pair: [projects/shop/locations/l/repositories/main, main], given: {project: shop, location: l}}
  refuses: {pair: [projects/media/locations/l/repositories/main, main]}

- id: google/granted-service
  kind: rewrite
  types:
    [google_cloud_run_v2_service_iam_member, google_cloud_run_v2_service_iam_binding,
     google_cloud_run_v2_service_iam_policy]
  paths: name
  pattern: ^([^/]+)$
  to: projects/{project}/locations/{location}/services/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrunv2/iam_cloud_run_v2_service.go
  accepts: {pair: [projects/shop/locations/l/services/main, main], given: {project: shop, location: l}}
  refuses: {pair: [projects/media/locations/l/services/main, main]}

- id: google/granted-knative-service
  kind: rewrite
  types:
    [google_cloud_run_service_iam_member, google_cloud_run_service_iam_binding, google_cloud_run_service_iam_policy]
  paths: service
  pattern: ^([^/]+)$
  to: v1/projects/{project}/locations/{location}/services/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrun/iam_cloud_run_service.go
  accepts: {pair: [v1/projects/shop/locations/l/services/main, main], given: {project: shop, location: l}}
  refuses: {pair: [v1/projects/media/locations/l/services/main, main]}

- id: google/granted-job
  kind: rewrite
  types: [google_cloud_run_v2_job_iam_member, google_cloud_run_v2_job_iam_binding, google_cloud_run_v2_job_iam_policy]
  paths: name
  pattern: ^([^/]+)$
  to: projects/{project}/locations/{location}/jobs/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrunv2/iam_cloud_run_v2_job.go
  accepts: {pair: [projects/shop/locations/l/jobs/main, main], given: {project: shop, location: l}}
  refuses: {pair: [projects/media/locations/l/jobs/main, main]}

- id: google/granted-function
  kind: rewrite
  types:
    [google_cloudfunctions2_function_iam_member, google_cloudfunctions2_function_iam_binding,
     google_cloudfunctions2_function_iam_policy]
  paths: cloud_function
  pattern: ^([^/]+)$
  to: projects/{project}/locations/{location}/functions/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudfunctions2/iam_cloudfunctions2_function.go
  accepts: {pair: [projects/shop/locations/l/functions/main, main], given: {project: shop, location: l}}
  refuses: {pair: [projects/media/locations/l/functions/main, main]}

- id: google/granted-first-function
  kind: rewrite
  types:
    [google_cloudfunctions_function_iam_member, google_cloudfunctions_function_iam_binding,
     google_cloudfunctions_function_iam_policy]
  paths: cloud_function
  pattern: ^([^/]+)$
  to: projects/{project}/locations/{region}/functions/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudfunctions/iam_cloudfunctions_function.go
  accepts: {pair: [projects/shop/locations/r/functions/main, main], given: {project: shop, region: r}}
  refuses: {pair: [projects/media/locations/r/functions/main, main]}

- id: google/granted-table
  kind: rewrite
  types: [google_bigquery_table_iam_member, google_bigquery_table_iam_binding, google_bigquery_table_iam_policy]
  paths: table_id
  pattern: ^([^/]+)$
  to: projects/{project}/datasets/{dataset_id}/tables/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/bigquery/iam_bigquery_table.go
  accepts: {pair: [projects/shop/datasets/d/tables/main, main], given: {project: shop, dataset_id: d}}
  refuses: {pair: [projects/media/datasets/d/tables/main, main]}

- id: google/granted-subnetwork
  kind: rewrite
  types:
    [google_compute_subnetwork_iam_member, google_compute_subnetwork_iam_binding, google_compute_subnetwork_iam_policy]
  paths: subnetwork
  pattern: ^([^/]+)$
  to: projects/{project}/regions/{region}/subnetworks/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/iam_compute_subnetwork.go
  accepts: {pair: [projects/shop/regions/r/subnetworks/main, main], given: {project: shop, region: r}}
  refuses: {pair: [projects/media/regions/r/subnetworks/main, main]}

- id: google/granted-instance
  kind: rewrite
  types: [google_compute_instance_iam_member, google_compute_instance_iam_binding, google_compute_instance_iam_policy]
  paths: instance_name
  pattern: ^([^/]+)$
  to: projects/{project}/zones/{zone}/instances/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/iam_compute_instance.go
  accepts: {pair: [projects/shop/zones/z/instances/main, main], given: {project: shop, zone: z}}
  refuses: {pair: [projects/media/zones/z/instances/main, main]}
