- id: aws/transfer-server-client-side
  kind: client-side
  types: aws_transfer_server
  paths: host_key
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/transfer/server.go
  accepts: [a, null]
  refuses: {at: tags}
