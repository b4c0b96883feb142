import { describe, expect, test } from 'vitest'
import { DEFAULT_CONFIG } from '../../src/config/model.ts'
import { readLog } from '../../src/input/log/read-log.ts'
import { triageStack } from '../../src/pipeline.ts'
import { reportOn } from '../support/planned.ts'
import { changeOf } from '../support/scenario.ts'

const VALUE = 'RFyfl7Pq2kMpoVC9'

test.each([
  ['random_password.a', 'result', false],
  ['data.acme_vault.a', 'password', false],
  ['random_string.a', 'result', true],
  ['data.acme_vault.a', 'serial', true],
])('in a state with no marks, a copy of %s.%s is shown: %s', (address, name, isShown) => {
  const [type, mode] = [address.split('.').at(-2), address.startsWith('data.') ? 'data' : 'managed']
  const state = [{ address, mode, type, values: { [name]: VALUE } }]
  const { findings } = reportOn([changeOf('acme_job.a', { command: `run ${VALUE}` }, { command: 'run' })], { state })
  expect(findings).toHaveLength(1)
  expect(JSON.stringify(findings).includes(VALUE)).toBe(isShown)
})

describe.each([
  [
    'text',
    (name) =>
      `Error: Resource precondition failed\n\n  on main.tf line 1:\n   1: x\n    ├────\n    │ ${name} is "${VALUE}"\n\n${VALUE} is wrong.`,
  ],
  [
    '-json',
    (traversal) => {
      const snippet = { values: [{ traversal, statement: `is "${VALUE}"` }] }
      const diagnostic = { summary: 'Resource precondition failed', detail: `${VALUE} is wrong.`, snippet }
      return JSON.stringify({ '@level': 'error', '@message': '', diagnostic })
    },
  ],
])("with only a %s log, a condition's message", (_, logOf) => {
  test.each([
    ['var.db_password', '(sensitive) is wrong.'],
    ['var.settings["api_key"]', '(sensitive) is wrong.'],
    ['var.image', `${VALUE} is wrong.`],
  ])('that repeats %s reads %s', (reference, expected) => {
    const { errors } = triageStack({ name: 'test', errors: readLog(logOf(reference)) }, DEFAULT_CONFIG).report
    expect(errors.map(({ message }) => message)).toEqual([expected])
  })
})
