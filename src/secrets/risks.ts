import type { AcceptedRisk, AttributeResult, ResourceResult } from '../classify/model.ts'
import { type PlanContext, rootChangeOf } from '../classify/plan-context.ts'
import { attributeOf } from '../classify/result.ts'
import { fieldOf, memberOf, type ValueChange } from '../diff/value-change.ts'
import type { RiskFact } from '../risk/facts.ts'
import { Quote } from '../risk/model.ts'
import { isObject, leavesOf } from '../values/json.ts'
import { once } from '../values/memoised.ts'
import { formatPath, hasMark, keysOf, maskAt, overlaps, type Path, valueAt } from '../values/path.ts'
import { withoutPlaceholders } from '../values/placeholder.ts'
import { wordsIn } from './harmless.ts'
import type { Masked, Masker } from './masker.ts'
import { NOT_SHOWN, SENSITIVE } from './masks.ts'

export interface MaskedRisk extends Omit<AcceptedRisk, 'fact'> {
  /** Absent where none of its texts may be shown. */
  readonly fact?: RiskFact<Masked>
}

function mapQuotes(value: unknown, mask: (quote: Quote) => Masked): unknown {
  if (value instanceof Quote) return mask(value)
  if (Array.isArray(value)) return value.map((member) => mapQuotes(member, mask))
  if (!isObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, mapQuotes(member, mask)]))
}

/** Whether a text that was put together, as a range of ports is, has a part that is marked at another path. */
function holdsMarkedPart({ text, path, side }: Quote, root: ValueChange, isDrift: boolean): boolean {
  // Drift is compared as a plan would undo it, so its sides change places.
  const [values, mask] =
    (side === 'before') !== isDrift ? [root.before, root.beforeSensitive] : [root.after, root.afterSensitive]
  if (!hasMark(mask) || String(valueAt(values, path)) === text) return false
  const words = new Set(wordsIn(text.toLowerCase()))
  return leavesOf(values).some((leaf) => {
    const parts = leaf.path.reduce(maskAt, mask) === true ? wordsIn(String(leaf.value).toLowerCase()) : []
    return parts.length > 0 && parts.every((part) => words.has(part))
  })
}

/** The risks of a result, with each text masked as a value at the path where it was read would be. */
export function maskRisks(result: ResourceResult, context: PlanContext, masker: Masker): MaskedRisk[] {
  const { resource, risks, attributes } = result
  if (!risks) return []
  const plannedRoot = once(() => rootChangeOf(context, resource, context.configuration.declarationOf(resource)))
  const secretPaths = attributes.filter((one) => masker.attribute(one).isSecret).map(({ path }) => path)

  function attributeAt({ path, side }: Pick<Quote, 'path' | 'side'>, text?: string): AttributeResult {
    const drifted = result.verdict === 'ignored-drift' ? attributes.find((one) => one.path[0] === path[0]) : undefined
    const root = drifted?.root ?? plannedRoot()
    const place = path.reduce(
      (at, step) => (typeof step === 'string' ? fieldOf(at, step) : memberOf(at, step, step)),
      root,
    )
    const isWorkedOut = drifted
      ? drifted.workedOut === side
      : side === 'after' && hasMark(path.reduce(maskAt, root.unknown))
    return {
      ...attributeOf(place, { resource, root }, 'real', { rule: 'changed' }),
      before: undefined,
      after: undefined,
      [side]: text,
      unknown: false,
      documents: drifted ? undefined : { before: valueAt(root.before, path), after: valueAt(root.after, path) },
      workedOut: isWorkedOut ? side : undefined,
    }
  }

  const maskPath = (path: Path): Path => masker.attribute(attributeAt({ path, side: 'after' })).path

  function maskQuote(quote: Quote): { text: Masked; isWithheld?: boolean } {
    const { text, path, side } = quote
    const keys = keysOf(path)
    if (path.length === 0) return { text: masker.text(text) }
    const isSecret = secretPaths.some((secret) => overlaps(secret, path))
    // The name of the attribute itself, as where a flag counts by its name.
    if (text === keys.at(-1) || text === formatPath(keys)) {
      const shown = keysOf(maskPath(isSecret ? path.slice(0, 1) : path))
      return { text: masker.name(text === keys.at(-1) ? String(shown.at(-1)) : formatPath(shown)) }
    }
    // A placeholder is made of an address, which the source shows.
    const attribute = attributeAt(quote, withoutPlaceholders(text))
    if (isSecret || holdsMarkedPart(quote, attribute.root, attribute.root !== plannedRoot()))
      return { text: SENSITIVE as Masked, isWithheld: true }
    const masked = masker.attribute(attribute)
    if (!masked.isMasked) return { text: masker.text(text) }
    return { text: (typeof masked[side] === 'string' ? masked[side] : NOT_SHOWN) as Masked, isWithheld: true }
  }

  return risks.map(({ fact, path, ...rest }) => {
    const answers: boolean[] = []
    const masked = mapQuotes(fact, (quote) => {
      const { text, isWithheld = false } = maskQuote(quote)
      answers.push(isWithheld)
      return text
    }) as RiskFact<Masked>
    // The form of a sentence would tell of the secret, and nothing to the reader.
    const isSecret = secretPaths.some((secret) => secret.length === 1 && secret[0] === path[0])
    const saysNothing = answers.includes(true) ? answers.every(Boolean) : isSecret && fact.kind !== 'uncompared'
    return { ...rest, path: path.length > 0 ? maskPath(path) : path, fact: saysNothing ? undefined : masked }
  })
}
