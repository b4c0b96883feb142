import type { EntryOf } from '../../catalogue/entry.ts'
import { patternKeys } from '../../catalogue/trie.ts'
import { versionFit } from '../../catalogue/versions.ts'
import { applies, concretePath, valuesAt } from '../../diff/conditions.ts'
import type { ResourceChange } from '../../evidence/plan.ts'
import { isEmpty, isObject } from '../../values/json.ts'
import { saidBy, wayOut } from '../explain/entries.ts'
import { code, listed, paragraph, say } from '../explain/sentence.ts'
import type { Caution } from '../model.ts'
import { isKept, type Scene, spotOf } from '../scene.ts'

interface BlindSpot {
  entry: EntryOf<'blind-spot'>
  path: string
  /** Whether an import returns the attribute. */
  isReadable: boolean
}

/** Where the provider would not notice the loss of a value that the resource configures. */
export function openBlindSpots(resource: ResourceChange, scene: Scene): BlindSpot[] {
  const known = scene.catalogue(resource.type).entries('blind-spot')
  if (known.length === 0 || !isKept(resource)) return []

  const declaration = scene.configuration.declarationOf(resource)
  const { after, reading } = spotOf(scene, resource, declaration)
  const isConfigured = (keys: readonly string[]): boolean =>
    valuesAt(after, keys).some((value) => !isEmpty(value)) && declaration?.isSet(concretePath(after, keys)) !== false
  return known
    .filter((entry) => applies(entry, reading.subject))
    .flatMap((entry) => entry.paths.map((path) => ({ entry, path, keys: patternKeys(path) })))
    .filter(({ keys }) => isConfigured(keys))
    .map(({ entry, path, keys }) => ({ entry, path, isReadable: !reading.at(keys).covering('client-side') }))
}

/** Warns of the blind spots that no fresh reading has looked into. */
export function blindSpotOf(
  resource: ResourceChange,
  scene: Scene,
  observed: ResourceChange | undefined,
): Caution | undefined {
  const spots = openBlindSpots(resource, scene).filter(
    ({ isReadable }) => !isReadable || !isObject(observed?.change.before),
  )
  if (spots.length === 0) return undefined

  const entries = spots.map(({ entry }) => entry)
  const paths = listed([...new Set(spots.map(({ path }) => path))], code, 3, 'attribute')
  const version = scene.configuration.providerVersion(resource)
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
    location: scene.configuration.declarationOf(resource)?.location,
  }
}
