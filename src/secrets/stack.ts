import type { AttributeResult, Classification, ResourceResult } from '../classify/model.ts'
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

export interface StackSecrets {
  known: KnownSecrets
  /** Secret for what stands beside them, as the `value` of a variable named `DB_PASSWORD` is. */
  attributes: Set<AttributeResult>
}

/** Members of a set change places, so a value is matched against all the named secrets of its attribute. */
function secretsBeside({ resource }: ResourceResult, name: string): Set<string> {
  const { before, after } = resource.change
  return new Set([before, after].flatMap((side) => namedSecretsIn(valueAt(side, [name]), [name])))
}

function addJudgement({ known, attributes }: StackSecrets, result: ResourceResult): void {
  let beside: Map<string, Set<string>> | undefined
  for (const attribute of result.attributes) {
    const { path, before, after, secretFrom, documentAt } = attribute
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
      attributes.add(attribute)
      known.addGuessed(text)
    }
  }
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

export function findSecrets(stack: Stack, classification: Classification): StackSecrets {
  const { results } = classification
  const secrets = { known: new KnownSecrets(identifierTest(stack.plan)), attributes: new Set<AttributeResult>() }
  for (const plan of [stack.plan, stack.baseline, stack.observed]) if (plan) collectSecrets(secrets.known, plan)
  for (const value of stack.source?.sensitiveDefaults ?? []) secrets.known.addMarked(value, [])
  // A condition's message may repeat a variable that no one marked, and a failed run may leave no plan to name it.
  for (const { name, text } of stack.errors?.flatMap(({ quoted = [] }) => quoted) ?? []) {
    if (isSecretName(name) && couldBeSecret(text)) secrets.known.addMarked(text, [name])
  }
  for (const text of classification.secrets ?? []) secrets.known.addGuessed(text)
  for (const result of results) addJudgement(secrets, result)
  if (secrets.known.distinctive.size > 0) addPredecessors(secrets.known, results)
  return secrets
}
