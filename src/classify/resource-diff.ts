import { certainMirror } from '../diff/certainty.ts'
import { compare } from '../diff/compare.ts'
import { applies } from '../diff/conditions.ts'
import { type AttributeDiff, fieldOf, type ValueChange } from '../diff/value-change.ts'
import type { Declaration, Read, Replay } from '../eval/model.ts'
import type { ResourceChange } from '../input/plan.ts'
import { isEqual, isObject, leavesOf } from '../values/json.ts'
import { formatPath, type Mask, maskAt } from '../values/path.ts'
import { guarded } from './guard.ts'
import { actionOf, type PlanContext, rootChangeOf } from './plan-context.ts'
import type { Problem } from './reasons.ts'

/** What can be learnt of one planned change before the verdicts on the others are in. */
export interface ResourceDiff {
  readonly resource: ResourceChange
  readonly action: string
  readonly declaration: Declaration | undefined
  readonly root: ValueChange
  readonly differences: readonly AttributeDiff[]
  /** For each unknown that the user's own expression gives. The other unknowns are the provider's. */
  readonly replays: ReadonlyMap<AttributeDiff, Replay>
  readonly triggers: Read[] | undefined
}

export interface PlanDiff {
  readonly resources: readonly ResourceDiff[]
  /** The changes on which a rule failed. */
  readonly failed: readonly ResourceChange[]
  readonly problems: readonly Problem[]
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

function markedPaths(mask: Mask): string {
  const marked = leavesOf(mask).filter(({ value }) => value === true)
  return JSON.stringify(marked.map(({ path }) => formatPath(path)).sort())
}

/** The attributes that keep their value, and only become sensitive or stop being so. */
function remarkedAttributes(root: ValueChange, differences: AttributeDiff[]): AttributeDiff[] {
  if (isEqual(root.beforeSensitive, root.afterSensitive)) return []
  const differing = new Set(differences.map(({ path }) => path[0]))
  const names = [root.beforeSensitive, root.afterSensitive].flatMap((mask) => (isObject(mask) ? Object.keys(mask) : []))
  return [...new Set(names)]
    .filter(
      (name) => !differing.has(name) && !isEqual(maskAt(root.beforeSensitive, name), maskAt(root.afterSensitive, name)),
    )
    .sort()
    .map((name) => fieldOf(root, name))
    .filter(({ beforeSensitive, afterSensitive }) => markedPaths(beforeSensitive) !== markedPaths(afterSensitive))
    .map((valueChange) => ({ ...valueChange, ruleMatch: { rule: 'marks' } }))
}

function diffResource(resource: ResourceChange, context: PlanContext): ResourceDiff {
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

/** The diff stage: the differences in each planned change, each with the rule that makes its sides equal, if one does. */
export function diffPlan(context: PlanContext): PlanDiff {
  return guarded([], (guard) => {
    const changed = context.resources.filter((resource) => actionOf(resource) !== 'no-op')
    const diffs = changed.map((resource) => guard('change', () => diffResource(resource, context), resource.address))
    return { resources: diffs.filter((diff) => diff !== undefined), failed: changed.filter((_, at) => !diffs[at]) }
  })
}

/** The addresses whose verdicts this one's waits for. */
export function upstreamOf({ replays, triggers = [] }: ResourceDiff): string[] {
  if (replays.size + triggers.length === 0) return []
  return [...triggers, ...[...replays.values()].flatMap(({ assumed }) => assumed)].map(({ address }) => address)
}
