- id: digitalocean/app-deployment-crash
  kind: crash
  types: digitalocean_app
  versions: <2.12.0
  fixedIn: 2.12.0
  error: \.resourceDigitalOceanAppRead\(
  note: The provider crashes on an app that has no active deployment.
  advice: Upgrade the provider to 2.12.0 or later.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/pull/678
  accepts:
    error: |-
      panic: runtime error: invalid memory address or nil pointer dereference
      digitalocean.resourceDigitalOceanAppRead(0x0)
    version: 2.11.1
  refuses: {version: 2.12.0}

- id: digitalocean/app-deployment
  kind: churn
  types: digitalocean_app
  paths: [active_deployment_id, live_url, live_domain, default_ingress]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/app/resource_app.go
  accepts: [a, b]
  refuses: {at: project_id}

- id: digitalocean/app-variables-order
  kind: set
  types: digitalocean_app
  paths:
    - spec.env
    - spec.service.env
    - spec.worker.env
    - spec.job.env
    - spec.static_site.env
    - spec.function.env
  key: key
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/app/app_spec.go
  accepts: [[{key: a}, {key: b}], [{key: b}, {key: a}]]
  refuses: [[{key: a}, {key: b}], [{key: b}, {key: c}]]

- id: digitalocean/app-variable-type
  kind: default
  types: digitalocean_app
  paths:
    - spec.env.type
    - spec.service.env.type
    - spec.worker.env.type
    - spec.job.env.type
    - spec.static_site.env.type
    - spec.function.env.type
  value: GENERAL
  source: https://github.com/digitalocean/terraform-provider-digitalocean/issues/514
  accepts: ['', GENERAL]
  refuses: ['', SECRET]

- id: digitalocean/app-variable-scope
  kind: default
  types: digitalocean_app
  paths:
    [spec.env.scope, spec.service.env.scope, spec.worker.env.scope, spec.job.env.scope, spec.static_site.env.scope,
     spec.function.env.scope]
  value: RUN_AND_BUILD_TIME
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/app/app_spec.go
  accepts: [RUN_AND_BUILD_TIME, '']
  refuses: [RUN_TIME, '']
