- id: google/run-quantities
  kind: spelling
  types:
    [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_v2_worker_pool, google_cloud_run_service,
     google_cloudfunctions2_function]
  paths:
    ['**.resources.limits.*', '**.resources.requests.*', '**.empty_dir.size_limit', service_config.available_memory,
     service_config.available_cpu]
  as: quantity
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/cloud_run_v2_service.html.markdown
  accepts: {at: template.containers.resources.limits.memory, pair: [1024Mi, 1Gi]}
  refuses: {pair: [1Gi, 1G]}

- id: google/run-default-cpu
  kind: default
  types: [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_service]
  paths:
    [template.containers.resources.limits.cpu, template.template.containers.resources.limits.cpu,
     template.spec.containers.resources.limits.cpu]
  value: 1000m
  note: Cloud Run gives a container one CPU unless its limits name another amount.
  advice: Add `cpu = "1000m"` to `limits`.
  source: https://github.com/hashicorp/terraform-provider-google/issues/20399
  accepts: [1000m, null]
  refuses: [2000m, null]
