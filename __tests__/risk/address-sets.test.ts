import { describe, expect, test } from 'vitest'
import { risksIn } from '../support/risks.ts'
import { changeOf, unchanged } from '../support/scenario.ts'

const said = (...changes) =>
  Object.values(risksIn({ changes })).flatMap((risks) => risks.map(({ code, message }) => `${code}: ${message}`))

describe('a set of addresses', () => {
  const list = (...cidrs) => ({ id: 'pl-1', entry: cidrs.map((cidr) => ({ cidr })) })
  const edited = (before, after) => changeOf('aws_ec2_managed_prefix_list.a', list(...before), list(...after))
  const rule = (direction) => unchanged(`aws_vpc_security_group_${direction}_rule.a`, { prefix_list_id: 'pl-1' })

  test.each([
    [['10.1.0.0/16'], ['10.1.0.0/16', '10.2.0.0/16'], ['wider-access: Network access opens to `10.2.0.0/16`.']],
    [['10.1.0.0/16'], ['0.0.0.0/0'], ['public-access: Network access opens to everyone.']],
    [['10.0.0.0/8'], ['10.1.0.0/16'], []],
  ])('that a rule lets in goes from %j to %j', (before, after, risks) => {
    expect(said(edited(before, after), rule('ingress'))).toEqual(risks)
  })

  test('is not judged where no inbound rule names it', () => {
    expect(said(edited(['10.1.0.0/16'], ['0.0.0.0/0']), rule('egress'))).toEqual([])
  })

  test('that a rule denies opens what it loses, and nothing that it gains', () => {
    const deny = unchanged('azurerm_firewall_network_rule_collection.a', {
      action: 'Deny',
      rule: [{ source_ip_groups: ['/groups/Blocked'] }],
    })
    const [few, many] = [['10.1.0.0/16'], ['10.1.0.0/16', '10.2.0.0/16']].map((cidrs) => ({
      id: '/groups/blocked',
      cidrs,
    }))
    expect(said(changeOf('azurerm_ip_group.a', few, many), deny)).toEqual([])
    expect(said(changeOf('azurerm_ip_group.a', many, few), deny)).toEqual([
      'wider-access: Network access is no longer denied to `10.2.0.0/16`.',
    ])
  })

  test.each([
    ['allow', ['wider-access: Network access opens to `198.51.100.0/24`.']],
    ['block', []],
  ])('grows where a web ACL says %s', (action, risks) => {
    const statement = [{ ip_set_reference_statement: [{ arn: 'set' }] }]
    const acl = unchanged('aws_wafv2_web_acl.a', { id: 'a', rule: [{ action: [{ [action]: [{}] }], statement }] })
    const set = changeOf(
      'aws_wafv2_ip_set.a',
      { arn: 'set', addresses: [] },
      { arn: 'set', addresses: ['198.51.100.0/24'] },
    )
    expect(said(set, acl)).toEqual(risks)
  })
})

describe("an Azure Firewall's network rule", () => {
  const group = (action, source) => ({
    network_rule_collection: [
      {
        action,
        priority: 100,
        rule: [{ source_addresses: [source], protocols: ['TCP'], destination_ports: ['1433'] }],
      },
    ],
  })
  const edited = (before, after) => said(changeOf('azurerm_firewall_policy_rule_collection_group.a', before, after))

  test('for any source reaches only private networks', () => {
    expect(edited(group('Allow', '10.0.0.0/8'), group('Allow', '*'))).toEqual([
      'wider-access: Port 1433 opens to `172.16.0.0/12` and `192.168.0.0/16`.',
    ])
  })

  test('takes its action from its collection', () => {
    expect(edited(group('Deny', '10.1.0.0/16'), group('Deny', '10.0.0.0/8'))).toEqual([])
    expect(edited(group('Deny', '10.1.0.0/16'), group('Allow', '10.1.0.0/16'))).toEqual([
      'wider-access: Port 1433 opens to `10.1.0.0/16`.',
    ])
  })
})
