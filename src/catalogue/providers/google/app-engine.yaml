- id: google/kept-version
  kind: kept
  types: [google_app_engine_standard_app_version, google_app_engine_flexible_app_version]
  when: [{path: noop_on_destroy, side: before, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/app_engine_standard_app_version.html.markdown
  accepts: {given: {noop_on_destroy: true}}
  refuses: {given: {noop_on_destroy: false}}

- id: google/catch-all-handler
  kind: added
  types: google_app_engine_standard_app_version
  paths: handlers
  where:
    - {path: url_regex, is: [.*]}
    - {path: script.script_path, is: [auto]}
    - {path: security_level, is: [SECURE_OPTIONAL]}
    - {path: login, is: [LOGIN_OPTIONAL]}
  last: true
  note: App Engine ends every list of handlers with one that passes the rest to the app.
  source: https://github.com/hashicorp/terraform-provider-google/issues/13766
  accepts:
    - [{url_regex: /a}, &catch-all {url_regex: .*, script: [{script_path: auto}], security_level: SECURE_OPTIONAL, login: LOGIN_OPTIONAL}]
    - [{url_regex: /a}]
  refuses: [[*catch-all, {url_regex: /a}], [{url_regex: /a}]]
