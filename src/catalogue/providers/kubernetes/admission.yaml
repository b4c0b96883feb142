- id: kubernetes/webhook-port
  kind: default
  types:
    [kubernetes_validating_webhook_configuration_v1, kubernetes_validating_webhook_configuration,
     kubernetes_mutating_webhook_configuration_v1, kubernetes_mutating_webhook_configuration]
  paths: webhook.client_config.service.port
  value: 443
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/schema_webhook_client_config.go
  accepts: [null, 443]
  refuses: [null, 8443]

- id: kubernetes/webhook-rule-sets
  kind: set
  types: &webhooks
    [kubernetes_validating_webhook_configuration_v1, kubernetes_validating_webhook_configuration,
     kubernetes_mutating_webhook_configuration_v1, kubernetes_mutating_webhook_configuration]
  paths:
    [webhook.rule.operations, webhook.rule.api_groups, webhook.rule.api_versions, webhook.rule.resources, webhook.rule,
     '**.match_expressions']
  source: https://github.com/kubernetes/api/blob/master/admissionregistration/v1/types.go
  accepts: [[CREATE, UPDATE], [UPDATE, CREATE]]
  refuses: {at: webhook.admission_review_versions}

- id: kubernetes/webhook-empty-selector
  kind: default
  types: *webhooks
  paths: [webhook.namespace_selector, webhook.object_selector]
  value: [{}]
  note: A webhook with no selector is given the empty one, which matches everything.
  source: https://github.com/kubernetes/api/blob/master/admissionregistration/v1/types.go
  accepts: [[], [{match_labels: null}]]
  refuses: [[], [{match_labels: {team: shop}}]]

- id: kubernetes/mutating-webhook-configuration-v1
  kind: successor
  types: kubernetes_mutating_webhook_configuration_v1
  of: kubernetes_mutating_webhook_configuration
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/validating-webhook-configuration-v1
  kind: successor
  types: kubernetes_validating_webhook_configuration_v1
  of: kubernetes_validating_webhook_configuration
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}
