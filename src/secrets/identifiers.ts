import type { Plan } from '../input/plan.ts'
import { childOf, isObject, type Json } from '../values/json.ts'
import { entryOf, once } from '../values/memoised.ts'
import { hasMark, type Mask, maskAt } from '../values/path.ts'
import { collectDeclaredSecrets } from './collect.ts'
import { isHostName, isNetworkAddress } from './harmless.ts'
import { KnownSecrets } from './known.ts'
import { substringSearch } from './search.ts'

const NAMING = /^(?:id|arn|self_link|name|bucket|identifier|unique_id)$|_arn$/
const LOCATING = /(?:^|_)(?:endpoint|address|host|hostname|fqdn|dns|dns_name|domain_name|ip)$/

/** The id of a generated value is that value, and one that holds or fetches a value may be named by it. */
const HOLDS_VALUES = /^(?:random_|terraform_|null_|external$|http$)/

const LONGEST_IDENTIFIER = 2048

interface Holder {
  values: Json | undefined
  mask: Mask
}

function isIdentifying(name: string, text: string): boolean {
  return NAMING.test(name) || (LOCATING.test(name) && (isHostName(text) || isNetworkAddress(text)))
}

function holdersByIdentifier({ state, changes }: Plan): Map<string, Holder[]> {
  const holders = new Map<string, Holder[]>()
  const add = (type: string, values: Json | undefined, mask: Mask): void => {
    if (!isObject(values) || HOLDS_VALUES.test(type)) return
    for (const name in values) {
      const text = values[name]
      if (typeof text === 'string' && text.length <= LONGEST_IDENTIFIER && isIdentifying(name, text))
        entryOf(holders, text, () => []).push({ values, mask })
    }
  }
  // The state lacks the marks that the configuration gives, so of a managed object the change is asked.
  for (const { mode, type, values, sensitive_values } of state) if (mode === 'data') add(type, values, sensitive_values)
  for (const { type, change } of changes) {
    add(type, change.before, change.before_sensitive)
    add(type, change.after, change.after_sensitive)
    if (hasMark(change.after_sensitive)) add(type, change.before, change.after_sensitive)
  }
  return holders
}

/** Whether a value that the object marks went into the text. */
function isMadeOfMarked(text: string, { values, mask }: Holder): boolean {
  if (!hasMark(mask)) return false
  if (typeof values === 'string') return values !== '' && text.toLowerCase().includes(values.toLowerCase())
  if (typeof values !== 'object' || values === null) return false
  const steps = Array.isArray(values) ? [...values.keys()] : Object.keys(values)
  return steps.some((step) => isMadeOfMarked(text, { values: childOf(values, step), mask: maskAt(mask, step) }))
}

/** A test for what the plan gives in clear as an object's id, ARN, name or host name, and is not made of a secret. */
export function identifierTest(plan: Plan | undefined): (text: string) => boolean {
  if (!plan) return () => false
  const holders = once(() => holdersByIdentifier(plan))
  const isDeclaredSecret = once(() => {
    const declared = new KnownSecrets()
    collectDeclaredSecrets(declared, plan)
    const holdsCopy = substringSearch(declared.distinctive)
    return (text: string) => declared.plain.has(text) || holdsCopy(text)
  })
  const answers = new Map<string, boolean>()
  return (text) => {
    const objects = text.length <= LONGEST_IDENTIFIER ? holders().get(text) : undefined
    const isClear = (): boolean => !objects?.some((one) => isMadeOfMarked(text, one)) && !isDeclaredSecret()(text)
    return objects !== undefined && entryOf(answers, text, isClear)
  }
}
