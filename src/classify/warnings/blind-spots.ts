import type { EntryOf } from '../../catalogue/entry.ts'
import { patternKeys } from '../../catalogue/trie.ts'
import { versionFit } from '../../catalogue/versions.ts'
import { applies, concretePath, valuesAt } from '../../diff/conditions.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { isEmpty, isObject } from '../../values/json.ts'
import { saidBy, wayOut } from '../explain/entries.ts'
import { code, listed, paragraph, say } from '../explain/sentence.ts'
import type { RawWarning } from '../model.ts'
import { isKept, type PlanContext, rootChangeOf } from '../plan-context.ts'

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
  const paths = listed([...new Set(spots.map(({ path }) => path))], code, 3, 'attribute')
  const version = context.configuration.providerVersion(resource)
  const isSure = entries.every((entry) => versionFit(entry, version) === 'surely')
  return {
    code: 'blind-spot',
    address: resource.address,
    message: paragraph(
      say`${isSure ? 'This provider does' : 'Some versions of this provider do'} not notice drift in ${paths}, so a quiet plan proves nothing there.`,
      ...saidBy(entries, 'note'),
      ...wayOut(entries),
      spots.some(({ isReadable }) => isReadable) &&
        say`A fresh reading (${code('plan-triage observe')}) shows what is live.`,
    ),
    links: saidBy(entries, 'source'),
    location: context.configuration.declarationOf(resource)?.location,
  }
}
