import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { InputError } from '../../src/errors.ts'
import { readPlan } from '../../src/input/read-plan.ts'
import { caseFile, planCreating } from '../support/folder.ts'

const read = (content) => {
  const isRaw = typeof content === 'string' || content instanceof Uint8Array
  return readPlan(Buffer.from(isRaw ? content : JSON.stringify(content)), 'plan.json')
}
const clean = caseFile('engine-other-files/plan.json').toString().trim()
const pretty = JSON.stringify(JSON.parse(clean), null, 2)
const withVariable = (json) => `{"planned_values":{},"variables":{"x":{"value":${json}}}}`
const [creation] = planCreating('a').resource_changes
const TERRAGRUNT = '\u001b[0;90m11:02:30.840\u001b[0m STDOUT [dns] tofu: '

describe('a plan as people save it', () => {
  test.each([
    ['pretty-printed with CRLF', pretty.replaceAll('\n', '\r\n')],
    ['with a byte order mark', `\ufeff${clean}`],
    ['in UTF-16LE', Buffer.from(`\ufeff${clean}\r\n`, 'utf16le')],
    ['in UTF-16BE', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
    [
      'through setup-terraform',
      `[command]/bin/terraform show\n${clean}\n::debug::stdout: ${clean}\n::debug::stderr: \n`,
    ],
    ['behind a Terragrunt prefix', `11:02:30.704 INFO   Downloading\n${TERRAGRUNT}${clean}\n`],
    ['after a long line that ends like a plan', `${'x'.repeat(1001)}{}\n${clean}`],
    ['after a warning', `╷\n│ Warning: Unable to open CLI configuration file\n╵\n${pretty}`],
  ])('%s', (_, content) => {
    expect(read(content)).toEqual(read(clean))
    expect(read(content)[0].changes).toHaveLength(2)
  })

  test('several plans in one file, on one line or many', () => {
    expect(read(caseFile('engine-terragrunt-run-all/not-plans/run-all-show.json'))).toHaveLength(2)
    expect(read(`${pretty}\n${clean}${clean}`)).toHaveLength(3)
  })

  test('JSON with no huge integer comes through as JSON.parse gives it', () => {
    const holds = (value) => {
      const json = JSON.stringify(value)
      fc.pre(!/(?<![.\d])\d{16}|e\+/.test(json))
      expect(read(withVariable(json))[0].variables.x.value).toEqual(JSON.parse(json))
    }
    fc.assert(fc.property(fc.jsonValue({ stringUnit: 'binary' }), holds), { seed: 1, numRuns: 300 })
  })
})

test.each([
  ['9007199254740993', '9007199254740993'],
  ['-9007199254740993', '-9007199254740993'],
  ['0.10000000000000000001', '0.10000000000000000001'],
  ['1e999', '1e999'],
  ['9007199254740991', 9007199254740991],
  ['1000000000000000000000', '1000000000000000000000'],
  ['0.50', 0.5],
  ['0.0', 0],
  ['["\\\\",9007199254740993,"\\":9007199254740993"]', ['\\', '9007199254740993', '":9007199254740993']],
])('the number %s keeps its digits', (json, value) => {
  expect(read(withVariable(json))[0].variables.x.value).toEqual(value)
})

describe('what engines leave out', () => {
  test('0.12 gives no module or index in an address of the state', () => {
    const object = { address: 'a_b.c', mode: 'managed', type: 'a_b', name: 'c', index: 'k' }
    const root_module = { child_modules: [{ address: 'module.m', resources: [object] }] }
    const [plan] = read({ planned_values: {}, prior_state: { values: { root_module } } })
    expect(plan.state[0].address).toBe('module.m.a_b.c["k"]')
  })

  test('1.0.0 gives drift no address', () => {
    const resource_drift = [{ ...creation, address: undefined, module_address: 'module.m', index: 1 }]
    expect(read({ planned_values: {}, resource_drift })[0].drift[0].address).toBe('module.m.terraform_data.a[1]')
  })

  test.each([
    ['engine-tofu-encrypted-plan', 'opentofu'],
    ['engine-other-files', 'terraform'],
    ['engine-every-action-0-12', 'terraform'],
  ])('the engine of %s', (name, engine) => {
    expect(read(caseFile(`${name}/plan.json`))[0].engine).toBe(engine)
  })

  test('an output may be named __proto__', () => {
    const [plan] = read('{"planned_values":{},"output_changes":{"__proto__":{"actions":["create"]}}}')
    expect(Object.keys(plan.outputs)).toEqual(['__proto__'])
  })
})

describe('bad input', () => {
  const wrong = (name) => caseFile(`engine-other-files/not-plans/${name}`)
  const withEntry = (entry) => ({ resource_changes: [creation, entry] })

  test.each([
    ['is empty', ' \r\n'],
    ['is cut off', clean.slice(0, -1)],
    ['is cut off', `${clean}\n${clean.slice(0, 200)}`],
    ['is not valid JSON', '{"planned_values":{},"x":canary}'],
    ['is not valid JSON', '{"planned_values":{},}'],
    ['is not valid JSON', '{"planned_values":{} "resource_changes":[]}'],
    ['is not a JSON plan', 'canary'],
    ['is not a JSON plan', `[\n${clean}\n]`],
    ['is JSON, but not a plan', '{}'],
    ['is a state file', wrong('raw-state.json')],
    ['is the state', wrong('show-state.json')],
    ['holds no plan', wrong('show-no-state.json')],
    ['is the text of a plan', wrong('show.txt')],
    ['is the text of a plan', caseFile('engine-service-modules/plan.log')],
    ['is the log that `plan -json` prints', wrong('stream.json')],
    ['is the output of `validate -json`', wrong('validate.json')],
    ['is configuration', 'resource "a" "b" {\n}'],
    ['is UTF-16 with no byte order mark', Buffer.from(clean, 'utf16le')],
    ['holds an error message or a damaged plan', `${clean}\n${clean.slice(5)}`],
    ['holds an error message or a damaged plan', `${clean}\n│ Error: Failed to read canary`],
    ['holds an error message or a damaged plan', `${'x'.repeat(2000)}${clean}\n${clean}`],
    ['is in a newer plan format', { format_version: '2.0', planned_values: {} }],
    ['has a malformed resource_changes.', { resource_changes: {} }],
    ['has a malformed resource_changes[1].', withEntry(null)],
    ['has a malformed resource_changes[1].address', withEntry({ ...creation, address: undefined })],
    ['has a malformed resource_changes[1].change.actions', withEntry({ ...creation, change: { actions: [] } })],
    ['has a malformed resource_changes[1].change.', withEntry({ ...creation, change: { actions: ['update'] } })],
    ['is nested deeper than the limit', withVariable('['.repeat(198) + ']'.repeat(198))],
    ['takes this run past the limit of 1,000 plans', `${withVariable(1)}\n`.repeat(1001)],
  ])('plan.json %s (%#)', (cause, content) => {
    expect(() => read(content)).toThrow(InputError)
    expect(() => read(content)).toThrow(`plan.json ${cause}`)
    expect(() => read(content)).not.toThrow(/canary|\n/)
  })

  test('the limits themselves are allowed', () => {
    expect(read(withVariable('['.repeat(197) + ']'.repeat(197)))).toHaveLength(1)
    expect(read(`${withVariable(1)}\n`.repeat(1000))).toHaveLength(1000)
  })

  test('a plan with a piece cut out is refused, or else is still JSON', () => {
    const holds = (start, length) => {
      const damaged = clean.slice(0, start) + clean.slice(start + length)
      let plans
      try {
        plans = read(damaged)
      } catch (error) {
        return error instanceof InputError
      }
      expect(plans[0].changes).toEqual(JSON.parse(damaged).resource_changes ?? [])
    }
    const start = fc.integer({ min: clean.indexOf('"resource_changes"'), max: clean.length - 1 })
    fc.assert(fc.property(start, fc.integer({ min: 1, max: 40 }), holds), { seed: 1, numRuns: 500 })
  })
})
