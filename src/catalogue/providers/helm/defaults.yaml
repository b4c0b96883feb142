- id: helm/timeout
  kind: default
  types: helm_release
  paths: timeout
  value: 300
  source: https://github.com/hashicorp/terraform-provider-helm/blob/v3.1.2/helm/resource_helm_release.go
  accepts: [null, 300]
  refuses: [null, 301]

- id: helm/unlimited-history
  kind: default
  types: helm_release
  paths: max_history
  value: 0
  source: https://github.com/hashicorp/terraform-provider-helm/blob/v3.1.2/helm/resource_helm_release.go
  accepts: [null, 0]
  refuses: [null, 1]

- id: helm/keyring-unused
  kind: discarded
  types: helm_release
  paths: keyring
  when: [{path: verify, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-helm/blob/v3.1.2/helm/resource_helm_release.go
  accepts: {pair: [null, /.gnupg/pubring.gpg], given: {verify: false}}
  refuses: {given: {verify: true}}
