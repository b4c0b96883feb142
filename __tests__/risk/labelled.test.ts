import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { createConfiguration } from '../../src/eval/index.ts'
import { isObject } from '../../src/values/json.ts'
import { risksIn } from '../support/risks.ts'
import { changeOf, planOf } from '../support/scenario.ts'

const asText = (_, value) => (value?.Statement ? JSON.stringify(value) : value)

const CASES = ['networks-and-safeguards', 'policies-and-grants', 'common-types', 'rarer-types'].flatMap((name) =>
  parse(readFileSync(new URL(`../fixtures/risks/${name}.yaml`, import.meta.url), 'utf8'), asText),
)

/** What a plan's `configuration` holds for a resource that sets these values. */
const expressionsOf = (values) =>
  Object.fromEntries(
    Object.entries(values ?? {}).map(([name, value]) => [
      name,
      Array.isArray(value) && isObject(value[0]) ? value.map(expressionsOf) : { constant_value: value },
    ]),
  )

test.each(CASES)('%s: %s', (type, label, ...sides) => {
  const [before, after] = sides.slice(0, 2).map((side) => side && { ...sides[2], ...side })
  const change = changeOf(`${type}.this`, before, after)
  const { address, mode, name } = change
  const resources = after ? [{ address, mode, type, name, expressions: expressionsOf(after) }] : []
  const plan = planOf({ changes: [change], rootModule: { resources } })
  const risks = risksIn(plan, { configuration: createConfiguration({ name: 'test', plan }, () => undefined) })[address]
  expect([...new Set(risks.map(({ code }) => code))].join('+') || 'none').toBe(label)
})
