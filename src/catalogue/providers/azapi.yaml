# A body goes to Azure Resource Manager as it is. What is said of `body` holds whether it is an object or, before
# version 2, a JSON string.

- id: azapi/json-body
  kind: spelling
  # Not an action: any new text of its body performs it again.
  types: [azapi_resource, azapi_update_resource, azapi_data_plane_resource]
  paths: body
  as: json
  source: https://github.com/Azure/terraform-provider-azapi/blob/v1.12.0/docs/resources/azapi_resource.md
  accepts: {type: azapi_resource, pair: ['{"kind":"app","sku":{"name":"S1"}}', '{ "sku": { "name": "S1" }, "kind": "app" }']}
  refuses: {type: azapi_resource_action}

- id: azapi/resource-ids
  kind: spelling
  types: &managed [azapi_resource, azapi_update_resource]
  paths:
    [body.properties.*Id, body.properties.*ID, body.properties.*Ids, body.properties.scope, body.properties.scopes,
     body.properties.subnet.id, body.properties.*Network.id, body.properties.*Gateway.id, body.properties.*Group.id,
     body.properties.*Policy.id, body.properties.routeTable.id, body.properties.subnets.properties.*.id,
     body.properties.*Configurations.properties.*.id, body.properties.networkAcls.virtualNetworkRules.id,
     body.properties.vnetConfiguration.infrastructureSubnetId, body.properties.agentPoolProfiles.*SubnetID, locks]
  # The properties of a site's `config` are its own settings.
  when: &fixed-properties [{path: type, matches: '^(?!.*/config@)'}]
  as: azure-id
  source: https://learn.microsoft.com/azure/azure-resource-manager/management/resource-name-rules
  accepts:
    at: body.properties.subnetId
    pair: [/subscriptions/0a/resourcegroups/SHOP, /subscriptions/0a/resourceGroups/shop]
    given: &site {type: Microsoft.Web/sites@2023-12-01}
  refuses: {given: {type: Microsoft.Web/sites/config@2023-12-01}}

- id: azapi/guids
  kind: spelling
  types: *managed
  paths:
    [body.properties.tenantId, body.properties.principalId, body.properties.objectId,
     body.properties.accessPolicies.tenantId, body.properties.accessPolicies.objectId]
  when: *fixed-properties
  as: guid
  source: https://www.rfc-editor.org/rfc/rfc9562#section-4
  accepts: {at: body.properties.principalId, pair: [f81d4fae-7dec-11d0-a765-00a0c91e6bf6, F81D4FAE-7DEC-11D0-A765-00A0C91E6BF6], given: *site}
  refuses: {at: body.properties.value}

- id: azapi/locations
  kind: spelling
  types: *managed
  paths: [location, body.location, body.properties.locations.locationName]
  as: azure-location
  source: https://github.com/hashicorp/go-azure-helpers/blob/main/resourcemanager/location/normalize.go
  accepts: [westeurope, West Europe]
  refuses: [eastus, East US 2]

- id: azapi/type-case
  kind: spelling
  types: *managed
  paths: type
  as: case
  source: https://github.com/Azure/terraform-provider-azapi/blob/v2.12.0/CHANGELOG.md
  accepts: [Microsoft.Web/serverFarms@2023-12-01, Microsoft.Web/serverfarms@2023-12-01]
  refuses: [Microsoft.Web/serverfarms@2022-09-01, Microsoft.Web/serverfarms@2023-12-01]

- id: azapi/identity-types
  kind: spelling
  types: azapi_resource
  paths: [identity.type, body.identity.type]
  as: comma-set
  source: https://github.com/Azure/terraform-provider-azapi/blob/v2.12.0/docs/resources/resource.md
  accepts: ['SystemAssigned, UserAssigned', 'SystemAssigned,UserAssigned']
  refuses: ['SystemAssigned, UserAssigned', UserAssigned]

- id: azapi/api-policies
  kind: spelling
  types: *managed
  paths: body.properties.value
  as: xml
  when: [{path: type, matches: '^Microsoft\.ApiManagement/service/(?:\w+/)*(?:policies|policyFragments)@'}]
  source: https://github.com/Azure/terraform-provider-azapi/issues/334
  accepts:
    given: {type: Microsoft.ApiManagement/service/policyFragments@2022-08-01}
    pair: ["<fragment>\r\n\t<base />\r\n</fragment>", <fragment><base/></fragment>]
  refuses: {given: {type: Microsoft.ApiManagement/service/namedValues@2022-08-01}}

