- id: google/build-sets
  kind: set
  types: google_cloudbuild_trigger
  paths: [included_files, ignored_files, tags]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/cloudbuild_trigger.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: {at: build.step.args}
