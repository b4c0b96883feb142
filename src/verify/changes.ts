import type { Finding, PlanReport, ReportedAttribute } from '../report/schema.ts'
import { isWhollyAccepted } from '../report/verdicts.ts'
import { withoutNumbers } from '../secrets/masks.ts'
import { sha256 } from '../values/digest.ts'
import { isObject, type Json, stableText } from '../values/json.ts'
import { underAny, withoutPaths } from '../values/path-pattern.ts'
import { readsAsTime } from '../values/times.ts'

// Every digest here is made of the redacted report, so none can confirm a guess at a value that is masked or withheld.
// Comments store them: a change to what goes into one needs a new version in `action/github/review.ts`.

/** In hex digits. A change's digest starts with one of its address, which only tells "new" from "different". */
export const ADDRESS_DIGITS = 8
export const CONTENT_DIGITS = 32

/** What two changes with one digest may still differ in. */
export interface Uncompared {
  /** Values that are masked or withheld. */
  masked: number
  /** Values that are known only after apply. */
  unknown: number
  /** Changes of which the report has no value at all, such as an output's. */
  withoutValues: number
}

/** A finding, or another thing that a plan does: a move, an import, an action, an output's change. */
export interface PlannedChange {
  address: string
  action: string
  /** Only `review` must have been reviewed. An apply leaves `drift` as it is. */
  kind: 'review' | 'accepted' | 'noise' | 'drift'
  finding?: Finding
  /** Of the action, and of the values that change in meaning. */
  digest: string
  /** The same with its noise, if it has any: with other evidence, another run may call that real. */
  digestWithNoise?: string
  uncompared: Uncompared
}

interface ChangeDraft extends Omit<PlannedChange, 'digest' | 'digestWithNoise'> {
  identity: Json
  content: Json
  contentWithNoise?: Json
}

const MASKED_KEY = /\((?:sensitive(?: \d+)?|key not shown)\)/

const textOf = (value: Json): string => withoutNumbers(stableText(value))

export const addressDigestOf = (digest: string): string => digest.slice(0, ADDRESS_DIGITS)

const isMasked = ({ sensitive, path }: ReportedAttribute): boolean => sensitive === true || MASKED_KEY.test(path)

function attributeText(attribute: ReportedAttribute): string {
  const { path, before, after, unknown = false, verdict } = attribute
  // Where the values cannot be seen, only the verdict tells an edit from none.
  const isUnseenNoise = verdict === 'noise' && (unknown || isMasked(attribute))
  return textOf([path, before, after, unknown, isUnseenNoise])
}

function withoutTimes(value: Json): Json {
  if (Array.isArray(value)) return value.map(withoutTimes)
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withoutTimes(inner)]))
  return typeof value === 'string' && readsAsTime(value) ? '(a time)' : value
}

/**
 * Without what moves from one run to the next and needs no review: values under the paths that the config file accepts,
 * such as a tag with the commit, and the time of the last apply where this one stamps another, as `timestamp()` does.
 */
export function withoutVolatile({ acceptedPaths }: Finding, all: ReportedAttribute[]): ReportedAttribute[] {
  const timeless = all.map((one) => (one.unknown ? { ...one, before: withoutTimes(one.before) } : one))
  if (!acceptedPaths) return timeless
  const isAccepted = underAny(acceptedPaths)
  const rest = timeless.flatMap((one) => {
    const { path, before, after, forcesReplacement, risky } = one
    if (forcesReplacement || risky) return one
    if (isAccepted(path)) return []
    return { ...one, before: withoutPaths(before, path, isAccepted), after: withoutPaths(after, path, isAccepted) }
  })
  // With nothing left, it would answer for a change that shows nothing.
  return rest.length > 0 ? rest : timeless
}

function kindOf(finding: Finding): PlannedChange['kind'] {
  if (finding.verdict === 'noise') return 'noise'
  if (finding.verdict === 'ignored-drift') return 'drift'
  return isWhollyAccepted(finding) ? 'accepted' : 'review'
}