- id: azapi/lists
  kind: set
  types: *managed
  paths:
    [identity.identity_ids, locks, body.zones, body.properties.subnets, body.properties.addressSpace.addressPrefixes,
     body.properties.serviceEndpoints, body.properties.subnets.properties.serviceEndpoints,
     body.properties.securityRules, body.properties.networkAcls.ipRules,
     body.properties.networkAcls.virtualNetworkRules]
  source: https://github.com/Azure/terraform-provider-azapi/issues/445
  accepts: {at: body.properties.subnets, pair: [[{name: a}, {name: b}], [{name: b}, {name: a}]]}
  refuses: {at: body.properties.dhcpOptions.dnsServers}

# Parts that are found by their names, or matched by the longest prefix.
- id: azapi/network-parts
  kind: set
  types: *managed
  paths:
    [body.properties.backendAddressPools, body.properties.backendHttpSettingsCollection, body.properties.probes,
     body.properties.frontendPorts, body.properties.sslCertificates, body.properties.redirectConfigurations,
     body.properties.trustedRootCertificates, body.properties.loadBalancingRules, body.properties.inboundNatRules,
     body.properties.outboundRules, body.properties.routes, body.properties.virtualNetworkPeerings]
  when: [{path: type, matches: '^Microsoft\.Network/(applicationGateways|loadBalancers|routeTables|virtualNetworks)@'}]
  source: https://github.com/Azure/terraform-provider-azapi/issues/789
  accepts:
    given: {type: Microsoft.Network/applicationGateways@2024-05-01}
    pair: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: {given: {type: Microsoft.Example/things@2024-05-01}}

- id: azapi/gateway-rules
  kind: set
  types: *managed
  paths: body.properties.requestRoutingRules
  when: [{path: ./requestRoutingRules.properties.priority, empty: false}]
  note: Rules that have priorities are tried in the order of those.
  source: https://github.com/Azure/terraform-provider-azapi/issues/789
  accepts:
    - [{name: a, properties: {priority: 1}}, {name: b, properties: {priority: 2}}]
    - [{name: b, properties: {priority: 2}}, {name: a, properties: {priority: 1}}]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: a}]]

- id: azapi/passed-on
  kind: verbatim
  types: azapi_*
  paths: [body.**.tags, body.**.appSettings, body.**.env, body.**.metadata, body.**.parameters, body.**.settings, body.**.template.resources]
  source: https://github.com/Azure/terraform-provider-azapi/blob/v2.12.0/docs/resources/resource.md
  accepts:
    type: azapi_resource
    at: body.properties.parameters.subnetId
    pair: [/subscriptions/0a/resourcegroups/SHOP, /subscriptions/0a/resourceGroups/shop]
  refuses: {at: body.properties.subnetId}

# In a body, `{}` switches things on (a user-assigned identity), and `[]` clears a list that absence would keep.
- id: azapi/empty-says-something
  kind: presence
  types: azapi_*
  paths: body.**
  source: https://github.com/Azure/terraform-provider-azapi/blob/v2.12.0/docs/resources/update_resource.md
  accepts: {type: azapi_update_resource, at: body.properties.ipRules, pair: [null, []]}
  refuses: {at: locks}

- id: azapi/output
  kind: computed
  types: azapi_*
  paths: [output, identity.principal_id, identity.tenant_id]
  source: https://github.com/Azure/terraform-provider-azapi/blob/v2.12.0/docs/resources/resource.md
  accepts: {type: azapi_resource, at: identity.principal_id}
  refuses: {at: body}

- id: azapi/output-stamps
  kind: churn
  types: azapi_*
  paths: [output.systemData, output.**.provisioningState, output.**.lastModified*, output.**.latestRevision*, output.**.latestReadyRevisionName]
  source: https://github.com/Azure/terraform-provider-azapi/blob/v2.12.0/docs/resources/resource.md
  accepts: {type: azapi_resource, at: output.properties.provisioningState, pair: [Updating, Succeeded]}
  refuses: {at: body.properties.publicNetworkAccess}

- id: azapi/output-repeats-body
  kind: mirror
  types: *managed
  paths: output
  of: [body, tags, identity]
  source: https://github.com/Azure/terraform-provider-azapi/blob/v2.12.0/docs/resources/resource.md
  accepts: [a, b]
  refuses: {at: body}

