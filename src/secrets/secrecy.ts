import { patternKeys } from '../catalogue/trie.ts'
import type { Guard } from '../classify/guard.ts'
import type { AttributeResult, Phrase, ResourceResult } from '../classify/model.ts'
import type { PlanContext } from '../classify/plan-context.ts'
import { AttributeRules } from '../diff/attribute-rules.ts'
import { firstDocumentOf } from '../diff/documents.ts'
import type { AttributeDiff, ValueChange } from '../diff/value-change.ts'
import type { Configuration, Declaration } from '../eval/model.ts'
import { flatMap } from '../values/flat.ts'
import { isEmpty, isObject, type Json } from '../values/json.ts'
import { hasMark, maskAt } from '../values/path.ts'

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

/** How many steps of a difference's path may be shown, if its value is secret. */
export function secretFrom(difference: AttributeDiff, root: ValueChange): number | undefined {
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
      facts: catalogue(type),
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

function attributesIn(phrase: Phrase): AttributeResult[] {
  if (typeof phrase === 'string') return []
  return 'quote' in phrase ? [phrase.quote] : 'pathOf' in phrase ? [phrase.pathOf] : []
}

/** Hides what the configuration makes of a secret: no search could find its parts, or its old value, which nothing marks. */
export function hideUnmarked(result: ResourceResult, configuration: Configuration, guard: Guard): void {
  const { resource, attributes, explanation, fix = [] } = result
  // A sentence may hold a copy of an attribute, such as one that names the list of a member.
  const quoted = flatMap([...explanation, ...fix], attributesIn)
  const shown = [...new Set([...attributes, ...quoted])].filter(({ secretFrom }) => secretFrom === undefined)
  if (shown.length === 0) return
  const secrets = guard(resource.address, () => {
    const declaration = configuration.declarationOf(resource)
    return declaration ? shown.filter((attribute) => isUnmarkedSecret(attribute, declaration)) : []
  })
  // If the rule fails, any of them may be secret.
  for (const attribute of secrets ?? shown) attribute.secretFrom = attribute.documentAt ?? attribute.path.length
}
