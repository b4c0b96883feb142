- id: azurerm/role-assignment
  kind: grant
  types:
    [azurerm_role_assignment, azurerm_pim_active_role_assignment, azurerm_pim_eligible_role_assignment,
     azurerm_marketplace_role_assignment, azurerm_cosmosdb_sql_role_assignment,
     azurerm_key_vault_managed_hardware_security_module_role_assignment]
  who: principal_id
  roles: [role_definition_name, role_definition_id]
  on: scope
  conditions: condition
  highest: Owner
  source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/role_assignment
  accepts: {at: role_definition_name, pair: [Reader, Contributor], given: {principal_id: p, scope: '/subscriptions/s'}}
  refuses: {pair: [Contributor, Reader]}

- id: azurerm/defined-actions
  kind: grant
  types: [azurerm_role_definition, azurerm_key_vault_managed_hardware_security_module_role_definition]
  each: 'permission*'
  actions: ./actions
  except: ./not_actions
  source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/role_definition
  accepts: {at: permissions.not_actions, pair: [['Microsoft.Authorization/*'], []], given: {permissions: [{actions: ['*']}]}}
  refuses: {pair: [[], ['Microsoft.Authorization/*']]}

- id: azurerm/role-data-actions
  kind: grant
  types:
    [azurerm_role_definition, azurerm_key_vault_managed_hardware_security_module_role_definition,
     azurerm_cosmosdb_sql_role_definition]
  each: 'permission*'
  actions: ./data_actions
  except: ./not_data_actions
  source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/role_definition
  accepts: {at: permissions.data_actions, pair: [[a], [a, b]], given: {permissions: [{}]}}
  refuses: {pair: [[a, b], [a]]}

- id: azurerm/mongo-role
  kind: grant
  types: azurerm_cosmosdb_mongo_role_definition
  each: privilege
  actions: ./actions
  on: ./resource.db_name+./resource.collection_name
  source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_mongo_role_definition
  accepts: {at: privilege.actions, pair: [[a], [a, b]], given: {privilege: [{}]}}
  refuses: {pair: [[a, b], [a]]}

- id: azurerm/vault-access-policy
  kind: grant
  types: azurerm_key_vault_access_policy
  who: object_id
  actions: '*_permissions'
  on: key_vault_id
  source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/key_vault_access_policy
  accepts: {at: secret_permissions, pair: [[Get], [Get, Set]], given: {object_id: p, key_permissions: [Set]}}
  refuses: {pair: [[Get, Set], [Get]]}

- id: azurerm/vault-access-blocks
  kind: grant
  types: azurerm_key_vault
  each: access_policy
  who: ./object_id
  actions: './*_permissions'
  source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/key_vault
  accepts: {at: access_policy.secret_permissions, pair: [[Get], [Get, Set]], given: {access_policy: [{object_id: p}]}}
  refuses: {pair: [[Get, Set], [Get]]}

- id: azurerm/shared-access-rule
  kind: grant
  types: ['azurerm_*_authorization_rule', azurerm_iothub_shared_access_policy, azurerm_iothub_dps_shared_access_policy]
  actions:
    [listen, send, manage, registry_read, registry_write, service_connect, device_connect, enrollment_read,
     enrollment_write, registration_read, registration_write, service_config]
  source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_queue_authorization_rule
  accepts: {type: azurerm_servicebus_queue_authorization_rule, at: manage, pair: [false, true], given: {listen: true}}
  refuses: {pair: [true, false]}

- id: azurerm/service-role
  kind: grant
  types:
    [azurerm_kusto_cluster_principal_assignment, azurerm_kusto_database_principal_assignment,
     azurerm_synapse_role_assignment, azurerm_redis_cache_access_policy_assignment]
  who: [principal_id, object_id]
  roles: [role, role_name, access_policy_name]
  on: [cluster_name+database_name, synapse_workspace_id, synapse_spark_pool_id, redis_cache_id]
  source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_cluster_principal_assignment
  accepts: {at: role, pair: [Viewer, Admin], given: {principal_id: p}}
  refuses: {pair: [Admin, Viewer]}

- id: azurerm/administrator
  kind: grant
  types:
    ['azurerm_*_active_directory_administrator', azurerm_synapse_workspace_aad_admin,
     azurerm_synapse_workspace_sql_aad_admin, azurerm_managed_redis_access_policy_assignment]
  who: object_id
  on: [resource_group_name+server_name, server_id, managed_instance_id, synapse_workspace_id, managed_redis_id]
  source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_flexible_server_active_directory_administrator
  accepts: {type: azurerm_postgresql_flexible_server_active_directory_administrator, at: object_id, pair: [null, a], given: {server_name: s}}
  refuses: {pair: [a, null]}

- id: azurerm/cluster-administrators
  kind: grant
  types: [azurerm_kubernetes_cluster, azurerm_mssql_server]
  who: [azure_active_directory_role_based_access_control.admin_group_object_ids, azuread_administrator.object_id]
  source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_cluster
  accepts: {at: azure_active_directory_role_based_access_control.admin_group_object_ids, pair: [[a], [a, b]]}
  refuses: {pair: [[a, b], [a]]}

- id: azurerm/delegation
  kind: grant
  types: azurerm_lighthouse_definition
  each: '*authorization'
  who: ./principal_id
  roles: ./role_definition_id
  on: scope
  source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lighthouse_definition
  accepts: {at: authorization.role_definition_id, pair: [null, a], given: {authorization: [{principal_id: p}]}}
  refuses: {pair: [a, null]}

- id: azurerm/local-user
  kind: grant
  types: azurerm_storage_account_local_user
  each: permission_scope
  who: name
  actions: ./permissions
  on: storage_account_id+./resource_name
  source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_account_local_user
  accepts: {at: permission_scope.permissions.write, pair: [false, true], given: {name: u, permission_scope: [{permissions: [{read: true}]}]}}
  refuses: {pair: [true, false]}

- id: azurerm/federated-credential
  kind: grant
  types: azurerm_federated_identity_credential
  who: issuer+subject
  source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/federated_identity_credential
  accepts: {at: subject, pair: ['repo:a', 'repo:b'], given: {issuer: i}}
  refuses: {pair: ['repo:a', 'repo:a']}

- id: azurerm/lake-acl
  kind: grant
  types: [azurerm_storage_data_lake_gen2_path, azurerm_storage_data_lake_gen2_filesystem]
  each: ace
  who: ./type+./id
  roles: ./permissions
  on: ./scope
  levels: ['--x', r-x]
  highest: rwx
  when: [{path: ./permissions, isNot: ['---']}]
  source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_data_lake_gen2_path
  accepts: {at: ace.permissions, pair: [r-x, rwx], given: {ace: [{type: user, id: u}]}}
  refuses: {pair: [rwx, r-x]}
