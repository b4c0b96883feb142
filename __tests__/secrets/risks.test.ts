import { expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'
import { changeOf } from '../support/scenario.ts'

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
