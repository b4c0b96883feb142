# Attributes that show what another resource manages.

- id: azurerm/group-rules
  kind: echo
  types: azurerm_network_security_group
  paths: security_rule
  child: azurerm_network_security_rule
  link: {network_security_group_name: name, resource_group_name: resource_group_name}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/network_security_group.html.markdown
  accepts:
    pair: [[], [{name: https}]]
    given: &main {id: main, name: main, resource_group_name: shop}
    state: [{type: azurerm_network_security_rule, values: {network_security_group_name: main, resource_group_name: shop, name: https}}]
  refuses: {pair: [[], [{name: ssh}]]}

- id: azurerm/network-subnets
  kind: echo
  types: azurerm_virtual_network
  paths: subnet
  child: azurerm_subnet
  link: {virtual_network_name: name, resource_group_name: resource_group_name}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_network.html.markdown
  accepts:
    pair: [[], [{name: a}]]
    given: *main
    state: [{type: azurerm_subnet, values: {virtual_network_name: main, resource_group_name: shop, name: a}}]
  refuses: {pair: [[], [{name: b}]]}

- id: azurerm/network-resolvers
  kind: echo
  types: azurerm_virtual_network
  paths: dns_servers
  child: azurerm_virtual_network_dns_servers
  link: {virtual_network_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_network_dns_servers.html.markdown
  accepts:
    pair: [[], [10.0.0.4]]
    given: *main
    state: [{type: azurerm_virtual_network_dns_servers, values: {virtual_network_id: main}}]
  refuses: {state: []}

- id: azurerm/table-routes
  kind: echo
  types: azurerm_route_table
  paths: route
  child: azurerm_route
  link: {route_table_name: name, resource_group_name: resource_group_name}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/route_table.html.markdown
  accepts:
    pair: [[], [{name: a}]]
    given: *main
    state: [{type: azurerm_route, values: {route_table_name: main, resource_group_name: shop, name: a}}]
  refuses: {pair: [[], [{name: b}]]}

- id: azurerm/table-subnets
  kind: echo
  types: azurerm_route_table
  paths: subnets
  child: azurerm_subnet_route_table_association
  link: {route_table_id: id}
  member: subnet_id
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/subnet_route_table_association.html.markdown
  accepts:
    pair: [[], [a]]
    given: *main
    state: [{type: azurerm_subnet_route_table_association, values: {route_table_id: main, subnet_id: a}}]
  refuses: {pair: [[], [b]]}

- id: azurerm/hub-routes
  kind: echo
  types: azurerm_virtual_hub_route_table
  paths: route
  child: azurerm_virtual_hub_route_table_route
  link: {route_table_id: id}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_hub_route_table.html.markdown
  accepts:
    pair: [[], [{name: a}]]
    given: *main
    state: [{type: azurerm_virtual_hub_route_table_route, values: {route_table_id: main, name: a}}]
  refuses: {pair: [[], [{name: b}]]}

- id: azurerm/ip-group-ranges
  kind: echo
  types: azurerm_ip_group
  paths: cidrs
  child: azurerm_ip_group_cidr
  link: {ip_group_id: id}
  member: cidr
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/ip_group.html.markdown
  accepts:
    pair: [[], [10.0.0.0/24]]
    given: *main
    state: [{type: azurerm_ip_group_cidr, values: {ip_group_id: main, cidr: 10.0.0.0/24}}]
  refuses: {pair: [[], [0.0.0.0/0]]}

- id: azurerm/firewall-rule-groups
  kind: echo
  types: azurerm_firewall_policy
  paths: rule_collection_groups
  child: azurerm_firewall_policy_rule_collection_group
  link: {firewall_policy_id: id}
  member: id
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/firewall_policy.html.markdown
  accepts:
    pair: [[], [web]]
    given: *main
    state: [{type: azurerm_firewall_policy_rule_collection_group, values: {firewall_policy_id: main, id: web}}]
  refuses: {pair: [[], [by-hand]]}

- id: azurerm/balancer-rules
  kind: echo
  types: azurerm_lb
  paths: frontend_ip_configuration.load_balancer_rules
  child: azurerm_lb_rule
  link: {loadbalancer_id: id}
  member: id
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/lb.html.markdown
  accepts:
    pair: [[], [https]]
    given: *main
    state: [{type: azurerm_lb_rule, values: {loadbalancer_id: main, id: https}}]
  refuses: {pair: [[], [by-hand]]}

- id: azurerm/vault-policies
  kind: echo
  types: azurerm_key_vault
  paths: access_policy
  child: azurerm_key_vault_access_policy
  link: {key_vault_id: id}
  member: {object_id: object_id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/key_vault.html.markdown
  accepts:
    pair: [[], [{object_id: a}]]
    given: *main
    state: [{type: azurerm_key_vault_access_policy, values: {key_vault_id: main, object_id: a}}]
  refuses: {pair: [[], [{object_id: b}]]}

- id: azurerm/vault-contacts
  kind: echo
  types: azurerm_key_vault
  paths: contact
  child: azurerm_key_vault_certificate_contacts
  link: {key_vault_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/key_vault_certificate_contacts.html.markdown
  accepts:
    pair: [[], [{email: ops@example.com}]]
    given: *main
    state: [{type: azurerm_key_vault_certificate_contacts, values: {key_vault_id: main}}]
  refuses: {state: []}

- id: azurerm/storage-rules
  kind: echo
  types: azurerm_storage_account
  paths: network_rules
  child: azurerm_storage_account_network_rules
  link: {storage_account_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account_network_rules.html.markdown
  accepts:
    pair: [[], [{default_action: Deny}]]
    given: *main
    state: [{type: azurerm_storage_account_network_rules, values: {storage_account_id: main}}]
  refuses: {state: []}

- id: azurerm/storage-key
  kind: echo
  types: azurerm_storage_account
  paths: customer_managed_key
  child: azurerm_storage_account_customer_managed_key
  link: {storage_account_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account_customer_managed_key.html.markdown
  accepts:
    pair: [[], [{key_vault_key_id: a}]]
    given: *main
    state: [{type: azurerm_storage_account_customer_managed_key, values: {storage_account_id: main}}]
  refuses: {state: []}

- id: azurerm/storage-website
  kind: echo
  types: azurerm_storage_account
  paths: static_website
  child: azurerm_storage_account_static_website
  link: {storage_account_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account_static_website.html.markdown
  accepts:
    pair: [[], [{index_document: index.html}]]
    given: *main
    state: [{type: azurerm_storage_account_static_website, values: {storage_account_id: main}}]
  refuses: {state: []}

- id: azurerm/storage-queues
  kind: echo
  types: azurerm_storage_account
  paths: queue_properties
  child: azurerm_storage_account_queue_properties
  link: {storage_account_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account_queue_properties.html.markdown
  accepts:
    pair: [[], [{logging: [{read: true}]}]]
    given: *main
    state: [{type: azurerm_storage_account_queue_properties, values: {storage_account_id: main}}]
  refuses: {state: []}

- id: azurerm/cognitive-key
  kind: echo
  types: azurerm_cognitive_account
  paths: customer_managed_key
  child: azurerm_cognitive_account_customer_managed_key
  link: {cognitive_account_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/cognitive_account_customer_managed_key.html.markdown
  accepts:
    pair: [[], [{key_vault_key_id: a}]]
    given: *main
    state: [{type: azurerm_cognitive_account_customer_managed_key, values: {cognitive_account_id: main}}]
  refuses: {state: []}

- id: azurerm/bus-key
  kind: echo
  types: azurerm_servicebus_namespace
  paths: customer_managed_key
  child: azurerm_servicebus_namespace_customer_managed_key
  link: {namespace_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/servicebus_namespace.html.markdown
  accepts:
    pair: [[], [{key_vault_key_id: a}]]
    given: *main
    state: [{type: azurerm_servicebus_namespace_customer_managed_key, values: {namespace_id: main}}]
  refuses: {state: []}

- id: azurerm/sql-key
  kind: echo
  types: azurerm_mssql_server
  paths: transparent_data_encryption_key_vault_key_id
  child: azurerm_mssql_server_transparent_data_encryption
  link: {server_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mssql_server_transparent_data_encryption.html.markdown
  accepts:
    pair: ['', a]
    given: *main
    state: [{type: azurerm_mssql_server_transparent_data_encryption, values: {server_id: main}}]
  refuses: {state: []}

- id: azurerm/site-network
  kind: echo
  types: [azurerm_*_web_app, azurerm_*_function_app, azurerm_logic_app_standard]
  paths: virtual_network_subnet_id
  child: azurerm_app_service_virtual_network_swift_connection
  link: {app_service_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_web_app.html.markdown
  accepts:
    type: azurerm_linux_web_app
    pair: ['', a]
    given: *main
    state: [{type: azurerm_app_service_virtual_network_swift_connection, values: {app_service_id: main}}]
  refuses: {state: []}

- id: azurerm/machine-disks
  kind: echo
  types: azurerm_virtual_machine
  paths: storage_data_disk
  child: azurerm_virtual_machine_data_disk_attachment
  link: {virtual_machine_id: id}
  member: {managed_disk_id: managed_disk_id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_machine_data_disk_attachment.html.markdown
  accepts:
    pair: [[], [{managed_disk_id: a}]]
    given: *main
    state: [{type: azurerm_virtual_machine_data_disk_attachment, values: {virtual_machine_id: main, managed_disk_id: a}}]
  refuses: {pair: [[], [{managed_disk_id: b}]]}

- id: azurerm/machine-applications
  kind: echo
  types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
  paths: gallery_application
  child: azurerm_virtual_machine_gallery_application_assignment
  link: {virtual_machine_id: id}
  member: {version_id: gallery_application_version_id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_machine_gallery_application_assignment.html.markdown
  accepts:
    pair: [[], [{version_id: a}]]
    given: *main
    state: [{type: azurerm_virtual_machine_gallery_application_assignment, values: {virtual_machine_id: main, gallery_application_version_id: a}}]
  refuses: {pair: [[], [{version_id: b}]]}

- id: azurerm/scale-set-extension-echo
  kind: echo
  types: [azurerm_linux_virtual_machine_scale_set, azurerm_windows_virtual_machine_scale_set]
  paths: extension
  child: azurerm_virtual_machine_scale_set_extension
  link: {virtual_machine_scale_set_id: id}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_machine_scale_set_extension.html.markdown
  accepts:
    pair: [[], [{name: a}]]
    given: *main
    state: [{type: azurerm_virtual_machine_scale_set_extension, values: {virtual_machine_scale_set_id: main, name: a}}]
  refuses: {pair: [[], [{name: b}]]}

- id: azurerm/group-subscriptions
  kind: echo
  types: azurerm_management_group
  paths: subscription_ids
  child: azurerm_management_group_subscription_association
  link: {management_group_id: id}
  member: subscription_id
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/management_group.html.markdown
  accepts:
    pair: [[], [f81d4fae-7dec-11d0-a765-00a0c91e6bf6]]
    given: *main
    state: [{type: azurerm_management_group_subscription_association, values: {management_group_id: main, subscription_id: /subscriptions/f81d4fae-7dec-11d0-a765-00a0c91e6bf6}}]
  refuses: {pair: [[], [other]]}

- id: azurerm/api-domains
  kind: echo
  types: azurerm_api_management
  paths: hostname_configuration
  child: azurerm_api_management_custom_domain
  link: {api_management_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/api_management_custom_domain.html.markdown
  accepts:
    pair: [[], [{proxy: [{host_name: api.example.com}]}]]
    given: *main
    state: [{type: azurerm_api_management_custom_domain, values: {api_management_id: main}}]
  refuses: {state: []}

- id: azurerm/app-domains
  kind: echo
  types: azurerm_container_app
  paths: ingress.custom_domain
  child: azurerm_container_app_custom_domain
  link: {container_app_id: id}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/container_app_custom_domain.html.markdown
  accepts:
    pair: [[], [{name: a}]]
    given: *main
    state: [{type: azurerm_container_app_custom_domain, values: {container_app_id: main, name: a}}]
  refuses: {pair: [[], [{name: b}]]}

- id: azurerm/iot-routes
  kind: echo
  types: azurerm_iothub
  paths: route
  child: azurerm_iothub_route
  link: {iothub_name: name, resource_group_name: resource_group_name}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/iothub.html.markdown
  accepts:
    pair: [[], [{name: a}]]
    given: *main
    state: [{type: azurerm_iothub_route, values: {iothub_name: main, resource_group_name: shop, name: a}}]
  refuses: {pair: [[], [{name: b}]]}

- id: azurerm/iot-endpoints
  kind: echo
  types: azurerm_iothub
  paths: endpoint
  child: [azurerm_iothub_endpoint_eventhub, azurerm_iothub_endpoint_servicebus_queue, azurerm_iothub_endpoint_servicebus_topic, azurerm_iothub_endpoint_storage_container]
  link: {iothub_id: id}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/iothub.html.markdown
  accepts:
    pair: [[], [{name: a}]]
    given: *main
    state: [{type: azurerm_iothub_endpoint_eventhub, values: {iothub_id: main, name: a}}]
  refuses: {pair: [[], [{name: b}]]}
