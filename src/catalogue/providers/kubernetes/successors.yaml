# A type with a version in its name manages the same objects as the one without.
- id: kubernetes/api-service-v1
  kind: successor
  types: kubernetes_api_service_v1
  of: kubernetes_api_service
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/certificate-signing-request-v1
  kind: successor
  types: kubernetes_certificate_signing_request_v1
  of: kubernetes_certificate_signing_request
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/cluster-role-binding-v1
  kind: successor
  types: kubernetes_cluster_role_binding_v1
  of: kubernetes_cluster_role_binding
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/cluster-role-v1
  kind: successor
  types: kubernetes_cluster_role_v1
  of: kubernetes_cluster_role
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/config-map-v1
  kind: successor
  types: kubernetes_config_map_v1
  of: kubernetes_config_map
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/cron-job-v1
  kind: successor
  types: kubernetes_cron_job_v1
  of: kubernetes_cron_job
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/csi-driver-v1
  kind: successor
  types: kubernetes_csi_driver_v1
  of: kubernetes_csi_driver
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/daemon-set-v1
  kind: successor
  types: kubernetes_daemon_set_v1
  of: kubernetes_daemonset
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/default-service-account-v1
  kind: successor
  types: kubernetes_default_service_account_v1
  of: kubernetes_default_service_account
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/deployment-v1
  kind: successor
  types: kubernetes_deployment_v1
  of: kubernetes_deployment
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/endpoints-v1
  kind: successor
  types: kubernetes_endpoints_v1
  of: kubernetes_endpoints
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/horizontal-pod-autoscaler-v1
  kind: successor
  types: kubernetes_horizontal_pod_autoscaler_v1
  of: kubernetes_horizontal_pod_autoscaler
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/horizontal-pod-autoscaler-v2
  kind: successor
  types: kubernetes_horizontal_pod_autoscaler_v2
  of:
    [kubernetes_horizontal_pod_autoscaler, kubernetes_horizontal_pod_autoscaler_v1,
     kubernetes_horizontal_pod_autoscaler_v2beta2]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/ingress-class-v1
  kind: successor
  types: kubernetes_ingress_class_v1
  of: kubernetes_ingress_class
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/ingress-v1
  kind: successor
  types: kubernetes_ingress_v1
  of: kubernetes_ingress
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/job-v1
  kind: successor
  types: kubernetes_job_v1
  of: kubernetes_job
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/limit-range-v1
  kind: successor
  types: kubernetes_limit_range_v1
  of: kubernetes_limit_range
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/mutating-webhook-configuration-v1
  kind: successor
  types: kubernetes_mutating_webhook_configuration_v1
  of: kubernetes_mutating_webhook_configuration
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/namespace-v1
  kind: successor
  types: kubernetes_namespace_v1
  of: kubernetes_namespace
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/network-policy-v1
  kind: successor
  types: kubernetes_network_policy_v1
  of: kubernetes_network_policy
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/persistent-volume-claim-v1
  kind: successor
  types: kubernetes_persistent_volume_claim_v1
  of: kubernetes_persistent_volume_claim
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/persistent-volume-v1
  kind: successor
  types: kubernetes_persistent_volume_v1
  of: kubernetes_persistent_volume
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/pod-disruption-budget-v1
  kind: successor
  types: kubernetes_pod_disruption_budget_v1
  of: kubernetes_pod_disruption_budget
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/pod-v1
  kind: successor
  types: kubernetes_pod_v1
  of: kubernetes_pod
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/priority-class-v1
  kind: successor
  types: kubernetes_priority_class_v1
  of: kubernetes_priority_class
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/replication-controller-v1
  kind: successor
  types: kubernetes_replication_controller_v1
  of: kubernetes_replication_controller
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/resource-quota-v1
  kind: successor
  types: kubernetes_resource_quota_v1
  of: kubernetes_resource_quota
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/role-binding-v1
  kind: successor
  types: kubernetes_role_binding_v1
  of: kubernetes_role_binding
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/role-v1
  kind: successor
  types: kubernetes_role_v1
  of: kubernetes_role
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/secret-v1
  kind: successor
  types: kubernetes_secret_v1
  of: kubernetes_secret
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/service-account-v1
  kind: successor
  types: kubernetes_service_account_v1
  of: kubernetes_service_account
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/service-v1
  kind: successor
  types: kubernetes_service_v1
  of: kubernetes_service
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/stateful-set-v1
  kind: successor
  types: kubernetes_stateful_set_v1
  of: kubernetes_stateful_set
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/storage-class-v1
  kind: successor
  types: kubernetes_storage_class_v1
  of: kubernetes_storage_class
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
