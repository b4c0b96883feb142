import { expect, test } from 'vitest'
import { markerPrefix, readMarker, writeMarker } from '../../../src/action/github/marker.ts'
import { describeSince, takeSnapshot } from '../../../src/action/github/since.ts'
import { finding } from '../../support/action/plans.ts'

const reportOf = (count, errors = []) => ({
  errors,
  plans: [{ name: 'prod', status: 'ok', findings: Array.from({ length: count }, (_, index) => finding(`n${index}`)) }],
})
const state = { current: takeSnapshot(reportOf(2), 'abc1234') }

test('the prefix that finds the comments of earlier releases does not change', () => {
  expect(markerPrefix('')).toBe('<!-- plan-triage:12ae32cb1ec02d01 ')
})

test('a marker is one HTML comment, whatever the id, and reads back', () => {
  const marker = writeMarker('--> a\nb', state)
  expect(marker).toMatch(/^<!-- plan-triage:\w+ v1 [\w+/=]+ -->$/)
  expect(readMarker(`${marker}\ntext`)).toEqual(state)
})

test.each([
  ['another version', writeMarker('', state).replace(' v1 ', ' v2 ')],
  ['damage', `${markerPrefix('')}v1 AAAA -->`],
  ['text in place of a commit', writeMarker('', { ...state, current: { ...state.current, commit: '@all' } })],
])('a marker with %s has no state', (_, marker) => {
  expect(readMarker(marker)).toBeUndefined()
})

test.each([
  [reportOf(1), reportOf(6), 'Since `abc`: 5 new (`acme_thing.n1`, `acme_thing.n2`, `acme_thing.n3`, …).'],
  [reportOf(2000), reportOf(1), 'Since `abc`: 1 finding, where there were 2,000.'],
  [reportOf(0, ['Bad input.']), reportOf(1), 'Since `abc`: planning no longer fails.'],
  [reportOf(1), reportOf(0, ['Bad input.']), undefined],
])('what changed since the previous push: %#', (before, after, sentence) => {
  expect(describeSince(takeSnapshot(before, 'abc'), after)).toBe(sentence)
})
