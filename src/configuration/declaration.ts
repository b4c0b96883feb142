import type { ResourceChange } from '../evidence/plan.ts'
import { blockAddress } from '../evidence/source/locate.ts'
import { childOf, isEqual } from '../values/json.ts'
import { hasMark, maskAt } from '../values/mask.ts'
import { lastMemoised } from '../values/memoised.ts'
import type { Path, Step } from '../values/path.ts'
import { asBareReference, isPresent, knownPart, shapedLike } from './configured.ts'
import { triggersOf } from './lifecycle.ts'
import type { Declaration } from './model.ts'
import { replayValue } from './replay.ts'
import type { BlockScope } from './scope/block.ts'
import { fromChange } from './scope/instances.ts'
import type { ModuleScope } from './scope/module.ts'
import { mayBeBlock, oneOf, select } from './scope/select.ts'
import { readsOn } from './value/reads.ts'
import { factsOf } from './value/trail.ts'
import { flatten, type Value } from './value/value.ts'
import type { Written } from './written.ts'

/** Where an instance stands: its module's instance, and its own key. */
export type Locate = (resource: ResourceChange) => { scope: ModuleScope; key: Step | undefined }

export type Declare = (resource: ResourceChange, written: Written) => Declaration

export function createDeclare(locate: Locate): Declare {
  // Questions come in runs about one resource, so only the values of the latest are kept.
  const placeOf = lastMemoised((resource: ResourceChange) => {
    const { scope, key } = locate(resource)
    const block = scope.resource(blockAddress(resource)) as BlockScope
    return { scope, key, block, body: block.body(key), instance: fromChange(resource) }
  })

  return (
    resource,
    { location, hasSource, isUnreadable, ignoredPaths, names, visibleNames, literals, unmarkingNames },
  ) => {
    const { before, after, after_unknown } = resource.change
    const candidates = (path: Path): Value[] => {
      const { body, instance } = placeOf(resource)
      return select(body, instance, path, hasSource)
    }
    const valueAt = (path: Path): Value => oneOf(candidates(path))
    return {
      location,
      hasSource,
      isUnreadable,
      ignoredPaths,
      isSet(path) {
        const [name = ''] = path
        if (path.length > 0 && !names.includes(String(name))) {
          const planned = {
            before: childOf(before, name),
            after: childOf(after, name),
            unknown: maskAt(after_unknown, name),
          }
          return hasSource || !mayBeBlock(planned) ? false : undefined
        }
        const [only, ...others] = new Set(candidates(path).map(isPresent))
        return others.length === 0 ? only : undefined
      },
      attributeNames: () => names,
      visibleNames: () => visibleNames,
      configuredValue(name) {
        const json = literals.get(name) ?? knownPart(valueAt([name]))
        return json === undefined ? json : shapedLike(json, childOf(after, name) ?? childOf(before, name))
      },
      matchesReference(name) {
        const [json, planned] = [knownPart(asBareReference(valueAt([name]))), childOf(after, name)]
        return json !== undefined && isEqual(shapedLike(json, planned), planned)
      },
      reads: (path) => readsOn(flatten(valueAt(path)).trail),
      readsSecret: (name) => flatten(valueAt([name])).trail.isSecret,
      unmarksSecret(path) {
        const name = String(path[0])
        if (!unmarkingNames.includes(name)) return false
        // Without source, a mark within the attribute accounts for the secret that it reads.
        if (!hasSource) return !hasMark(maskAt(resource.change.after_sensitive, name))
        const { trail } = flatten(valueAt(path))
        return trail.isSecret && factsOf(trail, { throughSettled: true }).some(({ kind }) => kind === 'unmarked')
      },
      replay: (path, old) => replayValue(valueAt(path), old, hasMark(path.reduce(maskAt, after_unknown))),
      triggers() {
        const { scope, key, block } = placeOf(resource)
        const { source } = block.definition
        return source && triggersOf(source, scope.instance(), block.environment(key))
      },
    }
  }
}
