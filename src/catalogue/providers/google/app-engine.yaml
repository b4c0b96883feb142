- id: google/kept-version
  kind: kept
  types: [google_app_engine_standard_app_version, google_app_engine_flexible_app_version]
  when: [{path: noop_on_destroy, side: before, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/app_engine_standard_app_version.html.markdown
  accepts: {given: {noop_on_destroy: true}}
  refuses: {given: {noop_on_destroy: false}}
