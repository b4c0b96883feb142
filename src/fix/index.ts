import type { Fix, ResourceResult } from '../classify/model.ts'
import { leavesResourcesOut } from '../input/extent.ts'
import type { Stack } from '../input/stack.ts'
import type { Masker } from '../secrets/masker.ts'
import { memoised } from '../values/memoised.ts'
import { agreedOutcomes, type PlanOutcomes } from './agreement.ts'
import { whyNotEditable } from './editable.ts'
import { type Edit, type FixContext, type FixOutcome, type FixResult, SECRET, type Splice } from './model.ts'
import { planMoves } from './moves/index.ts'
import { indexMoves, type Move } from './moves/planned-moves.ts'
import { toEdits } from './text/edits.ts'
import { reviseValues } from './values/index.ts'
import { createTracer } from './values/tracer.ts'

export interface ClassifiedStack {
  readonly stack: Stack
  readonly results: readonly ResourceResult[]
  readonly masker: Pick<Masker, 'attribute'>
}

const LONGEST_REPEATED = 2000
const PARTIAL = 'A plan failed or leaves resources out, so it does not show all that an edit would change.'
const UNPROVEN = 'Only you can tell whether the two are one object.'
const UNPARSED = 'The edit would leave a file that does not parse.'

function movesOf(results: readonly ResourceResult[]): (Move & { fix: Fix; isUnproven?: boolean })[] {
  return results.flatMap(({ fixes, confidence }) =>
    fixes.flatMap((fix) => ('from' in fix ? [{ ...fix, fix, isAmbiguous: confidence === 'likely' }] : [])),
  )
}

/** What each plan's fixes come to. Its moves are checked against the other plans of its root module. */
function resolve(plans: readonly (ClassifiedStack & FixContext)[]): PlanOutcomes[] {
  const traced = plans.map((one) => ({ ...one, tracer: createTracer(one), moves: movesOf(one.results) }))
  const indexOf = memoised((one: (typeof traced)[number]) =>
    indexMoves(
      one.moves.filter(({ isUnproven }) => !isUnproven),
      one,
      one.tracer,
    ),
  )
  return traced.map((own) => {
    const { results, masker, tracer, moves, source } = own
    const requests = results.flatMap(({ resource, fixes }) =>
      fixes.flatMap((fix) =>
        'attribute' in fix && !masker.attribute(fix.attribute).isMasked ? [{ resource, fix }] : [],
      ),
    )
    const { outcomes, revised } = reviseValues(requests, own, tracer)
    if (moves.length === 0) return { ...own, outcomes }
    const others = traced.filter((other) => other !== own && other.source.directory === source.directory)
    const outcomeOf = planMoves(indexOf(own), others.map(indexOf), tracer, (origin) => revised.has(origin))
    const moved = moves.map((move) => [move.fix, move.isUnproven ? UNPROVEN : outcomeOf(move)] as const)
    return { ...own, outcomes: new Map([...outcomes, ...moved]) }
  })
}

function resultOf(outcome: FixOutcome, editsOf: (splice: Splice) => Edit[]): FixResult {
  if (typeof outcome === 'string') return { edits: [], obstacle: outcome }
  const [obstacle] = outcome.flatMap(({ file }) => whyNotEditable(file) ?? [])
  if (obstacle) return { edits: [], obstacle }
  const edits = outcome.map(editsOf)
  return edits.some(({ length }) => length === 0)
    ? { edits: [], obstacle: UNPARSED }
    : { edits: [...new Set(edits.flat())] }
}

/** A thousand moves in one place are one edit, which a thousand findings must not each repeat. */
function createLister(): (result: FixResult) => FixResult {
  const listed = new Set<Edit>()
  const lengthOf = memoised(({ oldLines, newLines }: Edit) => oldLines.join().length + newLines.join().length)
  return (result) => {
    const { edits } = result
    const isLong = edits.reduce((sum, edit) => sum + lengthOf(edit), 0) > LONGEST_REPEATED
    if (isLong && edits.every((edit) => listed.has(edit))) return { edits: [], editsIn: 'another-finding' }
    for (const edit of edits) listed.add(edit)
    return result
  }
}

function combine(results: FixResult[]): FixResult {
  const edits = [...new Set(results.flatMap((result) => result.edits))]
  const [obstacle] = results.flatMap((result) => result.obstacle ?? [])
  if (obstacle || edits.length > 0) return { edits, obstacle }
  return { edits, editsIn: results.find(({ editsIn }) => editsIn)?.editsIn ?? 'source' }
}

/** The edits that remove each finding. They are worked out together, so that all of them can be made at once. */
export function findFixes(stacks: readonly ClassifiedStack[]): Map<ResourceResult, FixResult> {
  const plans = stacks.flatMap(({ stack, results, masker }) => {
    const { plan, source } = stack
    return plan && source
      ? [{ stack, plan, source, masker, results: results.filter(({ fixes }) => fixes.length > 0) }]
      : []
  })
  const mendable = plans.flatMap(({ results }) => results)
  if (mendable.length === 0) return new Map()
  if (plans.some(({ plan, source }) => plan.errored || leavesResourcesOut(plan, source)))
    return new Map(mendable.map((each) => [each, { edits: [], obstacle: PARTIAL }]))
  const outcomes = agreedOutcomes(resolve(plans))
  const editsOf = toEdits(
    [...new Set(outcomes.values())].flatMap((outcome) => (typeof outcome === 'string' ? [] : outcome)),
  )
  const resultFor = memoised((outcome: FixOutcome) => resultOf(outcome, editsOf))
  const list = createLister()
  const resultsOf = ({ fixes }: ResourceResult): FixResult[] =>
    fixes.map((fix) => list(resultFor(outcomes.get(fix) ?? SECRET)))
  return new Map(mendable.map((result) => [result, combine(resultsOf(result))]))
}
