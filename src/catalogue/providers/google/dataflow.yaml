- id: google/dataflow-read-crash
  kind: crash
  types: google_dataflow_job
  error: resourceDataflowJobRead
  versions: '>=4.0.0 <5.18.0'
  fixedIn: 5.18.0
  note: This provider is known to panic when the API returns a job without its environment.
  advice: Upgrade the google provider to 5.18.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/17344
  accepts: {error: resourceDataflowJobRead}
  refuses: {version: 5.18.0}

# Since 5.0, `labels` holds only the keys that the user manages.
- id: google/dataflow-own-labels
  kind: added
  types: google_dataflow_job
  paths: labels
  pattern: ^goog-dataflow-provided
  versions: <5.0.0
  source: https://github.com/hashicorp/terraform-provider-google/blob/v4.84.0/google/services/dataflow/resource_dataflow_job.go
  accepts: [{a: b, goog-dataflow-provided-template-name: x}, {a: b}]
  refuses: {version: 5.0.0}

- id: google/dataflow-regional-template
  kind: rewrite
  types: google_dataflow_job
  paths: template_gcs_path
  pattern: ^gs://dataflow-templates-[a-z]+-[a-z]+\d+/
  to: gs://dataflow-templates/
  when: [{path: template_gcs_path, side: after, matches: '^gs://dataflow-templates/'}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dataflow/resource_dataflow_job.go
  accepts: ['gs://dataflow-templates-us-central1/latest/Word_Count', 'gs://dataflow-templates/latest/Word_Count']
  refuses: ['gs://ours-us-central1/latest/Word_Count', 'gs://ours/latest/Word_Count']
