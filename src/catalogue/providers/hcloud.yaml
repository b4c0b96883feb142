- id: hcloud/firewall-networks
  kind: spelling
  types: hcloud_firewall
  paths: [rule.source_ips, rule.destination_ips]
  as: network
  fixedIn: 1.46.0
  source: https://github.com/hetznercloud/terraform-provider-hcloud/issues/870
  accepts: [[::/0], [::0/0]]
  refuses: [[2001:db8::/32], [::0/0]]

- id: hcloud/firewall-order
  kind: set
  types: hcloud_firewall
  paths: [rule, rule.source_ips, rule.destination_ips]
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/internal/firewall/resource.go
  accepts: [[{port: '80'}, {port: '443'}], [{port: '443'}, {port: '80'}]]
  refuses: [[{port: '80'}, {port: '443'}], [{port: '443'}, {port: '81'}]]
