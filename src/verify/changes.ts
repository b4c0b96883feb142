import { createHash } from 'node:crypto'
import type { Finding, PlanReport, ReportedAttribute } from '../report/schema.ts'
import { type Json, stableText } from '../values/json.ts'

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

interface Draft extends Omit<PlannedChange, 'digest' | 'digestWithNoise'> {
  identity: Json
  content: Json
  contentWithNoise?: Json
}

/** Secret keys are numbered in the order in which the report met them, which other findings change. */
const NUMBERED_MASK = /\(sensitive \d+\)/g
const MASKED_KEY = /\((?:sensitive(?: \d+)?|key not shown)\)/

const textOf = (value: Json): string => stableText(value).replace(NUMBERED_MASK, '(sensitive)')

export function sha256(text: string, digits: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, digits)
}

export const addressDigestOf = (digest: string): string => digest.slice(0, ADDRESS_DIGITS)

const isMasked = ({ sensitive, path }: ReportedAttribute): boolean => sensitive === true || MASKED_KEY.test(path)

function attributeText(attribute: ReportedAttribute): string {
  const { path, before, after, unknown = false, verdict } = attribute
  // Where the values cannot be seen, only the verdict tells an edit from none.
  const isUnseenNoise = verdict === 'noise' && (unknown || isMasked(attribute))
  return textOf([path, before, after, unknown, isUnseenNoise])
}

function kindOf({ verdict, accepted }: Finding): PlannedChange['kind'] {
  if (verdict === 'noise') return 'noise'
  if (verdict === 'ignored-drift') return 'drift'
  return accepted ? 'accepted' : 'review'
}

function draftOfFinding(finding: Finding): Draft {
  const { address, deposed = '', action, attributes, kept = false, createsFirst = false } = finding
  const kind = kindOf(finding)
  const meaningful = attributes.filter(({ verdict, forcesReplacement }) => verdict !== 'noise' || forcesReplacement)
  const compared = kind === 'noise' ? attributes : meaningful
  const contentOf = (some: ReportedAttribute[]): Json => [action, kept, createsFirst, some.map(attributeText).sort()]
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
      withoutValues: Number(compared.length === 0),
    },
  }
}

function draftOf(action: string, address: string, content: Json, hasValues = false): Draft {
  const uncompared = { masked: 0, unknown: 0, withoutValues: Number(!hasValues) }
  return { address, action, kind: 'review', identity: [action, address], content, uncompared }
}

function draftsOf(plan: PlanReport): Draft[] {
  return [
    ...plan.findings.map(draftOfFinding),
    ...plan.moves.map(({ from, to }) => draftOf('move', to, from, !MASKED_KEY.test(from))),
    ...plan.imports.map(({ address }) => draftOf('import', address, null)),
    ...plan.invocations.map(({ address, triggeredBy = '', accepted }): Draft => {
      return { ...draftOf('invoke', address, triggeredBy), kind: accepted ? 'accepted' : 'review' }
    }),
    ...plan.deferred.map(({ address }) => draftOf('defer', address, null)),
    ...plan.outputs.map(({ name, action }) => ({ ...draftOf('output', `output.${name}`, action), action })),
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
