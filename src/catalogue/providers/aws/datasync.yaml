- id: aws/mount-version
  kind: default
  types: [aws_datasync_location_nfs, aws_datasync_location_smb]
  paths: mount_options
  value: [{version: AUTOMATIC}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/datasync_location_nfs.html.markdown
  accepts: [[{version: AUTOMATIC}], []]
  refuses: [[{version: NFS3}], []]

- id: aws/agent-endpoint-invented
  kind: invented
  types: aws_datasync_agent
  paths: private_link_endpoint
  versions: <5.9.0
  fixedIn: 5.9.0
  when: [{path: private_link_endpoint, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/32546
  accepts: {pair: [10.0.0.5, null], version: 5.8.0}
  refuses: {version: 5.9.0}
