import { describe, expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'
import { changeOf } from '../support/scenario.ts'

/** The verdict on a change, with `?` after one that is only likely. */
function verdictOf(type, same, before, after, { replace = false, state, ...change } = {}) {
  const paths = replace ? { replace_paths: Object.keys(after).map((name) => [name]) } : {}
  const changes = [changeOf(`${type}.x`, { ...same, ...before }, { ...same, ...after }, { ...paths, ...change })]
  const objects = state?.map(([type, values], at) => ({ address: `${type}.o${at}`, mode: 'managed', type, values }))
  const { verdict, confidence } = reportOn(changes, { state: objects }).on(`${type}.x`)
  return verdict + (confidence === 'likely' ? '?' : '')
}

const SPURIOUS = 'spurious-replacement'
const LIKELY = 'spurious-replacement?'

describe("a record's name", () => {
  const renamed = (type, same, before, after, options) =>
    [false, true].map((replace) => verdictOf(type, same, { name: before }, { name: after }, { ...options, replace }))
  const zone = { zone: 'example.com' }

  test.each([
    [{ ...zone, fqdn: 'www.example.com.' }, 'www.example.com', 'www', ['noise', SPURIOUS]],
    [zone, 'www.example.com.', 'www', ['noise', SPURIOUS]],
    [zone, 'Example.com.', '@', ['noise', SPURIOUS]],
    [zone, 'www.example.com', 'www', ['real', LIKELY]],
    [zone, 'www', 'www.example.com.', ['real', LIKELY]],
    [{ zone_id: 'z' }, 'www.example.com', 'www', ['real', LIKELY]],
    [zone, 'www', 'www.example.com', ['real', 'real']],
    [{ ...zone, fqdn: 'www.example.com.example.com.' }, 'www.example.com', 'www', ['real', 'real']],
    [zone, 'www.eu.example.com.', 'www', ['real', 'real']],
    [zone, 'www.example.org.', 'www', ['real', 'real']],
    [zone, 'www.example.com.', 'www.', ['real', 'real']],
    [{ zone_id: 'z' }, 'www.eu.example.com', 'www', ['real', 'real']],
  ])('with %j in an unknown provider, %s to %s', (same, before, after, verdicts) => {
    expect(renamed('acme_dns_record', same, before, after)).toEqual(verdicts)
  })

  const record = (name, zone_id = 'z') => ['cloudflare_dns_record', { zone_id, name }]
  test.each([
    ['the zone', [['cloudflare_zone', { id: 'z', name: 'example.com' }]], 'noise'],
    ['another record', [record('api.example.com')], 'noise'],
    ['a zone further down', [['cloudflare_zone', { id: 'z', name: 'www.example.com' }]], 'real'],
    ['only records below it', [record('a.www.example.com')], 'real'],
    ['only a record of another zone', [record('api.example.com', 'y')], 'real'],
  ])('where the state has %s', (_, state, verdict) => {
    expect(renamed('cloudflare_dns_record', { zone_id: 'z' }, 'www.example.com', 'www', { state })[0]).toBe(verdict)
  })

  test.each([
    ['', SPURIOUS],
    ['@', 'real'],
  ])('Route 53 on %j for the zone itself', (name, verdict) => {
    const state = [['aws_route53_zone', { zone_id: 'z', name: 'example.com' }]]
    expect(renamed('aws_route53_record', { zone_id: 'z' }, 'example.com', name, { state })[1]).toBe(verdict)
  })
})

describe('a rule that is replaced', () => {
  const range = (port_range_min, port_range_max) => ({ port_range_min, port_range_max })
  const ends = (from_port, to_port) => ({ from_port, to_port })

  test.each([
    [{ remote_ip_prefix: '192.0.2.7/32' }, { remote_ip_prefix: '192.0.2.7' }, SPURIOUS],
    [{ source: '2001:db8::1' }, { source: '2001:DB8::1/128' }, SPURIOUS],
    [{ source: '192.0.2.7' }, { source: '192.0.2.7/24' }, 'real'],
    [{ source: '0.0.0.0' }, { source: '0.0.0.0/32' }, 'real'],
    [{ source: '::' }, { source: '::/128' }, 'real'],
    [{ exports: [] }, { exports: ['*'] }, 'real'],
    [{ description: '192.0.2.7' }, { description: '192.0.2.7/32' }, 'real'],
    [range(0, 0), range(1, 65535), LIKELY],
    [range(1, 65535), range(null, null), LIKELY],
    [ends(null, null), ends(0, 65535), LIKELY],
    [{ port: '1:65535' }, { port: null }, LIKELY],
    [{ ports: [] }, { ports: ['1-65535'] }, LIKELY],
    [{ port: 'all' }, { port: '1-65535' }, LIKELY],
    [ends(-1, -1), ends(0, 65535), LIKELY],
    [{ start_port: 0, end_port: 0 }, { start_port: 1, end_port: 65535 }, LIKELY],
    [ends(0, 0), ends(0, 65535), 'real'],
    [ends(1, 65535), ends(0, 65535), 'real'],
    [range(0, 0), range(1024, 65535), 'real'],
    [range(22, 22), range(null, null), 'real'],
    [{ port: '22' }, { port: null }, 'real'],
    [{ port: null }, { port: 1 }, 'real'],
    [{ ports: [] }, { ports: ['1', '65535'] }, 'real'],
    [{ protocol: 'icmp', ...range(0, 0) }, range(1, 65535), 'real'],
    [{ port: '', source: '10.0.0.0/8' }, { port: '1-65535', source: '0.0.0.0/0' }, 'real'],
  ])('%j to %j', (before, after, verdict) => {
    const same = { protocol: before.protocol ?? 'tcp' }
    expect(verdictOf('acme_security_group_rule', same, before, after, { replace: true })).toBe(verdict)
  })

  test('an update to all ports is real, unless the service is known', () => {
    const sides = [{ protocol: 'tcp' }, range(0, 0), range(1, 65535)]
    expect(verdictOf('acme_firewall_rule', ...sides)).toBe('real')
    expect(verdictOf('openstack_networking_secgroup_rule_v2', ...sides)).toBe('noise')
  })

  test('an end that is unknown may be any port', () => {
    const sides = [{ protocol: 'tcp' }, range(1, 65535), { port_range_min: null }]
    const change = { replace_paths: [['port_range_min']], after_unknown: { port_range_max: true } }
    expect(verdictOf('openstack_networking_secgroup_rule_v2', ...sides, change)).toBe('real')
  })
})

describe('an SSH key', () => {
  const key = 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5'
  test.each([
    ['public_key', key, `${key} ci@build\n`, SPURIOUS],
    ['key', key, `${key} ci@build`, SPURIOUS],
    ['public_key', `${key} ann`, `${key} bob`, 'real'],
    ['public_key', key, `${key}AAAA ci@build`, 'real'],
    ['public_key', key, `command="ls" ${key}`, 'real'],
    ['ssh_keys', key, `${key} ann,ssh-rsa AAAAB3Nz bob`, 'real'],
    ['ssh_keys', key, `${key} ssh-rsa AAAAB3Nz`, 'real'],
    ['key', key, `${key} google-ssh {"expireOn":"2020-01-01"}`, 'real'],
    ['description', key, `${key} ci@build`, 'real'],
  ])('in %s, %j to %j', (name, before, after, verdict) => {
    expect(verdictOf('acme_ssh_key', {}, { [name]: before }, { [name]: after }, { replace: true })).toBe(verdict)
  })
})

describe('a value that is written into a custom resource', () => {
  const manifest = (spec) => ({ manifest: { apiVersion: 'example.com/v1', spec } })
  test.each([
    [{ rules: [{ host: 'a', weight: 1 }] }, { rules: [{ host: 'a', weight: 1 }] }, 'noise'],
    [{ retry: { count: 3 } }, { retry: { count: 3, wait: 5 } }, 'noise'],
    [{ retry: { count: 4 } }, { retry: { count: 3 } }, 'real'],
    [{ zones: ['a'] }, { zones: ['a', 'b'] }, 'real'],
    [{ selfSigned: {} }, { selfSigned: { name: null } }, 'real'],
    [{ replicas: 5 }, { replicas: 5 }, 'real'],
  ])('%j, where the live object has %j', (written, live, verdict) => {
    const same = { object: { spec: live } }
    expect(verdictOf('kubernetes_manifest', same, manifest({}), manifest(written))).toBe(verdict)
  })

  test('is real if the live object gets it only now', () => {
    const sides = ['slow', 'fast'].map((mode, at) => ({ ...manifest(at ? { mode } : {}), object: { spec: { mode } } }))
    expect(verdictOf('kubernetes_manifest', {}, ...sides)).toBe('real')
  })

  test('is real when taken out, as nothing shows the default', () => {
    const same = { object: { spec: { mode: 'fast' } } }
    expect(verdictOf('kubernetes_manifest', same, manifest({ mode: 'fast' }), manifest({}))).toBe('real')
  })
})
