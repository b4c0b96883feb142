import { patternKeys } from '../../catalogue/field.ts'
import { applies, concretePath, valuesAt } from '../../diff/conditions.ts'
import type { ResourceChange } from '../../evidence/plan.ts'
import { isEmpty, isObject } from '../../values/json.ts'
import { code, listed, paragraph, saidBy, say, wayOut } from '../explain/sentence.ts'
import type { Caution } from '../model.ts'
import { actionOf, type Scene, spotOf } from '../scene.ts'

/** Warns where the provider would not notice the loss of a configured value, and no fresh reading has looked. */
export function blindSpotOf(
  resource: ResourceChange,
  scene: Scene,
  observed: ResourceChange | undefined,
): Caution | undefined {
  const known = scene.catalogue(resource.type).entries('blind-spot')
  if (known.length === 0 || !['no-op', 'update'].includes(actionOf(resource)) || isObject(observed?.change.before))
    return undefined

  const declaration = scene.configuration.declarationOf(resource)
  const { after, reading } = spotOf(scene, resource, declaration)
  const isConfigured = (keys: readonly string[]): boolean =>
    valuesAt(after, keys).some((value) => !isEmpty(value)) && declaration?.isSet(concretePath(after, keys)) !== false
  const spots = known
    .filter((entry) => applies(entry, reading.subject))
    .flatMap((entry) => entry.paths.filter((path) => isConfigured(patternKeys(path))).map((path) => ({ entry, path })))
  if (spots.length === 0) return undefined

  const entries = spots.map(({ entry }) => entry)
  const paths = listed([...new Set(spots.map(({ path }) => path))], code, 3, 'attribute')
  return {
    code: 'blind-spot',
    address: resource.address,
    message: paragraph(
      say`This version of the provider does not notice drift in ${paths}, so a quiet plan proves nothing there.`,
      ...saidBy(entries, 'note'),
      ...wayOut(entries),
      say`A fresh reading (${code('plan-triage observe')}) shows what is live.`,
    ),
    links: saidBy(entries, 'source'),
    location: declaration?.location,
  }
}
