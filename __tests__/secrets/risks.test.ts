import { expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'
import { changeOf, unchanged } from '../support/scenario.ts'

const RULE = 'aws_vpc_security_group_ingress_rule.r'
const rule = { ip_protocol: 'udp', from_port: 1000, to_port: 48213, cidr_ipv4: '10.1.0.0/16' }

test.each([
  ['description', /UDP ports 1000-48213/, /sensitive/],
  ['to_port', /10\.1\.0\.0\/16/, /48213/],
  ['ip_protocol', /1000-48213/, /udp/i],
])('a risk quotes no part of a marked `%s`', (name, shown, masked) => {
  const { risks } = reportOn([changeOf(RULE, null, rule, { after_sensitive: { [name]: true } })]).on(RULE)
  expect(risks[0].message).toMatch(shown)
  expect(risks[0].message).not.toMatch(masked)
})

const CANARY = '3f2b8c1e-7a44-4d0b-9c55-0e6f1a2b3c4d'
const policy = (Action, key) =>
  JSON.stringify({
    Statement: [{ Effect: 'Allow', Principal: '*', Action, Condition: key && { StringEquals: { [key]: CANARY } } }],
  })

function driftOf(address, stored, live) {
  const source = `resource "${address.replace('.', '" "')}" {\nlifecycle { ignore_changes = all }\n}`
  const { findings } = reportOn([unchanged(address, live)], { drift: [changeOf(address, stored, live)], source })
  expect(findings).toHaveLength(1)
  return JSON.stringify(findings)
}

test.each([
  ['sts:ExternalId', false],
  ['aws:Referer', false],
  ['aws:useragent', false],
  ['aws:userid', true],
])('the value of a condition on %s, which the plan does not print, is shown: %s', (key, isShown) => {
  const [address, old] = ['aws_s3_bucket_policy.p', { policy: policy('s3:GetObject', key) }]
  const { findings } = reportOn([changeOf(address, old, { policy: policy('s3:*', key) })])
  expect(JSON.stringify(findings).includes(CANARY)).toBe(isShown)
  expect(driftOf(address, { policy: policy('s3:GetObject') }, old).includes(CANARY)).toBe(isShown)
})

test.each([
  ['ann:purple@db', false],
  [CANARY, false],
  ['192.0.2.7', true],
])('a destination %s that is set by hand is shown: %s', (destination, isShown) => {
  expect(driftOf('acme_route.r', { destination: 'a' }, { destination }).includes(destination)).toBe(isShown)
})
