- id: azurerm/zone-counters
  kind: churn
  types: [azurerm_dns_zone, azurerm_private_dns_zone]
  paths: [number_of_record_sets, max_number_of_*, soa_record.serial_number]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/private_dns_zone.html.markdown
  accepts: [2, 5]
  refuses: {at: soa_record.ttl}

- id: azurerm/dns-targets
  kind: spelling
  types:
    [azurerm_dns_cname_record, azurerm_private_dns_cname_record, azurerm_dns_mx_record, azurerm_private_dns_mx_record,
     azurerm_dns_srv_record, azurerm_private_dns_srv_record, azurerm_dns_ns_record, azurerm_dns_ptr_record,
     azurerm_private_dns_ptr_record]
  paths: [record, records, record.exchange, record.target]
  as: dns-name
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/dns_cname_record.html.markdown
  accepts: [Shop.example.com., shop.example.com]
  refuses: {type: azurerm_dns_txt_record, at: record.value}

- id: azurerm/dns-addresses
  kind: spelling
  types: [azurerm_dns_aaaa_record, azurerm_private_dns_aaaa_record]
  paths: records
  as: ip
  source: https://www.rfc-editor.org/rfc/rfc5952
  accepts: [['2001:db8::1'], ['2001:DB8:0:0::1']]
  refuses: [['2001:db8::1'], ['2001:db8::2']]

- id: azurerm/dns-record-order
  kind: set
  types: [azurerm_dns_*_record, azurerm_private_dns_*_record]
  paths: [records, record]
  source: https://www.rfc-editor.org/rfc/rfc2181#section-5
  accepts: {type: azurerm_dns_ns_record, pair: [[a.example.com, b.example.com], [b.example.com, a.example.com]]}
  refuses: {pair: [[a.example.com, b.example.com], [b.example.com, c.example.com]]}
