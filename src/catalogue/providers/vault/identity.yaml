- id: vault/external-group-members
  kind: churn
  types: vault_identity_group
  paths: member_entity_ids
  when: [{ path: type, is: [external] }]
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_identity_group.go
  accepts: { pair: [[a], [a, b]], given: { type: external } }
  refuses: { given: { type: internal } }

- id: vault/group-policies
  kind: echo
  types: vault_identity_group
  paths: policies
  child: vault_identity_group_policies
  link: { group_id: id }
  member: policies
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_identity_group_policies.go
  accepts:
    pair: [[], [a]]
    given: { id: x }
    state: [{ type: vault_identity_group_policies, values: { group_id: x, policies: [a] } }]
  refuses: { pair: [[], [b]] }

- id: vault/group-entities
  kind: echo
  types: vault_identity_group
  paths: member_entity_ids
  child: vault_identity_group_member_entity_ids
  link: { group_id: id }
  member: member_entity_ids
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_identity_group_member_entity_ids.go
  accepts:
    pair: [[], [a]]
    given: { id: x }
    state: [{ type: vault_identity_group_member_entity_ids, values: { group_id: x, member_entity_ids: [a] } }]
  refuses: { pair: [[], [b]] }

- id: vault/group-groups
  kind: echo
  types: vault_identity_group
  paths: member_group_ids
  child: vault_identity_group_member_group_ids
  link: { group_id: id }
  member: member_group_ids
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_identity_group_member_group_ids.go
  accepts:
    pair: [[], [a]]
    given: { id: x }
    state: [{ type: vault_identity_group_member_group_ids, values: { group_id: x, member_group_ids: [a] } }]
  refuses: { pair: [[], [b]] }

- id: vault/entity-policies
  kind: echo
  types: vault_identity_entity
  paths: policies
  child: vault_identity_entity_policies
  link: { entity_id: id }
  member: policies
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_identity_entity_policies.go
  accepts:
    pair: [[], [a]]
    given: { id: x }
    state: [{ type: vault_identity_entity_policies, values: { entity_id: x, policies: [a] } }]
  refuses: { pair: [[], [b]] }
