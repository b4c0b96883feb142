- id: aws/gateway-settings-unread
  kind: blind-spot
  types: aws_storagegateway_gateway
  paths: [medium_changer_type, tape_drive_type, smb_guest_password]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/storagegateway_gateway.html.markdown
  accepts: [a, b]
  refuses: {at: name}
