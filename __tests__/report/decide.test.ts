import { describe, expect, test } from 'vitest'
import { InputError } from '../../src/errors.ts'
import { parseFailOn } from '../../src/report/decide.ts'
import { finding, planReport, reportOf } from './builders.ts'

const spurious = finding('a.b', { action: 'replace', verdict: 'spurious-replacement' })

describe('decide', () => {
  test.each([
    ['spurious-replacement', { action: 'replace', verdict: 'spurious-replacement' }, { action: 'replace' }],
    ['spurious-replacement', { action: 'replace', unjudged: true }, { action: 'replace' }],
    ['spurious-replacement', { action: 'create', verdict: 'spurious-replacement' }, { action: 'create' }],
    ['data-loss', { action: 'delete', holdsData: true }, { action: 'update', holdsData: true }],
    ['data-loss', { action: 'replace', holdsData: true }, { action: 'replace' }],
    ['destroy', { action: 'replace' }, { action: 'forget' }],
    ['real', {}, { verdict: 'noise' }],
    ['noise', { verdict: 'noise' }, {}],
    ['ignored-drift', { action: 'drift', verdict: 'ignored-drift' }, {}],
  ])('%s stops %o and lets %o through', (name, stopped, passed) => {
    const conclude = (fields) => reportOf(planReport([finding('a.b', fields)]), { failOn: [name] }).conclusion
    expect(conclude(stopped)).toBe('fail')
    expect(conclude(passed)).toBe('pass')
    expect(conclude({ ...stopped, accepted: { reason: 'known' } })).toBe('pass')
  })

  test('a rename is one resource destroyed', () => {
    const halves = ['delete', 'create'].map((action) => ({ ...spurious, action }))
    expect(reportOf(planReport(halves)).reasons).toEqual(['1 resource would be destroyed for no real change.'])
  })

  test('the label passes a blocked run, and the reasons stay', () => {
    const report = reportOf(planReport([spurious]), { acceptedByLabel: 'ok' })
    expect(report).toMatchObject({ conclusion: 'pass', acceptedByLabel: 'ok', reasons: [expect.any(String)] })
    expect(reportOf(planReport(), { acceptedByLabel: 'ok' })).not.toHaveProperty('acceptedByLabel')
  })

  test.each([
    [planReport([spurious], { status: 'failed' }), []],
    [planReport([spurious]), ['staging never arrived.']],
  ])('nothing passes a failure', (plan, errors) => {
    for (const failOn of [[], ['spurious-replacement']]) {
      const report = reportOf(plan, { failOn, errors, acceptedByLabel: 'ok' })
      expect(report.conclusion).toBe('fail')
      expect(report).not.toHaveProperty('acceptedByLabel')
    }
  })
})

describe('parseFailOn', () => {
  test.each([
    ['none', []],
    [' Destroy,\nreal  real,', ['destroy', 'real']],
  ])('reads %j', (text, names) => expect(parseFailOn(text)).toEqual(names))

  test.each(['', 'none, real', 'destory'])('refuses %j', (text) => expect(() => parseFailOn(text)).toThrow(InputError))
})
