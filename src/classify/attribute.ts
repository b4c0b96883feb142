import type { AttributeDiff, RuleMatch, ValueChange } from '../diff/value-change.ts'
import { secretFrom } from '../secrets/secrecy.ts'
import { isObject, type Json } from '../values/json.ts'
import { type Path, valueAt } from '../values/path.ts'
import type { AttributeResult, Rule } from './model.ts'

function ruleOf({ rule, entry }: RuleMatch): Rule {
  return { id: rule, entry: entry?.id, source: entry?.source }
}

/** A block lists every attribute of its schema; a reader wants those that hold something. */
function withoutUnset(value: Json, isBlock: boolean): Json {
  if (Array.isArray(value)) return value.map((member) => withoutUnset(member, true))
  if (!isObject(value)) return value
  const isUnset = (child: Json | undefined): boolean =>
    child === null || (isBlock && (child === '' || (Array.isArray(child) && child.length === 0)))
  const keys = Object.keys(value).filter((key) => !isUnset(value[key]))
  return Object.fromEntries(keys.map((key) => [key, withoutUnset(value[key] as Json, false)]))
}

function valuesAt({ before, after }: ValueChange, path: Path): AttributeResult['documents'] {
  return { before: valueAt(before, path), after: valueAt(after, path) }
}

export function attributeOf(
  difference: AttributeDiff,
  root: ValueChange,
  verdict: AttributeResult['verdict'],
  reason: RuleMatch,
): AttributeResult {
  const { path, before, after, documentAt } = difference
  const shown = (value: Json | undefined): Json | undefined =>
    value === undefined || documentAt !== undefined ? value : withoutUnset(value, typeof path.at(-1) === 'number')
  return {
    path,
    before: shown(before),
    after: shown(after),
    unknown: difference.unknown === true,
    secretFrom: secretFrom(difference, root),
    documentAt,
    documents: documentAt === undefined ? undefined : valuesAt(root, path.slice(0, documentAt)),
    workedOut: reason.rule === 'worked-out' ? 'after' : undefined,
    rules: difference.rules,
    verdict,
    rule: ruleOf(reason),
    forcesReplacement: false,
  }
}
