- id: aws/netbios-name
  kind: spelling
  types: aws_fsx_ontap_storage_virtual_machine
  paths: active_directory_configuration.netbios_name
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/fsx/ontap_storage_virtual_machine.go
  accepts: [FILES, files]
  refuses: [FILES, files2]

- id: aws/imported-file-system-groups
  kind: lost
  types:
    [aws_fsx_lustre_file_system, aws_fsx_ontap_file_system, aws_fsx_openzfs_file_system, aws_fsx_windows_file_system,
     aws_fsx_file_cache]
  paths: security_group_ids
  note: FSx does not return the security groups, so an imported file system has none.
  advice: If the object was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/fsx_windows_file_system.html.markdown
  accepts: [null, a]
  refuses: [b, a]
