import { openBlindSpots } from '../classify/cautions/blind-spots.ts'
import { isKept, type Scene } from '../classify/scene.ts'
import type { ResourceChange } from '../evidence/plan.ts'
import { childOf, isEmpty, isObject, isScalar, type Json, type JsonObject } from '../values/json.ts'

/** What an import finds an object by. */
export type Handle = { id: string } | { identity: JsonObject }

export interface Target {
  resource: ResourceChange
  /** Those not yet tried, the surest first. */
  handles: Handle[]
}

/** These keep their objects in the state alone, so there is nothing to read. */
const NO_SERVICE = /^(?:terraform|null|random|time|tls|local|archive)_/

function filled(template: string, values: Json | undefined): string | undefined {
  let isWhole = true
  const id = template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = childOf(values, name)
    isWhole &&= isScalar(value) && value !== ''
    return String(value)
  })
  return isWhole ? id : undefined
}

/** An AWS resource may set a region of its own, which its import id must then name. Not every type takes that form. */
function suffixesOf(resource: ResourceChange, scene: Scene): string[] {
  const setsRegion = resource.type.startsWith('aws_') && scene.configuration.declarationOf(resource)?.isSet(['region'])
  return setsRegion ? ['@{region}', ''] : ['']
}

function handlesOf(resource: ResourceChange, scene: Scene): Handle[] {
  const { before, before_identity: identity } = resource.change
  const byTemplate = (template: string): Handle[] =>
    suffixesOf(resource, scene).flatMap((suffix) => {
      const id = filled(template + suffix, before)
      return id === undefined ? [] : [{ id }]
    })
  const known = scene.catalogue(resource.type).entries('import-id')
  const catalogued = known.flatMap(({ template }) => byTemplate(template))
  const identified = isObject(identity) && !isEmpty(identity) ? [{ identity }] : []
  return catalogued.length > 0 ? [...catalogued, ...identified] : [...identified, ...byTemplate('{id}')]
}

/** The objects worth a fresh reading. One that the plan destroys has no drift left to find. */
export function chooseTargets(scene: Scene, all: boolean): Target[] {
  return [...scene.changes.values()]
    .filter(isKept)
    .filter((resource) =>
      all ? !NO_SERVICE.test(resource.type) : openBlindSpots(resource, scene).some(({ isReadable }) => isReadable),
    )
    .map((resource) => ({ resource, handles: handlesOf(resource, scene) }))
}

/** An id can mean one object in one account, region or project, and another in the next. */
export function isSameObject({ change: { before } }: ResourceChange, live: JsonObject): boolean {
  return ['arn', 'region', 'self_link'].every((name) => {
    const [stored, found] = [childOf(before, name), childOf(live, name)]
    return isEmpty(stored) || isEmpty(found) || typeof stored !== 'string' || stored === found
  })
}
