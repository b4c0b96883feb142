import { expect, test } from 'vitest'
import { audit } from '../../scripts/catalogue/audit.ts'
import { entrySchema } from '../../src/catalogue/entry.ts'

const text = { type: 'string' }
const schema = {
  resource_schemas: {
    x_group: {
      block: {
        attributes: {
          id: text,
          policy: text,
          size: { type: 'number' },
          tags: { type: ['map', 'string'] },
          peers: { type: ['set', ['object', { host: 'string' }]] },
          limits: { nested_type: { nesting_mode: 'single', attributes: { cpu: text } } },
        },
        block_types: { rule: { nesting_mode: 'list', block: { attributes: { port: text, cidr: text } } } },
      },
    },
    x_rule: { block: { attributes: { group_id: text, port: text } } },
    x_manifest: { block: { attributes: { body: { type: 'dynamic' } } } },
  },
  data_source_schemas: { x_image: { block: { attributes: { name: text } } } },
}

function audited(written, rest = {}) {
  const entry = entrySchema.parse({ id: 'e', kind: 'guard', types: 'x_group', ...written })
  return audit({ entries: [entry], absent: [], ...rest }, schema, '2.0.0')
}

const echo = { kind: 'echo', paths: 'rule', child: 'x_rule', link: { group_id: 'id' } }

test.each([
  { paths: ['rule.port', 'peers.host', 'limits.cpu', 'tags.Name', 'policy.Statement.Sid', '**.cidr', 'pol*'] },
  { types: 'x_*', paths: 'group_id' },
  { types: 'x_manifest', paths: '**.spec.replicas' },
  { paths: 'rule.port', when: [{ path: './cidr' }, { path: 'size' }] },
  { ...echo, member: { port: 'port' } },
  { kind: 'reference', paths: 'id', targets: ['x_image', 'x_rule'], names: ['name', 'port'] },
  { kind: 'lookup', types: 'x_image', by: ['name'] },
  { kind: 'rewrite', paths: 'id', pattern: '^', to: '{region}/{size}' },
])('%j is in the schema', (written) => {
  expect(audited(written)).toEqual({ checked: 1, skipped: 0, problems: [] })
})

test.each([
  ['x_grup', { types: ['x_group', 'x_grup'], paths: 'id' }],
  ['x_image', { types: 'x_image', paths: 'name' }],
  ['e rule.prot', { paths: 'rule.prot' }],
  ['e size.max', { paths: 'size.max' }],
  ['e **.typo', { paths: '**.typo' }],
  ['e **.typo', { types: 'x_*', paths: '**.typo' }],
  ['e *.typo', { paths: '*.typo' }],
  ['e ./size', { paths: 'rule.port', when: [{ path: './size' }] }],
  ['e ./size', { kind: 'alias', paths: 'rule.port', storedAs: 'size' }],
  ['e ./typo', { kind: 'resolved', paths: 'id', actual: 'typo' }],
  ['e typo', { kind: 'set', paths: 'rule', key: 'typo' }],
  ['e typo', { kind: 'mirror', paths: 'tags', of: 'typo' }],
  ['e typo', { kind: 'import-id', template: '{id}/{typo}' }],
  ['e typo', { kind: 'lookup', types: 'x_image', by: ['typo'] }],
  ['e id', { ...echo, link: { id: 'id' } }],
  ['e group_id', { ...echo, link: { group_id: 'group_id' } }],
  ['e cidr', { ...echo, member: { cidr: 'cidr' } }],
  ['x_typo', { ...echo, child: 'x_typo' }],
  ['x_typo', { kind: 'successor', of: 'x_typo' }],
  ['x_typo', { kind: 'reference', paths: 'id', targets: 'x_typo', names: 'id' }],
  ['e typo', { kind: 'lost', paths: 'id', unless: { type: 'x_rule', key: 'port', empty: 'typo' } }],
])('%s is missed in %j', (name, written) => {
  expect(audited(written).problems).toEqual([`not in the schema: ${name}`])
})

test.each([
  [{ versions: '<2.0.0' }, 1],
  [{ fixedIn: '2.0.0' }, 1],
  [{ versions: '>=2.0.0', fixedIn: '2.0.1' }, 0],
])('%j skips %i', (range, skipped) => {
  expect(audited({ paths: 'typo', ...range })).toMatchObject({ skipped, problems: { length: 1 - skipped } })
})

test('the known absences must be exact', () => {
  const rest = { absent: ['e newer', 'e id'] }
  expect(audited({ paths: ['id', 'newer'] }, rest).problems).toEqual(['needlessly listed as absent: e id'])
})
