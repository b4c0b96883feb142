import { expect, test } from 'vitest'
import { describeMissing, parseExpected } from '../../src/action/expected.ts'
import { identityOf } from '../../src/action/identity.ts'
import { readInputs } from '../../src/action/inputs.ts'

const read = (values) => readInputs((name) => values[name] ?? '')

test('inputs are read as people type them', () => {
  const { inputs, errors } = read({
    plan: 'a b.json \r\n\r\n  c.json',
    publish: 'FALSE',
    comment: 'Never',
    'run-id': '12',
  })
  expect(errors).toEqual([])
  expect(inputs).toMatchObject({ plan: ['a b.json', 'c.json'], publish: false, comment: 'never', 'run-id': 12 })
})

test.each([
  ['status', 'yes'],
  ['comment', 'sometimes'],
  ['pr-number', '#7'],
  ['run-id', '0'],
  ['fail-on', 'everything'],
  ['expect-plans', '[dev'],
])('a wrong %s is named, and takes its default', (name, value) => {
  expect(read({ [name]: value })).toEqual({ inputs: read({}).inputs, errors: [expect.stringContaining(name)] })
})

test.each([
  ['3', 3],
  ['dev, eu west\r\nprod,', ['dev', 'eu west', 'prod']],
  ['["a,b", "1"]', ['a,b', '1']],
])('expect-plans reads %j', (text, expected) => {
  expect(parseExpected(text)).toEqual(expected)
})

test('one stack that arrives twice does not stand in for another', () => {
  expect(describeMissing(2, ['dev', 'prod', 'extra'])).toBeUndefined()
  expect(describeMissing(2, ['dev', 'dev'])).toContain('Expected 2 plans, but found 1')
})

test.each([
  [{ matrix: 'null' }, 'Plan Triage'],
  [{ matrix: '{}' }, 'Plan Triage'],
  [{ matrix: '{"stack": {"name": "dev"}, "shard": 1}' }, 'Plan Triage (dev, 1)'],
  [{ matrix: '{"stack": "dev"}', id: 'mine' }, 'Plan Triage (mine)'],
  [{ id: 'dev', 'status-name': 'Terraform' }, 'Terraform'],
  [{ matrix: '{"stack": "dev"}', 'status-name': 'Terraform' }, 'Terraform (dev)'],
  [{ matrix: '{"stack": "dev"}', 'status-name': 'Terraform dev' }, 'Terraform dev'],
])('the status of %j is named %s', (values, name) => {
  expect(identityOf(read(values).inputs).statusName).toBe(name)
})

test('long ids that differ only at the end stay apart', () => {
  const [one, other] = ['a', 'b'].map((end) => identityOf(read({ id: 'x'.repeat(300) + end }).inputs).id)
  expect(one).not.toBe(other)
  expect(one).toHaveLength(100)
})
