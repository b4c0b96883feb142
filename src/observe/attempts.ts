import type { NotObservedReason } from '../input/not-observed.ts'
import type { ResourceChange, StateObject } from '../input/plan.ts'
import { type Import, isAbout, obstacleIn, type Round } from './round.ts'
import { type ImportTarget, isSameObject } from './targets.ts'

export type ImportResult = { resource: ResourceChange } & ({ live: StateObject } | { obstacle: NotObservedReason })

/** Each object is an argument of the engine, and Windows has room for 32,000 characters of them. */
const MOST_AT_ONCE = 300
/** Enough to single out one object in a batch, and an end to it where every object crashes the provider. */
const MOST_SPLITS = 10

function inBatches<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size))
}

/** Tries until each object is read, or has failed for a reason that no other attempt would mend. */
export async function readAll(
  targets: ImportTarget[],
  providerOf: (resource: ResourceChange) => string | undefined,
  run: (imports: Import[]) => Promise<Round>,
): Promise<ImportResult[]> {
  const results = new Map(
    targets.map(({ resource }): [string, ImportResult] => [resource.address, { resource, obstacle: 'no-id' }]),
  )
  const toImport = (target: ImportTarget, at: number): Import[] => {
    const { resource, handles } = target
    const provider = providerOf(resource)
    const to = provider ? `${resource.type}.plan_triage_${at}` : resource.address
    return handles.slice(0, 1).map((handle) => ({ target, handle, to, provider }))
  }
  const queue = inBatches(targets, MOST_AT_ONCE)
  let splits = 0
  for (const batch of queue) {
    const imports = batch.flatMap(toImport)
    if (imports.length === 0) continue
    const { found, errors, isUnreadable } = await run(imports)
    const general = obstacleIn(errors.filter((error) => !error.address && !imports.some((one) => isAbout(error, one))))
    const isSplit = (isUnreadable || obstacleIn(errors) === 'crashed') && imports.length > 1 && splits++ < MOST_SPLITS
    const [unexplained, retries]: [ImportTarget[], ImportTarget[]] = [[], []]
    for (const one of imports) {
      const { resource, handles } = one.target
      const live = found.get(one.to)
      if (live?.values && isSameObject(resource, live.values)) {
        results.set(resource.address, { resource, live })
        continue
      }
      const own = errors.filter((error) => isAbout(error, one))
      const obstacle = live ? 'other-object' : own.length > 0 ? obstacleIn(own) : general
      results.set(resource.address, { resource, obstacle })
      if (!live && (own.length === 0 || isSplit)) unexplained.push(one.target)
      else if (obstacle !== 'no-import') retries.push({ resource, handles: handles.slice(1) })
    }
    // A crash takes the provider's other objects with it, and a failure those that wait for the object.
    if (isSplit) queue.push(...inBatches(unexplained, Math.ceil(unexplained.length / 2) || 1))
    else if (unexplained.length < imports.length) retries.push(...unexplained)
    else retries.push(...unexplained.map(({ resource, handles }) => ({ resource, handles: handles.slice(1) })))
    queue.push(...inBatches(retries, MOST_AT_ONCE))
  }
  return [...results.values()]
}