- id: azapi/provider-settings
  kind: client-side
  types: azapi_*
  paths:
    [locks, retry, response_export_values, schema_validation_enabled, ignore_*, list_unique_id_property, replace_triggers_*,
     '*_headers', '*_query_parameters', sensitive_body_version]
  source: https://github.com/Azure/terraform-provider-azapi/blob/v2.12.0/docs/resources/resource.md
  accepts: {type: azapi_resource}
  refuses: {at: body}

- id: azapi/body-secrets
  kind: secret
  types: azapi_*
  paths:
    ['**.*Password', '**.password', '**.*Secret', '**.secrets.value', '**.*ConnectionString', '**.connectionString',
     '**.sharedKey', '**.primaryKey', '**.secondaryKey', '**.accessKey', '**.*AccessKey', '**.accountKey', '**.*AccountKey',
     '**.sasToken', '**.protectedSettings', output.keys.value]
  source: https://github.com/Azure/terraform-provider-azapi/blob/v2.12.0/docs/resources/resource.md
  accepts: {type: azapi_resource, at: body.properties.logAnalyticsConfiguration.sharedKey}
  refuses: {at: body.properties.logAnalyticsConfiguration.customerId}

- id: azapi/access
  kind: guard
  types: *managed
  paths:
    [body.**.publicNetworkAccess, body.**.networkAcls, body.**.securityRules, body.**.accessPolicies,
     body.**.ipSecurityRestrictions, body.**.disableLocalAuth]
  source: https://github.com/Azure/terraform-provider-azapi/blob/v2.12.0/docs/resources/Microsoft.Storage_storageAccounts.md
  accepts: {at: body.properties.publicNetworkAccess, pair: [Disabled, Enabled]}
  refuses: {at: body.sku.name}

- id: azapi/data-stores
  kind: holds-data
  types: azapi_resource
  when:
    - path: type
      matches: '^Microsoft\.(?:Storage/storageAccounts|KeyVault/vaults|Compute/disks|Sql/servers(?:/databases)?|DBfor\w+/flexibleServers(?:/databases)?|DocumentDB/databaseAccounts|Resources/resourceGroups)@'
  source: https://github.com/Azure/terraform-provider-azapi/blob/v2.12.0/docs/resources/resource.md
  accepts: {given: {type: Microsoft.Storage/storageAccounts@2023-05-01}}
  refuses: {given: {type: Microsoft.Network/routeTables@2024-05-01}}

- id: azapi/read-only-location
  kind: invented
  types: azapi_resource
  paths: location
  versions: <2.4.0
  fixedIn: 2.4.0
  when: [{path: location, side: after, empty: true}]
  note: Azure returns a location for some resources that take none, and this provider then tries to remove it.
  source: https://github.com/Azure/terraform-provider-azapi/pull/845
  accepts: {pair: [westeurope, null], version: 2.3.0}
  refuses: {pair: [westeurope, northeurope]}

- id: azapi/empty-list-crash
  kind: crash
  types: azapi_resource
  error: utils/json\.go
  versions: '>=2.0.0 <2.10.0'
  fixedIn: 2.10.0
  note: This provider is known to panic when the body has a list with members and Azure returns it empty.
  source: https://github.com/Azure/terraform-provider-azapi/blob/v2.12.0/CHANGELOG.md
  accepts: {error: utils/json.go}
  refuses: {version: 2.10.0}

- id: azapi/identity-type-crash
  kind: crash
  types: azapi_resource
  error: identity/identity\.go
  versions: '>=2.0.0 <2.6.0'
  fixedIn: 2.6.0
  note: This provider is known to panic when Azure returns an identity type that is not text.
  source: https://github.com/Azure/terraform-provider-azapi/blob/v2.12.0/CHANGELOG.md
  accepts: {error: identity/identity.go}
  refuses: {version: 2.10.0}

- id: azapi/null-location-crash
  kind: crash
  types: azapi_resource
  error: services/azapi_resource\.go
  versions: '>=1.13.0 <1.14.0'
  fixedIn: 1.14.0
  note: This provider is known to panic when Azure returns a null location.
  source: https://github.com/Azure/terraform-provider-azapi/blob/v2.12.0/CHANGELOG.md
  accepts: {error: services/azapi_resource.go}
  refuses: {version: 1.14.0}
