import type { Fix, ResourceResult } from '../classify/model.ts'
import { findResource } from '../input/source/locate.ts'
import type { Source } from '../input/source/model.ts'
import { entryOf, memoised } from '../values/memoised.ts'
import { DISAGREES, type FixContext, type FixOutcome, type Splice } from './model.ts'

/** What one plan's fixes come to on their own. */
export interface PlanOutcomes extends FixContext {
  readonly results: readonly ResourceResult[]
  readonly outcomes: ReadonlyMap<Fix, FixOutcome>
}

/** Each plan has its own reading of a file, so what they share is known by its path and offset. */
function blockKey(source: Source, address: string): string | undefined {
  const block = findResource(source, address)
  return block && `${block.file.path}:${block.start}`
}

function spliceKey({ file, start, end, parts }: Splice): string {
  return JSON.stringify([
    file.path,
    start,
    end,
    parts.map((part) => (typeof part === 'string' ? part : [part.start, part.end])),
  ])
}

/** Tells whether a splice, made for a block, would also reach objects of this plan that do not call for it. */
function createObjection({ plan, source, outcomes }: PlanOutcomes): (splice: Splice, block?: string) => boolean {
  const files = new Set([
    ...[...source.modules.values()].flatMap((module) => module.files.map(({ path }) => path)),
    ...source.variableFiles.flatMap(({ isAutomatic, values }) =>
      isAutomatic ? [...values.values()].map(({ file }) => file.path) : [],
    ),
  ])
  const blocks = new Set(
    plan.changes.flatMap(({ address, change }) => (change.before && blockKey(source, address)) || []),
  )
  const wanted = new Set(
    [...new Set(outcomes.values())].flatMap((outcome) => (typeof outcome === 'string' ? [] : outcome.map(spliceKey))),
  )
  return (splice, block) =>
    files.has(splice.file.path) && (!block || blocks.has(block)) && !wanted.has(spliceKey(splice))
}

/** The outcomes of all the plans, without the edits that one of them objects to. An edit that several call for is made once. */
export function agreedOutcomes(plans: readonly PlanOutcomes[]): ReadonlyMap<Fix, FixOutcome> {
  const [only, other] = plans
  if (only && !other) return only.outcomes
  const objections = plans.map(createObjection)
  const splices = new Map<string, Splice>()
  const shared = memoised((outcome: Splice[]) => outcome.map((one) => entryOf(splices, spliceKey(one), () => one)))
  const agreed = plans.flatMap(({ source, results, outcomes }, at) =>
    results.flatMap(({ resource, fixes }) =>
      fixes.flatMap((fix): [Fix, FixOutcome][] => {
        const outcome = outcomes.get(fix)
        if (typeof outcome !== 'object') return outcome ? [[fix, outcome]] : []
        const block = blockKey(source, resource.address)
        // A move has been checked against the other plans' addresses, which is exact.
        const isRefused =
          fix.kind !== 'move' &&
          objections.some((objects, index) => index !== at && outcome.some((splice) => objects(splice, block)))
        return [[fix, isRefused ? DISAGREES : shared(outcome)]]
      }),
    ),
  )
  return new Map(agreed)
}
