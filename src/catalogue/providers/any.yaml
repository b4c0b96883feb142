# What a field's name and value prove in any provider. A role excuses only values that parse as its kind.

# Addresses

- id: any/address-notation
  kind: spelling
  types: '*'
  paths:
    - '**.ip'
    - '**.ips'
    - '**.ip_*'
    - '**.*_ip'
    - '**.*_ips'
    - '**.*_ip_*'
    - '**.*ipv6*'
    - '**.address'
    - '**.addresses'
    - '**.address_space'
    - '**.*_address'
    - '**.*_addresses'
    - '**.gateway'
    - '**.network'
    - '**.subnet'
    - '**.dns_servers'
    - '**.nameservers'
  as: ip
  source: https://www.rfc-editor.org/rfc/rfc5952
  accepts: { at: ipv6_address, pair: ['2001:DB8:0:0::1', '2001:db8::1'] }
  refuses: ['2001:db8::1', '2001:db8::1/128']

- id: any/range-host-route
  kind: spelling
  types: '*'
  paths:
    - '**.*cidr*'
    - '**.*ip_range'
    - '**.*ip_ranges'
    - '**.source_ranges'
    - '**.destination_ranges'
    - '**.dest_range'
    - '**.*address_prefix'
    - '**.*address_prefixes'
    - '**.*ip_prefix'
    - '**.*ip_prefixes'
  as: host-route
  source: https://www.rfc-editor.org/rfc/rfc4632#section-3.1
  accepts: { at: rule.source_cidr, pair: [192.0.2.7/32, 192.0.2.7] }
  refuses: [192.0.2.0/24, 192.0.2.0]

# In a rule an address is a source or a destination. Elsewhere its prefix length may be that of its subnet.
- id: any/firewall-host-route
  kind: spelling
  types:
    - '*firewall*'
    - '*_fw_*'
    - '*sec*group*'
    - '*_security_rule*'
    - '*_security_list*'
    - '*_network_rule*'
    - '*_filter_rule*'
    - '*_ip_rule*'
    - '*_acl'
    - '*_acl_*'
    - '*_access_list*'
    - '*_allow*list*'
    - '*_whitelist*'
    - '*_route'
  paths: &rule-addresses
    - '**.ip'
    - '**.ips'
    - '**.*_ip'
    - '**.*_ips'
    - '**.ipv4'
    - '**.ipv6'
    - '**.*address'
    - '**.*addresses'
    - '**.*network'
    - '**.*networks'
    - '**.*subnet'
    - '**.*subnets'
    - '**.source'
    - '**.sources'
    - '**.destination'
    - '**.destinations'
    - '**.remote'
    - '**.src'
    - '**.dst'
  as: host-route
  source: https://www.rfc-editor.org/rfc/rfc4632#section-3.1
  accepts: { type: example_firewall_rule, at: remote, pair: [192.0.2.7/32, 192.0.2.7] }
  refuses: { type: example_interface }

- id: any/rule-host-route
  kind: spelling
  types: ['*_rule', '*_rule_v*', '*_rules']
  paths: *rule-addresses
  when: [{ path: ./protocol, empty: false }]
  as: host-route
  source: https://www.rfc-editor.org/rfc/rfc4632#section-3.1
  accepts: { type: example_inbound_rule, at: source, pair: [192.0.2.7/32, 192.0.2.7], given: { protocol: tcp } }
  refuses: { given: {} }

# To some services a rule with no port matches nothing, so this is never noise.
- id: any/rule-all-ports
  kind: all-ports
  types: &any-rule ['*firewall*', '*_fw_*', '*sec*group*', '*_acl', '*_acl_*', '*_rule', '*_rule_v*', '*_rules']
  paths: ['**.*_port', '**.*port_from', '**.*port_to']
  likely: true
  note: &no-port To most services, a rule with no port covers them all.
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_firewall.html.markdown
  accepts: { type: example_firewall_rule, at: destination_port, pair: ['', '1:65535'], given: { protocol: tcp } }
  refuses: { pair: ['', '1024:65535'] }

