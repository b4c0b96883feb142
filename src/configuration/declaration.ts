import type { ResourceChange } from '../evidence/plan.ts'
import { blockAddress, locationOf } from '../evidence/source/locate.ts'
import { childOf } from '../values/json.ts'
import { hasMark, maskAt } from '../values/mask.ts'
import type { Path, Step } from '../values/path.ts'
import { isPresent, knownPart, shapedLike } from './configured.ts'
import { ignoredPathsOf, triggersOf } from './lifecycle.ts'
import type { Declaration } from './model.ts'
import { replayValue } from './replay.ts'
import { resourceArguments } from './scope/body.ts'
import { fromChange } from './scope/instances.ts'
import type { ModuleScope } from './scope/module.ts'
import { oneOf, select } from './scope/select.ts'
import { lastCached } from './value/cache.ts'
import { readsOn } from './value/reads.ts'
import { flatten, type Value } from './value/value.ts'

function isUnreadable(scope: ModuleScope | undefined): boolean {
  return !!scope && (scope.definition.source?.isIncomplete === true || isUnreadable(scope.caller?.scope))
}

/** Questions come in runs about one resource, so only the values of the latest are kept. */
const latestBody = lastCached((createBody: () => Value) => createBody())

export function declare(resource: ResourceChange, scope: ModuleScope, key: Step | undefined): Declaration | undefined {
  const block = scope.resource(blockAddress(resource))
  if (!block) return undefined
  const { source } = block.definition
  const instance = fromChange(resource)
  const createBody = (): Value => block.body(key)
  const candidates = (path: Path): Value[] => select(latestBody(createBody), instance, path, !!source)
  const valueAt = (path: Path): Value => oneOf(candidates(path))
  return {
    location: source && locationOf(source),
    hasSource: !!source,
    isUnreadable: isUnreadable(scope),
    ignoredPaths: source ? ignoredPathsOf(source) : [],
    isSet(path) {
      const [only, ...others] = new Set(candidates(path).map(isPresent))
      return others.length === 0 ? only : undefined
    },
    attributeNames: () => resourceArguments(block.definition),
    configuredValue(name) {
      const json = knownPart(valueAt([name]))
      return json === undefined
        ? json
        : shapedLike(json, childOf(instance.after, name) ?? childOf(instance.before, name))
    },
    reads: (path) => readsOn(flatten(valueAt(path)).trail),
    readsSecret: (name) => flatten(valueAt([name])).trail.isSecret,
    replay: (path, old) => replayValue(valueAt(path), old, hasMark(path.reduce(maskAt, instance.unknown))),
    triggers: () => source && triggersOf(source, scope.instance(), block.environment(key)),
  }
}
