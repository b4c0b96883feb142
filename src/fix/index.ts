import type { AttributeResult, Fix, ResourceResult } from '../classify/model.ts'
import { leavesResourcesOut } from '../input/extent.ts'
import type { Stack } from '../input/stack.ts'
import { memoised } from '../values/memoised.ts'
import { whyNotEditable } from './editable.ts'
import {
  type Edit,
  type FixContext,
  type FixOutcome,
  type FixResult,
  LISTED,
  MADE,
  SECRET,
  type Splice,
} from './model.ts'
import { planMoves } from './moves/index.ts'
import { toEdits } from './text/edits.ts'
import { reviseValues } from './values/index.ts'
import { createTracer } from './values/tracer.ts'

type IsSecret = (attribute: AttributeResult) => boolean

const LONGEST_REPEATED = 2000
const PARTIAL = 'The plan failed or leaves resources out, so it does not show all that an edit would change.'
const UNPROVEN = 'Only you can tell whether the two are one object.'
const UNPARSED = 'The edit would leave a file that does not parse.'

function resolve(results: readonly ResourceResult[], subject: FixContext, isSecret: IsSecret): Map<Fix, FixOutcome> {
  const tracer = createTracer(subject)
  const requests = results.flatMap(({ resource, fixes }) =>
    fixes.flatMap((fix) => ('attribute' in fix && !isSecret(fix.attribute) ? [{ resource, fix }] : [])),
  )
  const { outcomes, revised } = reviseValues(requests, subject, tracer)
  const renames = results.flatMap(({ fixes, confidence }) =>
    fixes.flatMap((fix) => ('from' in fix ? [{ ...fix, fix, isAmbiguous: confidence === 'likely' }] : [])),
  )
  if (renames.length === 0) return outcomes
  const proven = renames.filter(({ isUnproven }) => !isUnproven)
  const outcomeOf = planMoves(proven, subject, tracer, (origin) => revised.has(origin))
  for (const one of renames) outcomes.set(one.fix, one.isUnproven ? UNPROVEN : outcomeOf(one))
  return outcomes
}

function repairOf(outcome: FixOutcome, editsOf: (splice: Splice) => Edit[]): FixResult {
  if (typeof outcome === 'string') return { edits: [], obstacle: outcome }
  const [obstacle] = outcome.flatMap(({ file }) => whyNotEditable(file) ?? [])
  if (obstacle) return { edits: [], obstacle }
  const edits = outcome.map(editsOf)
  return edits.some(({ length }) => length === 0)
    ? { edits: [], obstacle: UNPARSED }
    : { edits: [...new Set(edits.flat())] }
}

/** A thousand moves in one place are one edit, which a thousand findings must not each repeat. */
function createLister(): (repair: FixResult) => FixResult {
  const listed = new Set<Edit>()
  const lengthOf = memoised(({ oldLines, newLines }: Edit) => oldLines.join().length + newLines.join().length)
  return (repair) => {
    const { edits } = repair
    const isLong = edits.reduce((sum, edit) => sum + lengthOf(edit), 0) > LONGEST_REPEATED
    if (isLong && edits.every((edit) => listed.has(edit))) return { edits: [], obstacle: LISTED }
    for (const edit of edits) listed.add(edit)
    return repair
  }
}

function combine(repairs: FixResult[]): FixResult {
  const edits = [...new Set(repairs.flatMap((repair) => repair.edits))]
  const obstacles = repairs.flatMap(({ obstacle }) => obstacle ?? [])
  const ifNone = edits.length === 0 ? (obstacles[0] ?? MADE) : undefined
  return { edits, obstacle: obstacles.find((obstacle) => obstacle !== LISTED) ?? ifNone }
}

/** The edits that remove each finding. They are worked out together, so that all of them can be made at once. */
export function findFixes(
  { plan, source }: Stack,
  results: readonly ResourceResult[],
  isSecret: IsSecret,
): Map<ResourceResult, FixResult> {
  const mendable = results.filter(({ fixes }) => fixes.length > 0)
  if (!plan || !source || mendable.length === 0) return new Map()
  if (plan.errored || leavesResourcesOut(plan, source))
    return new Map(mendable.map((each) => [each, { edits: [], obstacle: PARTIAL }]))
  const outcomes = resolve(mendable, { plan, source }, isSecret)
  const editsOf = toEdits(
    [...new Set(outcomes.values())].flatMap((outcome) => (typeof outcome === 'string' ? [] : outcome)),
  )
  const repairFor = memoised((outcome: FixOutcome) => repairOf(outcome, editsOf))
  const list = createLister()
  const repairsOf = ({ fixes }: ResourceResult): FixResult[] =>
    fixes.map((fix) => list(repairFor(outcomes.get(fix) ?? SECRET)))
  return new Map(mendable.map((result) => [result, combine(repairsOf(result))]))
}