# Not `from_port` and `to_port`: to AWS, and to services modelled on it, 0 to 0 is port 0 alone.
- id: any/rule-all-ports-from-zero
  kind: all-ports
  types: *any-rule
  paths:
    - '**.port'
    - '**.ports'
    - '**.*_ports'
    - '**.*port_range'
    - '**.*port_ranges'
    - '**.*port*_min'
    - '**.*port*_max'
    - '**.*port*_start'
    - '**.*port*_end'
    - '**.min_port'
    - '**.max_port'
    - '**.start_port'
    - '**.end_port'
  zeroIsUnset: true
  likely: true
  note: *no-port
  source: https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/main/docs/resources/networking_secgroup_rule_v2.md
  accepts: { type: example_firewall_rule, pair: [{ port_min: 0, port_max: 0 }, { port_min: 1, port_max: 65535 }] }
  refuses: { pair: [{ port_min: 0, port_max: 0 }, { port_min: 1, port_max: 1024 }] }

# Not every list of ranges: the first of a cluster's ranges is its primary one, and subnets go to zones by position.
- id: any/allowed-ranges-order
  kind: set
  types: '*'
  paths:
    - '**.cidrs'
    - '**.cidr_list'
    - '**.cidr_blocks'
    - '**.ipv6_cidr_blocks'
    - '**.allowed_cidr*'
    - '**.allowed_ip*'
    - '**.authorized_ip*'
    - '**.*_access_cidrs'
    - '**.*bound_cidrs'
    - '**.source_cidr*'
    - '**.source_ranges'
    - '**.destination_cidr*'
    - '**.destination_ranges'
    - '**.ip_allow_list'
    - '**.ip_allowlist'
    - '**.ip_whitelist'
  source: https://www.rfc-editor.org/rfc/rfc4632#section-5.1
  accepts: { at: allowed_cidrs, pair: [[10.0.0.0/8, 192.0.2.0/24], [192.0.2.0/24, 10.0.0.0/8]] }
  refuses: { at: service_cidrs }

- id: any/mac-address
  kind: spelling
  types: '*'
  paths: ['**.mac', '**.*mac_address', '**.*mac_addresses', '**.macaddr']
  as: mac
  source: https://pkg.go.dev/net#ParseMAC
  accepts: ['00:00:5E:00:53:0A', '00-00-5e-00-53-0a']
  refuses: ['00:00:5E:00:53:0A', '00:00:5e:00:53:0b']

- id: any/record-name
  kind: record-name
  types: ['*_record', '*_record_v*', '*_record_set', '*_recordset*', '*_rrset']
  paths: [name, record_name, host, subdomain]
  source: https://www.rfc-editor.org/rfc/rfc1035#section-5.1
  accepts: { type: example_record, pair: [www.example.com., www], given: { zone: example.com } }
  refuses: { given: { zone: com.example } }

# Documents

- id: any/access-policy
  kind: spelling
  types: '*'
  paths: &policies
    - '**.policy'
    - '**.*_policy'
    - '**.*policy_document'
    - '**.*policy_json'
    - '**.access_policies'
  as: policy
  source: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_grammar.html
  accepts:
    - '{"Statement":{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}}'
    - '{"Statement":[{"Effect":"Allow","Action":["s3:GetObject"],"Resource":"*"}]}'
  refuses:
    - '{"Statement":{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}}'
    - '{"Statement":{"Effect":"Allow","NotAction":"s3:GetObject","Resource":"*"}}'

- id: any/json-policy
  kind: spelling
  types: '*'
  paths: *policies
  as: json
  source: https://www.rfc-editor.org/rfc/rfc8259
  accepts: ['{"retries":3,"rules":[1,2]}', '{ "rules": [1, 2], "retries": 3 }']
  refuses: ['{"rules":[1,2]}', '{"rules":[2,1]}']

# Not every `*_json`: `data_json` and `config_json` may be kept for another program to read.
- id: any/json-definition
  kind: spelling
  types: '*'
  paths: ['**.definition_json', '**.dashboard_json', '**.rules_json']
  as: json
  source: https://www.rfc-editor.org/rfc/rfc8259
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: { at: data_json }

# Time