function draftOfFinding(finding: Finding): ChangeDraft {
  const {
    address,
    deposed = '',
    action,
    attributes,
    partlyKnown = [],
    kept = false,
    createsFirst = false,
    unlisted = [],
  } = finding
  const kind = kindOf(finding)
  const meaningful = attributes.filter(({ verdict, forcesReplacement }) => verdict !== 'noise' || forcesReplacement)
  const compared = kind === 'noise' ? attributes : meaningful
  const contentOf = (some: ReportedAttribute[]): Json =>
    [
      action,
      kept,
      createsFirst,
      withoutVolatile(finding, [...some, ...partlyKnown])
        .map(attributeText)
        .sort(),
    ].concat(unlisted)
  // Under a masked key, one object's noise must not answer for another's change.
  const isAmbiguous = MASKED_KEY.test(address)
  const isApart = kind === 'drift' || (kind === 'noise' && isAmbiguous)
  // A change that is real for something that it does not show must not pass for the noise that it does show.
  const hasBoth = !isAmbiguous && compared.length > 0 && compared.length < attributes.length
  return {
    address,
    action,
    kind,
    finding,
    identity: [isApart ? kind : 'resource', address, deposed],
    content: contentOf(compared),
    contentWithNoise: hasBoth ? contentOf(attributes) : undefined,
    uncompared: {
      masked: compared.filter(isMasked).length,
      unknown: compared.filter(({ unknown }) => unknown).length,
      withoutValues: Number(compared.length === 0 && !finding.unlisted),
    },
  }
}

function draftOf(action: string, address: string, content: Json, hasValues = false): ChangeDraft {
  const uncompared = { masked: 0, unknown: 0, withoutValues: Number(!hasValues) }
  return { address, action, kind: 'review', identity: [action, address], content, uncompared }
}

function draftsOf(plan: PlanReport): ChangeDraft[] {
  return [
    ...plan.findings.map(draftOfFinding),
    ...plan.moves.map(({ from, to }) => draftOf('move', to, from, !MASKED_KEY.test(from))),
    ...plan.imports.map(({ address, unlisted = null }) => draftOf('import', address, unlisted, unlisted !== null)),
    ...plan.invocations.map(({ address, triggeredBy = '', accepted, unlisted = null }): ChangeDraft => {
      return {
        ...draftOf('invoke', address, [triggeredBy, unlisted], unlisted !== null),
        kind: accepted ? 'accepted' : 'review',
      }
    }),
    ...plan.deferred.map(({ address }) => draftOf('defer', address, null)),
    ...plan.outputs.map(({ name, action, incidental }): ChangeDraft => {
      return { ...draftOf('output', `output.${name}`, action), action, kind: incidental ? 'noise' : 'review' }
    }),
  ]
}

/** All that a plan does. No digest depends on wording, order or confidence, and no two are the same. */
export function changesOf(plan: PlanReport): PlannedChange[] {
  const repeats = new Map<string, number>()
  // Changes can read alike, as under two secret keys. They are numbered, so that one does not answer for two.
  const digestOf = (identity: string, content: Json): string => {
    const text = identity + textOf(content)
    const count = (repeats.get(text) ?? 0) + 1
    repeats.set(text, count)
    return sha256(identity, ADDRESS_DIGITS) + sha256(text + count, CONTENT_DIGITS)
  }
  return draftsOf(plan).map(({ identity, content, contentWithNoise, uncompared, ...change }) => ({
    ...change,
    digest: digestOf(textOf(identity), content),
    ...(contentWithNoise !== undefined && { digestWithNoise: digestOf(textOf(identity), contentWithNoise) }),
    uncompared: { ...uncompared, masked: uncompared.masked + Number(MASKED_KEY.test(change.address)) },
  }))
}
