import { filled } from '../catalogue/template.ts'
import { isKept, type PlanContext, rootChangeOf } from '../classify/plan-context.ts'
import { openBlindSpots } from '../classify/warnings/blind-spots.ts'
import { applies } from '../diff/conditions.ts'
import type { ResourceChange } from '../input/plan.ts'
import { childOf, isEmpty, isObject, type JsonObject } from '../values/json.ts'

/** What an import finds an object by. */
export type ImportKey = { id: string } | { identity: JsonObject }

export interface ImportTarget {
  resource: ResourceChange
  /** Those not yet tried, the surest first. */
  handles: ImportKey[]
}

/** These keep their objects in the state alone, so there is nothing to read. */
const NO_SERVICE = /^(?:terraform|null|random|time|tls|local|archive)_/

/** An AWS resource may set a region of its own, which its import id must then name. Not every type takes that form. */
function suffixesOf(resource: ResourceChange, context: PlanContext): string[] {
  const setsRegion =
    resource.type.startsWith('aws_') && context.configuration.declarationOf(resource)?.isSet(['region'])
  return setsRegion ? ['@{region}', ''] : ['']
}

function importKeysOf(resource: ResourceChange, context: PlanContext): ImportKey[] {
  const { before, before_identity: identity } = resource.change
  const byTemplate = (template: string): ImportKey[] =>
    suffixesOf(resource, context).flatMap((suffix) => {
      const id = filled(template + suffix, (name) => childOf(before, name))
      return id === undefined ? [] : [{ id }]
    })
  const { subject } = rootChangeOf(context, resource, context.configuration.declarationOf(resource)).rules
  const known = subject.facts.entries('import-id').filter((entry) => applies(entry, subject))
  const catalogued = known.flatMap(({ template }) => byTemplate(template))
  const identified = isObject(identity) && !isEmpty(identity) ? [{ identity }] : []
  return catalogued.length > 0 ? [...catalogued, ...identified] : [...identified, ...byTemplate('{id}')]
}

/** The objects worth a fresh reading. One that the plan destroys has no drift left to find. */
export function chooseTargets(context: PlanContext, all: boolean): ImportTarget[] {
  return [...context.changes.values()]
    .filter(isKept)
    .filter((resource) =>
      all ? !NO_SERVICE.test(resource.type) : openBlindSpots(resource, context).some(({ isReadable }) => isReadable),
    )
    .map((resource) => ({ resource, handles: importKeysOf(resource, context) }))
}

/** An id can mean one object in one account, region or project, and another in the next. */
export function isSameObject({ change: { before } }: ResourceChange, live: JsonObject): boolean {
  return ['arn', 'region', 'self_link'].every((name) => {
    const [stored, found] = [childOf(before, name), childOf(live, name)]
    return isEmpty(stored) || isEmpty(found) || typeof stored !== 'string' || stored === found
  })
}