- id: any/duration
  kind: spelling
  types: '*'
  paths: &durations
    - '**.ttl'
    - '**.*_ttl'
    - '**.*timeout'
    - '**.*duration'
    - '**.*interval'
    - '**.*period'
    - '**.*delay'
    - '**.*backoff'
    - '**.*deadline'
    - '**.*lifetime'
    - '**.*retention'
    - '**.*max_age'
    - '**.*time_to_live'
    - timeouts.create
    - timeouts.read
    - timeouts.update
    - timeouts.delete
    - timeouts.default
  as: duration
  source: https://pkg.go.dev/time#ParseDuration
  accepts: [1h, 60m]
  refuses: [1h, 60s]

- id: any/iso-duration
  kind: spelling
  types: '*'
  paths: *durations
  as: iso-duration
  source: https://www.w3.org/TR/xmlschema11-2/#duration
  accepts: [PT1H, PT60M]
  refuses: [PT1M, P1M]

- id: any/timestamp
  kind: spelling
  types: '*'
  paths:
    - '**.*_at'
    - '**.*_time'
    - '**.*_date'
    - '**.*timestamp'
    - '**.expir*'
    - '**.not_after'
    - '**.not_before'
    - '**.valid_from'
    - '**.valid_until'
  as: instant
  source: https://www.rfc-editor.org/rfc/rfc3339#section-5.6
  accepts: { at: expires_at, pair: ['2031-03-01T00:00:00Z', '2031-03-01T01:00:00.000+01:00'] }
  refuses: ['2031-03-01T00:00:00Z', '2031-03-01T00:00:00+01:00']

# Identifiers

# Not every `*_id`: an external id or a client id is matched as text, even when it looks like a GUID.
- id: any/guid
  kind: spelling
  types: '*'
  paths: ['**.*uuid', '**.*guid', '**.*subscription_id', '**.*tenant_id', '**.*object_id', '**.principal_id']
  as: guid
  source: https://www.rfc-editor.org/rfc/rfc9562#section-4
  accepts: [F81D4FAE-7DEC-11D0-A765-00A0C91E6BF6, f81d4fae-7dec-11d0-a765-00a0c91e6bf6]
  refuses: { at: external_id }

- id: any/azure-id
  kind: spelling
  types: '*'
  paths: ['**.*_id', '**.*_ids', '**.scope', '**.scopes']
  as: azure-id
  source: https://learn.microsoft.com/azure/azure-resource-manager/management/resource-name-rules
  accepts: [/subscriptions/0a/resourceGroups/Web, /subscriptions/0a/resourcegroups/web]
  refuses: [/teams/Web, /teams/web]

