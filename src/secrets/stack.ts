import { type Guard, guarded } from '../classify/guard.ts'
import type { AttributeResult, ResourceResult } from '../classify/model.ts'
import type { PlanContext } from '../classify/plan-context.ts'
import type { Problem } from '../classify/reasons.ts'
import type { Stack } from '../input/stack.ts'
import type { Json } from '../values/json.ts'
import { entryOf } from '../values/memoised.ts'
import { formatPath, valueAt } from '../values/path.ts'
import { collectSecrets } from './collect.ts'
import { identifierTest } from './identifiers.ts'
import { KnownSecrets } from './known.ts'
import { textOf } from './leaves.ts'
import { isValueKey, namedSecretsIn } from './named.ts'
import { couldBeSecret, isSecretName, isSecretPath } from './names.ts'
import { substringSearch } from './search.ts'
import { type Secrecy, secrecyOf, secretsInUnmarkedState } from './secrecy.ts'

export interface StackSecrets {
  /** The texts that are secret wherever they turn up. */
  readonly known: KnownSecrets
  /** Secret for what stands beside them, as the `value` of a variable named `DB_PASSWORD` is. */
  readonly attributes: ReadonlySet<AttributeResult>
  readonly secrecyOf: (attribute: AttributeResult) => Secrecy | undefined
  readonly problems: readonly Problem[]
}

/** Where a rule fails, any part of the attribute may be secret. */
const ALL_SECRET: Secrecy = { from: 1, isMarked: true }

function indexSecrecy(
  results: readonly ResourceResult[],
  { configuration }: PlanContext,
  guard: Guard,
): StackSecrets['secrecyOf'] {
  const listed = new Map<AttributeResult, Secrecy | undefined>()
  for (const { resource, attributes } of results) {
    if (attributes.length === 0) continue
    const findAll = (): (Secrecy | undefined)[] => {
      const declaration = configuration.declarationOf(resource)
      return attributes.map((attribute) => secrecyOf(attribute, declaration))
    }
    const found = guard('change', findAll, resource.address)
    for (const [at, attribute] of attributes.entries()) listed.set(attribute, found ? found[at] : ALL_SECRET)
  }
  return (attribute) => {
    if (listed.has(attribute)) return listed.get(attribute)
    // A reason may quote an attribute that no finding lists, such as the name of a renamed object.
    try {
      return secrecyOf(attribute, configuration.declarationOf(attribute.resource))
    } catch {
      return ALL_SECRET
    }
  }
}

/** Members of a set change places, so a value is matched against all the named secrets of its attribute. */
function secretsBeside({ resource }: ResourceResult, name: string): Set<string> {
  const { before, after } = resource.change
  return new Set([before, after].flatMap((side) => namedSecretsIn(valueAt(side, [name]), [name])))
}

/** Adds the secret values of one result, and gives the attributes that are secret for what stands beside them. */
function addResult(
  known: KnownSecrets,
  result: ResourceResult,
  secrecyAt: StackSecrets['secrecyOf'],
): AttributeResult[] {
  const attributes: AttributeResult[] = []
  let beside: Map<string, Set<string>> | undefined
  for (const attribute of result.attributes) {
    const { path, before, after, documentAt } = attribute
    const secretFrom = secrecyAt(attribute)?.from
    if (secretFrom !== undefined) {
      // What is secret for one value in it, such as a block or a provider's echo, is full of ordinary ones.
      const isOwn = secretFrom === path.length || isSecretPath(path)
      for (const text of [textOf(before), textOf(after)]) {
        if (isOwn) known.addMarked(text, path)
        else known.addGuessed(text ?? '')
      }
      continue
    }
    const isNamed = isSecretPath(path)
    if (!isNamed && documentAt === undefined && !isValueKey(path.at(-1))) continue
    const name = String(path[0])
    beside ??= new Map()
    const secrets = entryOf(beside, name, () => secretsBeside(result, name))
    for (const text of [textOf(before), textOf(after)]) {
      if (text === undefined || !secrets.has(text.trim())) continue
      attributes.push(attribute)
      known.addGuessed(text)
    }
  }
  return attributes
}

/** Nothing marks the old value of a sensitive variable. It stands where a copy of the new one comes to stand. */
function addPredecessors(known: KnownSecrets, results: readonly ResourceResult[]): void {
  const search = substringSearch(known.distinctive)
  const holdsCopy = (value: Json | undefined): boolean => typeof value === 'string' && search(value)
  const parentOf = ({ path }: AttributeResult): string => formatPath(path.slice(0, -1))
  for (const { attributes } of results) {
    const gaining = { members: new Set<string>(), keys: new Set<string>() }
    for (const attribute of attributes) {
      const { path, before, after } = attribute
      if (typeof before === 'string' && holdsCopy(after) && !holdsCopy(before)) known.addGuessed(before)
      if (before !== undefined || path.length < 2) continue
      const step = path.at(-1)
      if (holdsCopy(typeof step === 'number' ? after : step)) {
        gaining[typeof step === 'number' ? 'members' : 'keys'].add(parentOf(attribute))
      }
    }
    if (gaining.members.size + gaining.keys.size === 0) continue
    for (const attribute of attributes.filter(({ after }) => after === undefined)) {
      const step = attribute.path.at(-1)
      const [parents, text] = typeof step === 'number' ? [gaining.members, attribute.before] : [gaining.keys, step]
      if (typeof text === 'string' && parents.has(parentOf(attribute))) known.addGuessed(text)
    }
  }
}

/** All that is secret in one stack: what its files mark or name as such, and what its results show to be. */
export function findSecrets(stack: Stack, context: PlanContext, results: readonly ResourceResult[]): StackSecrets {
  return guarded([], (guard) => {
    const known = new KnownSecrets(identifierTest(stack.plan))
    for (const plan of [stack.plan, stack.baseline, stack.observed]) if (plan) collectSecrets(known, plan)
    for (const value of stack.source?.sensitiveDefaults ?? []) known.addMarked(value, [])
    // A condition's message may repeat a variable that no one marked, and a failed run may leave no plan to name it.
    for (const { name, text } of stack.errors?.flatMap(({ quoted = [] }) => quoted) ?? []) {
      if (isSecretName(name) && couldBeSecret(text)) known.addMarked(text, [name])
    }
    for (const text of guard('unmarked-secrets', () => secretsInUnmarkedState(context)) ?? []) known.addGuessed(text)
    const secrecyAt = indexSecrecy(results, context, guard)
    const attributes = new Set(results.flatMap((result) => addResult(known, result, secrecyAt)))
    if (known.distinctive.size > 0) addPredecessors(known, results)
    return { known, attributes, secrecyOf: secrecyAt }
  })
}
