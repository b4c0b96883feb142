import type { Replay } from '../configuration/model.ts'
import { certainMirror } from '../diff/certainty.ts'
import type { Difference, Excuse, Spot } from '../diff/spot.ts'
import { isEmpty } from '../values/json.ts'
import { isZero } from '../values/leaves.ts'
import { attributeOf } from './attribute.ts'
import { trace, type Upstream } from './causes.ts'
import { hidesNewDefaults } from './default-tags.ts'
import type { Examination } from './examination.ts'
import { describeOrigin } from './explain/origin.ts'
import { faultBehind } from './faults.ts'
import type { Attribute } from './model.ts'
import type { Standing, Weighed } from './standing.ts'

const UNKNOWN_RULES: Partial<Record<Standing, string>> = { noise: 'comes-back', renewed: 'follows-replacement' }

/** A create is planned with `null` for what the state of the older provider SDK holds as `false` or `0`. */
export function isZeroUnset({ before, after, reading, unknown }: Difference): boolean {
  return (
    unknown !== true &&
    isZero(before) &&
    isEmpty(after) &&
    !reading.inDocument &&
    !reading.inMap &&
    !reading.covering('presence')
  )
}

/** Building what is shown costs more than judging it, and most of a replacement's differences are never shown. */
class LazilyShown implements Weighed {
  causes: string[] = []
  #attribute: Attribute | undefined
  readonly #verdict: Attribute['verdict']

  constructor(
    readonly difference: Difference,
    private readonly root: Spot,
    public standing: Standing,
    readonly reason: Excuse,
  ) {
    this.#verdict = standing === 'noise' ? 'noise' : 'real'
  }

  get attribute(): Attribute {
    this.#attribute ??= attributeOf(this.difference, this.root, this.#verdict, this.reason)
    return this.#attribute
  }
}

function weighUnknown(difference: Difference, replay: Replay, examination: Examination, upstream: Upstream): Weighed {
  const traced = trace(difference, replay, upstream)
  const { standing, isWorkedOut } = traced
  const isSecret = examination.declaration?.readsSecret(String(difference.path[0]))
  const edits = traced.edits.map((edit) => {
    const spot = isSecret ? { ...edit, secretFrom: 1 } : edit
    return attributeOf(spot, examination.root, 'real', { rule: 'worked-out' })
  })
  const waitedFor =
    standing === 'noise' || standing === 'unproven' ? replay.deferred.flatMap(({ waitsFor }) => waitsFor) : []
  return Object.assign(
    new LazilyShown(difference, examination.root, standing, { rule: UNKNOWN_RULES[standing] ?? 'unknown' }),
    {
      causes: [...new Set([...traced.causes.map(({ address }) => address), ...waitedFor])],
      origin: describeOrigin(traced, replay, upstream.rulings),
      edits,
      isLikely: !isWorkedOut,
      isUnedited: traced.isUnedited,
    },
  )
}

function weighOne(difference: Difference, examination: Examination, upstream: Upstream): Weighed {
  const as = (standing: Standing, reason: Excuse): Weighed =>
    new LazilyShown(difference, examination.root, standing, reason)
  if (difference.excuse) return as('noise', difference.excuse)

  const isNewMember = difference.before === undefined && typeof difference.path.at(-1) === 'number'
  if (difference.unknown === true && !isNewMember) {
    const replay = examination.replays.get(difference)
    if (replay) return weighUnknown(difference, replay, examination, upstream)
    if (examination.action === 'update' && hidesNewDefaults(difference, examination.resource, upstream.scene))
      return as('real', { rule: 'unknown' })
    return as('incidental', { rule: 'computed', entry: difference.reading.covering('computed') })
  }
  const fault = faultBehind(difference)
  if (fault) return as('fault', { rule: fault.kind, entry: fault })
  const { reading, reordered } = difference
  if (reordered) return as('real', { rule: 'reordered', entry: reading.first('ordered') })
  return as('real', { rule: 'changed', entry: reading.verbatim })
}

/** `tags_all` repeats each edit of `tags`. */
function withoutMirrored(differences: Difference[]): Difference[] {
  if (!differences.some(({ reading }) => reading.covering('mirror'))) return differences
  const textOf = (name: unknown, { path, excuse }: Difference): string =>
    JSON.stringify([name, path.slice(1), Boolean(excuse)])
  const all = new Set(differences.map((difference) => textOf(difference.path[0], difference)))
  return differences.filter((difference) => {
    const originals = difference.unknown === true ? [] : (certainMirror(difference.reading)?.of ?? [])
    return !originals.some((name) => name !== difference.path[0] && all.has(textOf(name, difference)))
  })
}

export function weigh(examination: Examination, upstream: Upstream): Weighed[] {
  // A mirror may be the path that forces a replacement, so only an update drops it.
  const differences =
    examination.action === 'update' ? withoutMirrored(examination.differences) : examination.differences
  return differences.map((difference) => weighOne(difference, examination, upstream))
}
