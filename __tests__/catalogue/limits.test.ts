import { describe, expect, test } from 'vitest'
import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { entrySchema } from '../../src/catalogue/entry.ts'
import { holdsInVersion } from '../../src/catalogue/versions.ts'
import { changeOf, classified, configurationOf, unchanged } from '../support/scenario.ts'

const entryOf = (entry) => entrySchema.parse({ id: 'acme/x', types: 'acme_zone', paths: 'mode', ...entry })
const judged = (entry, plan, version = '*') =>
  classified(plan, { catalogue: createCatalogue([entryOf(entry)]), configuration: configurationOf({ version }) })
    .results[0]
const updated = (entry, before, after, version) =>
  judged(entry, { changes: [changeOf('acme_zone.a', { mode: before }, { mode: after })] }, version).verdict

describe('an entry that names versions hides nothing unless the version is known to be among them', () => {
  const [stored, live] = [{ mode: 'private' }, { mode: 'public' }]
  const plan = { changes: [unchanged('acme_zone.a', live)], drift: [changeOf('acme_zone.a', stored, live)] }

  describe.each([{ versions: '<1.0.0' }, { fixedIn: '1.0.0' }, { fixedIn: 'v1' }])('%o', (limit) => {
    test.each(['churn', 'invented', 'discarded'])('%s', (kind) => {
      const verdictIn = (version) => judged({ kind, ...limit }, plan, version)?.verdict
      expect(['0.9.0', '>=0.5.0 <0.6.0'].map(verdictIn)).toEqual([undefined, undefined])
      expect(['*', '>=0.9.0', '1.0.0'].map(verdictIn)).toEqual(Array(3).fill('ignored-drift'))
    })
  })

  test.each([
    { kind: 'computed' },
    { kind: 'client-side' },
    { kind: 'echo', child: 'acme_rule', link: { zone: 'id' } },
  ])('$kind', (kind) => {
    const entry = entryOf({ ...kind, versions: '<1.0.0' })
    expect(['0.9.0', '*'].map((version) => holdsInVersion(entry, version))).toEqual([true, false])
  })

  test('a secret stays one in an unknown version, and after a fix', () => {
    expect(holdsInVersion(entryOf({ kind: 'secret', versions: '<1.0.0' }), '*')).toBe(true)
    expect(holdsInVersion(entryOf({ kind: 'secret', fixedIn: '1.0.0' }), '2.0.0')).toBe(true)
  })

  test('a `fixedIn` that names no release stays valid, and ends nothing', () => {
    expect(updated({ kind: 'discarded', fixedIn: 'unreleased' }, 'a', 'b')).toBe('noise')
  })
})

describe('a rewrite drops no part in which the two sides differ', () => {
  const entry = { kind: 'rewrite', pattern: '^.*/', to: '' }
  test.each([
    ['tenants/a/web', 'web', 'noise'],
    ['https://acme.test/tenants/a/web', 'tenants/a/web', 'noise'],
    ['tenants/a/web', 'tenants/b/web', 'real'],
    ['a/b/web', 'b/a/web', 'real'],
  ])('%s to %s is %s', (before, after, verdict) => {
    expect(updated(entry, before, after)).toBe(verdict)
  })
})

describe('a field that is ignored when it changes alone', () => {
  const group = (value, apply_method) => ({ parameter: [{ name: 'work_mem', value, apply_method }] })
  const attributesOf = (after) =>
    classified({ changes: [changeOf('aws_db_parameter_group.a', group('4', 'pending-reboot'), after)] }).results[0]
      .attributes

  test('is excused alone', () => {
    expect(attributesOf(group('4', 'immediate')).map(({ rule }) => rule)).not.toContain('changed')
  })

  test('is a change beside a change in the same member', () => {
    expect(attributesOf(group('8', 'immediate')).map(({ rule }) => rule)).toEqual(['changed', 'changed'])
  })
})
