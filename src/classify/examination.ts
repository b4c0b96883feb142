import type { Declaration, Read, Replay } from '../configuration/model.ts'
import { certainMirror } from '../diff/certainty.ts'
import { compare } from '../diff/compare.ts'
import { applies } from '../diff/conditions.ts'
import type { Difference, Spot } from '../diff/spot.ts'
import type { ResourceChange } from '../evidence/plan.ts'
import { isObject } from '../values/json.ts'
import { remarkedAttributes } from './marks.ts'
import { actionOf, type Scene, spotOf } from './scene.ts'

/** What can be learnt of one planned change before the verdicts on the others are in. */
export interface Examination {
  resource: ResourceChange
  action: string
  declaration: Declaration | undefined
  root: Spot
  differences: Difference[]
  /** For each unknown that the user's own expression gives. The other unknowns are the provider's. */
  replays: Map<Difference, Replay>
  triggers: Read[] | undefined
}

const NO_CONFIGURATION: Replay = { assumed: [], deferred: [], obstacle: 'the plan does not hold its configuration' }

function differencesOf(root: Spot): Difference[] {
  return isObject(root.before) && isObject(root.after) ? compare(root) : []
}

/** The plan's expressions leave out `dynamic` blocks, so only in a type without blocks is all that they lack unset. */
function isLeftToProvider({ path, reading }: Difference, declaration: Declaration | undefined): boolean {
  if (reading.covering('computed')) return true
  const isUnwritten = declaration?.attributeNames().includes(String(path[0])) === false
  return isUnwritten && reading.subject.facts.entries('blockless').some((entry) => applies(entry, reading.subject))
}

/** Undefined for an unknown that the provider computes. */
export function replayOf(difference: Difference, declaration: Declaration | undefined): Replay | undefined {
  const { path, before, reading } = difference
  if (certainMirror(reading)) return undefined
  const isSet = declaration?.isSet(path)
  if (isSet === false || (isSet === undefined && isLeftToProvider(difference, declaration))) return undefined
  return declaration?.replay(path, before) ?? NO_CONFIGURATION
}

export function examine(resource: ResourceChange, scene: Scene): Examination {
  const action = actionOf(resource)
  const declaration = scene.configuration.declarationOf(resource)
  const root = spotOf(scene, resource, declaration)
  const differences = differencesOf(root)
  const replays = new Map<Difference, Replay>()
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
export function upstreamOf({ replays, triggers = [] }: Examination): string[] {
  if (replays.size + triggers.length === 0) return []
  return [...triggers, ...[...replays.values()].flatMap(({ assumed }) => assumed)].map(({ address }) => address)
}
