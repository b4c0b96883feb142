import { join } from 'node:path'
import { expect, test } from 'vitest'
import { triage } from '../src/index.ts'
import { readCases } from './support/reported-case.ts'
import { compare, score } from './support/reported-score.ts'

const cases = readCases([join(import.meta.dirname, 'fixtures/reported')])

test.each(cases.map((each) => [each.report ?? each.story, each]))('%s', async (_name, reported) => {
  const { own, near } = await score(reported, triage)

  expect(near).toEqual([])
  if (reported.unexplained) expect(own, 'It is found now: remove `unexplained`.').not.toEqual([])
  else expect(own).toEqual([])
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
