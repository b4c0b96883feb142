import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as library from '../src/index.ts'
import { type ReportedCase, readCases } from './support/reported-case.ts'
import { compare, score } from './support/reported-score.ts'

const cases = readCases([join(import.meta.dirname, 'fixtures/reported')])

test.each(cases.map((each) => [each.report ?? each.story, each]))('%s', async (_name, reported) => {
  const { own, near, leaks } = await score(reported, library)

  expect(near).toEqual([])
  expect(leaks).toEqual([])
  expect(own.filter(({ kind }) => kind !== 'miss')).toEqual([])
  if (reported.unexplained) expect(own, 'It is found now: remove `unexplained`.').not.toEqual([])
  else expect(own).toEqual([])
})

const perpetual = cases.filter(({ resources }) => resources[0]?.perpetual)

test.each(perpetual.map((each) => [each.report, each]))('%s, as applied', async (_name, reported) => {
  const { own, near, findings, leaks } = await score(reported, library, true)
  const [{ address, sensitive = [], replace = [] }] = reported.resources
  const { verdict, recurs = false } = findings.find((finding) => finding.address === address)
  const isForcedBySecret = replace.some((path) => sensitive.includes(path.join('.')))

  expect([...near, ...leaks, ...own.filter(({ kind }) => kind !== 'miss')]).toEqual([])
  expect(recurs || verdict !== 'real').toBe(!isForcedBySecret)
})

test('a perpetual respelling is noise only as applied, and a secret in clear is a leak', async () => {
  const sides = { same: { id: 'a' }, before: { mode: 'fast' }, after: { mode: 'FAST' }, configured: ['mode'] }
  const reported: ReportedCase = {
    story: 'The service lowercases a mode.',
    version: '1.0.0',
    secrets: ['FAST', 'unused'],
    resources: [{ address: 'acme_disk.a', want: 'noise', perpetual: true, ...sides }],
    miss: { 'acme_disk.a': { want: 'real', after: { mode: 'slow' } } },
  }

  expect(await score(reported, library)).toMatchObject({ own: [{ kind: 'miss' }], near: [], leaks: ['FAST'] })
  expect(await score(reported, library, true)).toMatchObject({ own: [], near: [] })
})

test.each([
  ['noise|real', ['real'], false, undefined],
  ['real+ignored-drift', ['ignored-drift', 'real'], false, undefined],
  ['noise', ['real'], false, 'miss'],
  ['ignored-drift', [], false, 'miss'],
  ['ignored-drift', [], true, 'hidden'],
  ['real', ['noise'], true, 'hidden'],
  ['spurious-replacement', [], false, 'hidden'],
  ['none', ['ignored-drift'], false, 'false alarm'],
  ['real', ['spurious-replacement'], true, 'false alarm'],
])('wanting %s and getting %j (near miss: %s) is scored as %s', (want, verdicts, isNearMiss, kind) => {
  expect(compare({ address: 'a_b.c', want }, verdicts, isNearMiss)[0]?.kind).toBe(kind)
})
