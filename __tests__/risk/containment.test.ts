import fc from 'fast-check'
import { expect, test } from 'vitest'
import { risksIn } from '../support/risks.ts'
import { changeOf } from '../support/scenario.ts'

const REQUESTS = ['a:x', 'a:xy', 'a:z', 'b:x', 'c:x'].flatMap((action) =>
  ['r', 'r2', 'r/1', 'r/2', 's'].flatMap((resource) =>
    ['1', '2', '3', undefined].map((team) => ({ action, resource, team })),
  ),
)

const some = (...values) => fc.subarray(values, { minLength: 1, maxLength: 2 })
const element = (name, values, isNegatable) =>
  fc
    .tuple(fc.constantFrom(name, name, isNegatable ? `Not${name}` : name), values)
    .map(([key, list]) => ({ [key]: list }))
const condition = fc.tuple(fc.constantFrom('StringEquals', 'StringNotEquals', 'StringEqualsIfExists'), some('1', '2'))
const statement = (isRich) =>
  fc
    .tuple(
      fc.constantFrom('Allow', 'Allow', isRich ? 'Deny' : 'Allow'),
      element('Action', some('*', 'a:*', 'a:x*', 'a:x', 'b:x'), isRich),
      element('Resource', some('*', 'r*', 'r/*', 'r/1', 'r'), isRich),
      isRich ? fc.option(condition) : fc.constant(null),
    )
    .map(([Effect, actions, resources, tested]) => ({
      Effect,
      ...actions,
      ...resources,
      ...(tested && { Condition: { [tested[0]]: { team: tested[1] } } }),
    }))

/** IAM's own evaluation, for one request. */
function allows(statements, { action, resource, team }) {
  const fits = (patterns, text) => patterns.some((pattern) => new RegExp(`^${pattern.replace('*', '.*')}$`).test(text))
  const passes = ([operator, { team: values }]) =>
    (team === undefined && operator.endsWith('IfExists')) || values.includes(team) !== operator.includes('Not')
  const effects = statements
    .filter((one) => (one.Action ? fits(one.Action, action) : !fits(one.NotAction, action)))
    .filter((one) => (one.Resource ? fits(one.Resource, resource) : !fits(one.NotResource, resource)))
    .filter((one) => Object.entries(one.Condition ?? {}).every(passes))
    .map(({ Effect }) => Effect)
  return effects.includes('Allow') && !effects.includes('Deny')
}

function judge(isRich, check) {
  const policy = fc.array(statement(isRich), { minLength: 1, maxLength: 4 })
  const property = fc.property(policy, policy, (before, after) => {
    const sides = [before, after].map((Statement) => ({ policy: JSON.stringify({ Statement }) }))
    const isFlagged = risksIn({ changes: [changeOf('aws_iam_policy.a', ...sides)] })['aws_iam_policy.a'].length > 0
    check(
      isFlagged,
      REQUESTS.some((request) => allows(after, request) && !allows(before, request)),
    )
  })
  fc.assert(property, { seed: 13, numRuns: 1500 })
}

test('a policy that lets one more request through is always flagged', () => {
  judge(true, (isFlagged, isWider) => expect(isFlagged || !isWider).toBe(true))
})

test('plain Allow statements are flagged only then', () => {
  judge(false, (isFlagged, isWider) => expect(isFlagged).toBe(isWider))
})
