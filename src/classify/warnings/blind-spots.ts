import type { EntryOf } from '../../catalogue/entry.ts'
import { patternKeys } from '../../catalogue/trie.ts'
import { versionFit } from '../../catalogue/versions.ts'
import { applies, concretePath, valuesAt } from '../../diff/conditions.ts'
import type { Plan, ResourceChange } from '../../input/plan.ts'
import { isEmpty, isObject } from '../../values/json.ts'
import type { RawWarning } from '../model.ts'
import { isKept, type PlanContext, rootChangeOf } from '../plan-context.ts'
import { linksOf } from '../result.ts'

interface BlindSpot {
  entry: EntryOf<'blind-spot'>
  path: string
  /** Whether an import returns the attribute. */
  isReadable: boolean
}

/** Where the provider would not notice the loss of a value that the resource configures. */
export function openBlindSpots(resource: ResourceChange, context: PlanContext): BlindSpot[] {
  const known = context.catalogue(resource.type).entries('blind-spot')
  if (known.length === 0 || !isKept(resource)) return []

  const declaration = context.configuration.declarationOf(resource)
  const { after, rules } = rootChangeOf(context, resource, declaration)
  const isConfigured = (keys: readonly string[]): boolean =>
    valuesAt(after, keys).some((value) => !isEmpty(value)) && declaration?.isSet(concretePath(after, keys)) !== false
  return known
    .filter((entry) => applies(entry, rules.subject))
    .flatMap((entry) => entry.paths.map((path) => ({ entry, path, keys: patternKeys(path) })))
    .filter(({ keys }) => isConfigured(keys))
    .map(({ entry, path, keys }) => ({ entry, path, isReadable: !rules.at(keys).covering('client-side') }))
}

/** Warns of the blind spots that no fresh reading has looked into. */
export function blindSpotOf(
  resource: ResourceChange,
  context: PlanContext,
  observed: ResourceChange | undefined,
): RawWarning | undefined {
  const spots = openBlindSpots(resource, context).filter(
    ({ isReadable }) => !isReadable || !isObject(observed?.change.before),
  )
  if (spots.length === 0) return undefined

  const entries = spots.map(({ entry }) => entry)
  const version = context.configuration.providerVersion(resource)
  return {
    reason: {
      code: 'blind-spot',
      paths: [...new Set(spots.map(({ path }) => path))],
      entries,
      isVersionCertain: entries.every((entry) => versionFit(entry, version) === 'surely'),
      isReadable: spots.some(({ isReadable }) => isReadable),
    },
    address: resource.address,
    links: linksOf(entries),
    location: context.configuration.declarationOf(resource)?.location,
  }
}

/** Warns of each object that a fresh reading set out to read and could not, lest silence pass for a clean reading. */
export function notObserved(observed: Plan | undefined, context: PlanContext): RawWarning[] {
  return (observed?.notObserved ?? []).flatMap(({ address, reason: why }): RawWarning[] => {
    const resource = context.changes.get(address)
    if (!resource) return []
    const location = context.configuration.declarationOf(resource)?.location
    return [{ reason: { code: 'not-observed', why }, address, location }]
  })
}
