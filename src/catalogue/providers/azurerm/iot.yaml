- id: azurerm/hub-file-options-unused
  kind: discarded
  types: azurerm_iothub
  paths:
    [endpoint.batch_frequency_in_seconds, endpoint.max_chunk_size_in_bytes, endpoint.container_name,
     endpoint.encoding, endpoint.file_name_format]
  when: [{path: ./type, is: [AzureIotHub.EventHub, AzureIotHub.ServiceBusQueue, AzureIotHub.ServiceBusTopic]}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/2951
  accepts: {pair: [0, 300], given: {endpoint: [{type: AzureIotHub.EventHub}]}}
  refuses: {given: {endpoint: [{type: AzureIotHub.StorageContainer}]}}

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
    given: &main {id: main, name: main, resource_group_name: shop}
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
