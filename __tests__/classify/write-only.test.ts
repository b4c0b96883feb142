import { expect, test } from 'vitest'
import { summarise } from '../../src/report/summary.ts'
import { reportOn } from '../support/planned.ts'
import { changeOf } from '../support/scenario.ts'
import { A, block, declared, OLD, RESPELLED } from './support.ts'

const NULLS = { token: null, token_wo: null, secure: [{ key: null }] }
const respelled = [changeOf(A, { cidr: OLD, ...NULLS }, { cidr: RESPELLED, ...NULLS })]

test.each([
  ['', 'noise'],
  ['token = null', 'noise'],
  ['token = ""', 'noise'],
  ['token_wo = null', 'noise'],
  ['token = "new"', 'real'],
  ['token_wo = file("absent")', 'real'],
  ['token = ephemeral.acme_token.a.value', 'real'],
  ['secure {\nkey = "new"\n}', 'real'],
])('a respelling beside %j, which the plan gives as null, is %s', (argument, verdict) => {
  expect(reportOn(respelled, { source: block(A, `cidr = "${RESPELLED}"\n${argument}`) }).on(A).verdict).toBe(verdict)
})

test('the plan alone shows a write-only argument', () => {
  const expressions = { cidr: { constant_value: RESPELLED }, token_wo: { references: ['local.token'] } }
  expect(reportOn(respelled, { rootModule: { resources: [declared(A, expressions)] } }).on(A).verdict).toBe('real')
})

test.each([[['create', 'forget']], [['forget', 'create']]])('%j counts as both', (actions) => {
  const plan = reportOn([changeOf(A, { name: 'x' }, { name: 'y' }, { actions })])
  expect(summarise({ plans: [plan], errors: [] }).actions).toMatchObject({ create: 1, forget: 1, other: 0, delete: 0 })
  expect(plan.on(A).explanation).toContain('is not destroyed')
})
