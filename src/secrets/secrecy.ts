import { patternKeys } from '../catalogue/trie.ts'
import type { AttributeResult } from '../classify/model.ts'
import type { PlanContext } from '../classify/plan-context.ts'
import { AttributeRules } from '../diff/attribute-rules.ts'
import { firstDocumentOf } from '../diff/documents.ts'
import type { AttributeDiff, ValueChange } from '../diff/value-change.ts'
import type { Declaration } from '../eval/model.ts'
import { isEmpty, isObject, type Json } from '../values/json.ts'
import { hasMark, maskAt } from '../values/path.ts'
import { isSecretArgument } from './marks.ts'

function holdsSecret(value: Json | undefined, rules: AttributeRules): boolean {
  if (!rules.mayHoldSecret || isEmpty(value)) return false
  if (rules.first('secret')) return true
  if (Array.isArray(value)) return value.some((member) => holdsSecret(member, rules))
  if (!isObject(value)) return holdsSecret(firstDocumentOf(value, rules)?.canonical, rules.inside())
  const parent = { path: [], before: value, after: value }
  return Object.entries(value).some(([key, child]) => holdsSecret(child, rules.child(key, parent)))
}

/** The engine does not carry a mark over to the attribute in which the provider repeats the value. */
function mirrorsSecret({ path, rules }: AttributeDiff, root: ValueChange): boolean {
  const isSecret = (name = ''): boolean =>
    hasMark(maskAt(root.beforeSensitive, name)) ||
    hasMark(maskAt(root.afterSensitive, name)) ||
    root.rules.child(name).first('secret') !== undefined
  const covering = rules.covering('mirror')
  return root.rules.subject.facts
    .entries('mirror')
    .some(
      (entry) =>
        (entry === covering || entry.paths.some((at) => patternKeys(at)[0] === path[0])) &&
        entry.of.some((original) => isSecret(patternKeys(original)[0])),
    )
}

/** By the engine's marks and the catalogue. */
function markedFrom(difference: AttributeDiff, root: ValueChange): number | undefined {
  const { path, before, after, rules } = difference
  if (root.beforeSensitive === true || root.afterSensitive === true || mirrorsSecret(difference, root)) return 1
  const isSecret = (): boolean =>
    hasMark(difference.beforeSensitive) ||
    hasMark(difference.afterSensitive) ||
    holdsSecret(before, rules) ||
    holdsSecret(after, rules)
  return difference.secretFrom ?? (isSecret() ? path.length : undefined)
}

/** An engine that marks nothing in its state leaves it to the catalogue to say which values must not turn up elsewhere. */
export function secretsInUnmarkedState({ plan, catalogue, configuration, stateOf }: PlanContext): string[] {
  const unmarked = plan.state.filter(({ sensitive_values }) => sensitive_values === undefined)
  return unmarked.flatMap((object) => {
    const { type, values } = object
    if (!values) return []
    const rules = AttributeRules.of({
      before: values,
      after: values,
      unknown: undefined,
      type,
      facts: catalogue(type),
      providerSetting: () => undefined,
      providerVersion: configuration.providerVersion(object),
      isSet: () => undefined,
      stateOf,
    })
    return Object.entries(values).flatMap(([name, value]) =>
      typeof value === 'string' && rules.child(name).first('secret') ? [value] : [],
    )
  })
}

function isUnmarkedSecret({ path: whole, documentAt, after }: AttributeResult, declaration: Declaration): boolean {
  // A member that has gone stands nowhere in the configuration, so its list is asked about.
  const path = whole.slice(0, documentAt)
  const member = after === undefined ? path.findLastIndex((step) => typeof step === 'number') : -1
  return declaration.unmarksSecret(member < 0 ? path : path.slice(0, member))
}

/** A value that was worked out from the configuration carries no mark, so its whole argument is asked about. */
function isWorkedOutFromSecret({ workedOut, path, resource }: AttributeResult, declaration: Declaration): boolean {
  const name = String(path[0])
  if (workedOut === 'before') return isSecretArgument(name, resource, declaration)
  return workedOut === 'after' && declaration.readsSecret(name)
}

export interface Secrecy {
  /** How many steps of the attribute's path may be shown. */
  readonly from: number
  /** False where `nonsensitive()` took the mark off, so that the plan shows an ordinary change. */
  readonly isMarked: boolean
}

/** Undefined unless the attribute is secret whatever it holds. */
export function secrecyOf(attribute: AttributeResult, declaration: Declaration | undefined): Secrecy | undefined {
  const { path, difference, root, documentAt } = attribute
  const from = declaration && isWorkedOutFromSecret(attribute, declaration) ? 1 : markedFrom(difference, root)
  if (from !== undefined) return { from, isMarked: true }
  // What the configuration makes of a secret: no search could find its parts, or its old value, which nothing marks.
  if (!declaration || !isUnmarkedSecret(attribute, declaration)) return undefined
  return { from: documentAt ?? path.length, isMarked: false }
}
