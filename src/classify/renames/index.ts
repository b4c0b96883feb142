import { addressStepsOf, modulesOf, writeSteps } from '../../values/move-statement.ts'
import { attributesOf, namesAmong } from '../create-or-delete.ts'
import type { MoveFix, ResourceResult } from '../model.ts'
import type { PlanContext } from '../plan-context.ts'
import type { RenamedObject } from '../reasons.ts'
import type { ResourceDiff } from '../resource-diff.ts'
import { resultOf } from '../result.ts'
import type { Rename } from './pairing.ts'

/** Where an address's old object goes, and where its new one comes from. */
export interface Moves {
  readonly departure?: Rename
  readonly arrival?: Rename
}

/** All that it destroys is created elsewhere, and all that it creates is destroyed elsewhere. */
export function isOnlyRenamed({ action }: ResourceDiff, { departure, arrival }: Moves): boolean {
  return (
    Boolean(departure ?? arrival) &&
    Boolean(departure ?? action === 'create') &&
    Boolean(arrival ?? action === 'delete')
  )
}

function wayOf({ from, to }: Rename): RenamedObject['way'] {
  if (from.resource.type !== to.resource.type) return 'change-of-type'
  // The engine refuses a `moved` block from an address that is still declared, or to one that is taken.
  return from.action === 'replace' || to.action === 'replace' ? 'shift' : 'move'
}

function moduleOf({ module }: Rename): MoveFix['module'] {
  return module && { from: writeSteps(module.statement.from), to: writeSteps(module.statement.to) }
}

function fixesOf(rename: Rename): MoveFix[] {
  const [kind, from, to] = [wayOf(rename), rename.from.resource.address, rename.to.resource.address]
  return kind === 'change-of-type' ? [] : [{ kind, from, to, module: moduleOf(rename), isUnproven: !!rename.doubt }]
}

function objectOf(rename: Rename, { configuration }: PlanContext): RenamedObject {
  const [from, to] = [rename.from.resource.address, rename.to.resource.address]
  const statement = rename.module?.statement ?? { from: addressStepsOf(from), to: addressStepsOf(to) }
  return {
    from,
    to,
    module: moduleOf(rename),
    names: namesAmong(attributesOf(rename.to)),
    way: wayOf(rename),
    dependsOnVariables: configuration.dependsOnVariables(statement),
    successors: rename.to.root.rules.subject.facts.entries('successor'),
  }
}

export function classifyRename(
  resourceDiff: ResourceDiff,
  { departure, arrival }: Moves,
  context: PlanContext,
): ResourceResult {
  const all = [departure, arrival].filter((one) => one !== undefined)
  const isAmbiguous = all.some((one) => one.isAmbiguous)
  const doubt = all.find((one) => one.doubt)?.doubt
  // The old objects of a renamed module have no block left, and the rename was made at the module's call.
  const call = departure?.module && context.configuration.locateCall(modulesOf(departure.module.statement.to))
  return resultOf(resourceDiff, [], {
    ...(call && { location: call }),
    verdict: 'spurious-replacement',
    confidence: isAmbiguous || doubt ? 'likely' : 'proven',
    reason: {
      kind: 'rename',
      departure: departure && objectOf(departure, context),
      arrival: arrival && objectOf(arrival, context),
      isAmbiguous,
      doubt,
    },
    fixes: all.flatMap(fixesOf),
    downstream: { attributes: [], differences: [], computed: 'renewed', movedFrom: arrival?.from.resource },
  })
}
