import { certainMirror } from '../diff/certainty.ts'
import { compare } from '../diff/compare.ts'
import { applies } from '../diff/conditions.ts'
import type { AttributeDiff, ValueChange } from '../diff/value-change.ts'
import type { Declaration, Read, Replay } from '../eval/model.ts'
import type { ResourceChange } from '../input/plan.ts'
import { isObject } from '../values/json.ts'
import { remarkedAttributes } from './marks.ts'
import { actionOf, type PlanContext, rootChangeOf } from './plan-context.ts'

/** What can be learnt of one planned change before the verdicts on the others are in. */
export interface ResourceDiff {
  resource: ResourceChange
  action: string
  declaration: Declaration | undefined
  root: ValueChange
  differences: AttributeDiff[]
  /** For each unknown that the user's own expression gives. The other unknowns are the provider's. */
  replays: Map<AttributeDiff, Replay>
  triggers: Read[] | undefined
}

const NO_CONFIGURATION: Replay = { assumed: [], deferred: [], obstacle: 'the plan does not hold its configuration' }

function differencesOf(root: ValueChange): AttributeDiff[] {
  return isObject(root.before) && isObject(root.after) ? compare(root) : []
}

/** The plan's expressions leave out `dynamic` blocks, so only in a type without blocks is all that they lack unset. */
function isLeftToProvider({ path, rules }: AttributeDiff, declaration: Declaration | undefined): boolean {
  if (rules.covering('computed')) return true
  const isUnwritten = declaration?.attributeNames().includes(String(path[0])) === false
  return isUnwritten && rules.subject.facts.entries('blockless').some((entry) => applies(entry, rules.subject))
}

/** Undefined for an unknown that the provider computes. */
export function replayOf(difference: AttributeDiff, declaration: Declaration | undefined): Replay | undefined {
  const { path, before, rules } = difference
  if (certainMirror(rules)) return undefined
  const isSet = declaration?.isSet(path)
  if (isSet === false || (isSet === undefined && isLeftToProvider(difference, declaration))) return undefined
  return declaration?.replay(path, before) ?? NO_CONFIGURATION
}

export function diffResource(resource: ResourceChange, context: PlanContext): ResourceDiff {
  const action = actionOf(resource)
  const declaration = context.configuration.declarationOf(resource)
  const root = rootChangeOf(context, resource, declaration)
  const differences = differencesOf(root)
  const replays = new Map<AttributeDiff, Replay>()
  for (const difference of differences) {
    const replay = difference.unknown === true ? replayOf(difference, declaration) : undefined
    if (replay) replays.set(difference, replay)
  }
  return {
    resource,
    action,
    declaration,
    root,
    differences: action === 'update' ? [...differences, ...remarkedAttributes(root, differences)] : differences,
    replays,
    triggers: resource.action_reason === 'replace_by_triggers' ? declaration?.triggers() : undefined,
  }
}

/** The addresses whose verdicts this one's waits for. */
export function upstreamOf({ replays, triggers = [] }: ResourceDiff): string[] {
  if (replays.size + triggers.length === 0) return []
  return [...triggers, ...[...replays.values()].flatMap(({ assumed }) => assumed)].map(({ address }) => address)
}