- id: any/google-self-link
  kind: spelling
  types: '*'
  paths: ['**.*self_link', '**.*self_links', '**.network', '**.subnetwork', '**.network_id', '**.subnet_id']
  as: self-link
  source: https://google.aip.dev/122
  accepts: [https://www.googleapis.com/compute/v1/projects/a/global/networks/n, projects/a/global/networks/n]
  refuses: [https://www.googleapis.com/compute/v1/projects/a/global/networks/n, projects/b/global/networks/n]

# A rewrite never drops a part in which the two sides differ, so one comment against another stays real.
# A second key on the line is no comment, nor is the expiry that Google reads there.
- id: any/ssh-key-comment
  kind: rewrite
  types: '*'
  paths:
    - '**.*public_key'
    - '**.*public_keys'
    - '**.*pub_key'
    - '**.*pubkey'
    - '**.*ssh_key'
    - '**.*ssh_keys'
    - '**.*sshkey'
    - '**.*authorized_key'
    - '**.*authorized_keys'
    - '**.key_data'
  pattern: &ssh-key '^((?:ssh|ecdsa|sk)-[\w@.-]+ AAAA[A-Za-z\d+/]+={0,2})(?:[ \t](?!.*(?: AAAA|google-ssh )).*)?\r?\n?$'
  to: $1
  note: &ssh-comment The comment after an SSH key is no part of the key, and many services drop it.
  source: https://man.openbsd.org/sshd#AUTHORIZED_KEYS_FILE_FORMAT
  accepts: { at: public_key, pair: [ssh-ed25519 AAAAC3Nz, "ssh-ed25519 AAAAC3Nz ci@build\n"] }
  refuses: { pair: [ssh-ed25519 AAAAC3Nz, "ssh-ed25519 AAAAC3Nz ci@build\nssh-ed25519 AAAAC3Ny"] }

- id: any/key-resource-comment
  kind: rewrite
  types: ['*ssh*key*', '*_deploy_key', '*_public_key', '*_key_pair*', '*_keypair*']
  paths: [key, value, public, material, key_material, key_text]
  pattern: *ssh-key
  to: $1
  note: *ssh-comment
  source: https://man.openbsd.org/sshd#AUTHORIZED_KEYS_FILE_FORMAT
  accepts: { type: example_user_ssh_key, pair: [ssh-ed25519 AAAAC3Nz, ssh-ed25519 AAAAC3Nz ci@build] }
  refuses: { type: example_variable }

# Kept for someone else to read

- id: any/labels
  kind: verbatim
  types: '*'
  paths:
    - '**.tags'
    - '**.tags_all'
    - '**.freeform_tags'
    - '**.defined_tags'
    - '**.custom_tags'
    - '**.labels'
    - '**.*_labels'
    - '**.annotations'
    - '**.*_annotations'
    - '**.node_selector'
    - '**.custom_metadata'
    - '**.user_metadata'
    - '**.custom_attributes'
    - '**.custom_fields'
  source: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/
  accepts: { at: tags.ttl, pair: [1h, 60m] }
  refuses: { at: ttl }

- id: any/prose
  kind: verbatim
  types: '*'
  paths: ['**.description', '**.comment', '**.comments', '**.notes', '**.display_name']
  source: https://google.aip.dev/148
  accepts: [192.0.2.7/32, 192.0.2.7]
  refuses: { at: cidr }

- id: any/variables
  kind: verbatim
  types: '*'
  paths:
    - '**.environment'
    - '**.*environment_variables'
    - '**.env.value'
    - '**.*env_vars'
    - '**.env_variables'
    - '**.app_settings'
    - '**.config_vars'
    - '**.variables'
    - '**.vars'
    - '**.build_args'
    - '**.substitutions'
    - '**.default_arguments'
  source: https://pubs.opengroup.org/onlinepubs/9699919799/basedefs/V1_chap08.html
  accepts: { at: environment.variables.cache_ttl, pair: [1h, 60m] }
  refuses: { at: cache_ttl }

# As a list of named blocks, `env` also holds references that the service parses.
- id: any/variable-map
  kind: verbatim
  types: '*'
  paths: '**.env'
  when: [{ path: ./env.name, empty: true }]
  source: https://pubs.opengroup.org/onlinepubs/9699919799/basedefs/V1_chap08.html
  accepts: { at: env.cache_ttl, pair: [1h, 60m] }
  refuses: { given: { env: [{ name: CACHE }] } }

- id: any/content
  kind: verbatim
  types: '*'
  paths:
    - content
    - content_base64
    - data
    - binary_data
    - string_data
    - secret_string
    - secret_data
    - '**.secrets'
    - '**.user_data'
    - '**.user_data_base64'
    - '**.custom_data'
    - '**.script'
    - '**.*_script'
    - '**.*password'
  source: https://kubernetes.io/docs/concepts/configuration/configmap/
  accepts: { at: data.policy, pair: ['{"a":1,"b":2}', '{"b":2,"a":1}'] }
  refuses: { at: policy }

- id: any/triggers
  kind: verbatim
  types: '*'
  paths: [triggers, triggers_replace, keepers, replace_triggers_external_values, rotate_when_changed]
  source: https://github.com/hashicorp/terraform-provider-null/blob/main/docs/resources/resource.md
  accepts: { at: triggers.cidr, pair: [192.0.2.7/32, 192.0.2.7] }
  refuses: { at: cidr }

- id: any/arguments
  kind: verbatim
  types: '*'
  paths:
    - '**.args'
    - '**.*_args'
    - '**.argv'
    - '**.argument'
    - '**.*arguments'
    - '**.*command'
    - '**.*commands'
    - '**.*command_line'
    - '**.cmd'
    - '**.entrypoint'
    - '**.entry_point'
  source: https://kubernetes.io/docs/tasks/inject-data-application/define-command-argument-container/
  accepts: { type: google_cloud_run_v2_job, at: args, pair: [[run], [run, MODE_UNSPECIFIED]] }
  refuses: { at: launch_stage }

- id: any/ordered-lists
  kind: ordered
  types: '*'
  paths:
    - '**.args'
    - '**.arguments'
    - '**.command'
    - '**.commands'
    - '**.entrypoint'
    - '**.entry_point'
    - '**.dns_servers'
    - '**.nameservers'
    - '**.search_domains'
  source: https://kubernetes.io/docs/tasks/inject-data-application/define-command-argument-container/
  accepts: [[a, b], [b, a]]
  refuses: { at: cidrs }

# Drift

# One that the user sets stands for the content, as on an S3 object.
- id: any/etag
  kind: churn
  types: '*'
  paths: '**.etag'
  when: [{ path: ./etag, configured: false }]
  source: https://google.aip.dev/154
  accepts: [BwXhqDiuVJA=, BwXhqEk9mQs=]
  refuses: { at: tag }

- id: any/bookkeeping
  kind: churn
  types: '*'
  paths:
    - updated
    - modified
    - last_modified*
    - last_updated*
    - last_seen*
    - last_used
    - last_used_at
    - last_used_on
    - last_used_date
    - last_used_time*
    - last_login*
    - resource_version
    - '**.updated_at'
    - '**.updated_on'
    - '**.updated_by'
    - '**.update_time'
    - '**.updated_time'
    - '**.time_updated'
    - '**.date_updated'
    - '**.modified_at'
    - '**.modified_on'
    - '**.modified_by'
    - '**.modified_time'
    - '**.observed_generation'
    - '**.label_fingerprint'
  source: https://google.aip.dev/148
  accepts: { at: updated_by, pair: [ci, console] }
  refuses: { at: owned_by }

- id: any/generation
  kind: churn
  types: '*'
  paths: generation
  # A word, such as a gateway's `Generation2`, is someone's choice.
  when: [{ path: generation, matches: '^\d+$' }]
  source: https://github.com/kubernetes/apimachinery/blob/master/pkg/apis/meta/v1/types.go
  accepts: [1, 2]
  refuses: [Generation1, Generation2]

- id: any/access
  kind: guard
  types: '*'
  paths:
    - policy
    - policy_document
    - acl
    - ingress
    - egress
    - permissions
    - privileges
    - roles
    - members
    - public
    - publicly_accessible
    - public_network_access*
    - '**.*allow_list'
    - '**.*allowlist'
    - '**.*whitelist'
    - '**.allowed_cidr*'
    - '**.allowed_ip*'
    - '**.authorized_ip*'
    - '**.authorized_networks'
    - '**.*_access_cidrs'
    - '**.source_ranges'
    - '**.*security_group_ids'
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/master/docs/resources/k8s_cluster.md
  accepts: { at: api_subnet_allow_list, pair: [[192.0.2.0/24], [0.0.0.0/0]] }
  refuses: { at: zones }

# Terraform 0.14 and older mark nothing in a plan, so there the name is all that tells.
- id: any/secrets
  kind: secret
  types: '*'
  paths:
    - sensitive_*
    - secret_string
    - secret_binary
    - secret_data
    - '*connection_string'
    - private_key_*pem*
    - private_key_openssh
    - kubeconfig
    - kube_config_raw
    - kube_admin_config_raw
  source: https://github.com/hashicorp/terraform-provider-local/blob/main/docs/resources/file.md
  accepts: { at: sensitive_content }
  refuses: { at: filename }

- id: any/client-side
  kind: client-side
  types: '*'
  paths:
    - timeouts
    - triggers
    - keepers
    - force_destroy
    - force_delete
    - skip_destroy
    - retain_on_delete
    - deletion_policy
    - skip_final_snapshot
    - final_snapshot_identifier
    - apply_immediately
    - allow_overwrite
    - wait_for_*
    - '**.*_wo_version'
  source: https://developer.hashicorp.com/terraform/plugin/sdkv2/resources/retries-and-customizable-timeouts
  accepts: { at: force_destroy, pair: [false, true] }
  refuses: { at: deletion_protection }

# Data

- id: any/holds-data
  kind: holds-data
  types: '*'
  value: inferred
  source: https://developer.hashicorp.com/terraform/plugin/best-practices/naming
  accepts: { type: example_bucket }
  refuses: { type: example_bucket_policy }
