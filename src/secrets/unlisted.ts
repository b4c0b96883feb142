import { attributesOf, namingAttributes } from '../classify/create-or-delete.ts'
import type { AttributeResult, ResourceResult } from '../classify/model.ts'
import { type PlanContext, rootChangeOf } from '../classify/plan-context.ts'
import { attributeOf } from '../classify/result.ts'
import { fieldOf } from '../diff/value-change.ts'
import type { ResourceChange } from '../input/plan.ts'
import { plannedBlock } from '../input/source/locate.ts'
import { groupBy } from '../values/collections.ts'
import { digestOfJson } from '../values/digest.ts'
import { childOf, isEmpty, isObject, type Json, type JsonObject, leavesOf } from '../values/json.ts'
import { memoised, once, weaklyMemoised } from '../values/memoised.ts'
import { formatPath, hasMark, type Mask, maskAt } from '../values/path.ts'
import { underAny, withoutPaths } from '../values/path-pattern.ts'
import type { Masker } from './masker.ts'
import { HIDDEN, SENSITIVE, withoutNumbers } from './masks.ts'
import type { Redactor } from './redactor.ts'

// `verify` compares what a report lists. These digests stand for the rest of what a change does. Each is made of masked
// values, so it confirms no guess at a secret.

/** Each gives undefined where the report lists all there is. */
export interface UnlistedDigests {
  readonly ofResult: (result: ResourceResult) => string | undefined
  readonly ofImport: (address: string) => string | undefined
  readonly ofAction: (address: string) => string | undefined
}

const digestOf = (parts: Json[]): string | undefined =>
  parts.length > 0 ? digestOfJson(withoutNumbers(JSON.stringify(parts))) : undefined

function withoutMarked(value: Json, mask: Mask): Json {
  if (mask === true) return SENSITIVE
  if (!hasMark(mask)) return value
  if (Array.isArray(value)) return value.map((member, at) => withoutMarked(member, maskAt(mask, at)))
  if (!isObject(value)) return SENSITIVE
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withoutMarked(inner, maskAt(mask, key))]))
}

/** A report masks a whole new block for one secret in it, where the plan prints the rest. */
function besideSecrets({ difference, resource, root }: AttributeResult): AttributeResult[] {
  const { before, after = null, afterSensitive, secretFrom } = difference
  if (secretFrom !== undefined || !isEmpty(before) || !hasMark(afterSensitive)) return []
  const rest = { ...difference, after: withoutMarked(after, afterSensitive), afterSensitive: undefined }
  return [attributeOf(rest, { resource, root }, 'real', { rule: 'created' })]
}

/** All the instances of a block share its expressions. */
const referencesIn = weaklyMemoised((expressions: JsonObject) =>
  memoised((name: string) =>
    leavesOf(childOf(expressions, name)).flatMap(({ path, value }) =>
      path.at(-2) === 'references' ? String(value) : [],
    ),
  ),
)

/** The arguments whose values are known only after apply, each with what its expression refers to. */
function referencesOfUnknowns({ resource, action, attributes }: ResourceResult, { plan }: PlanContext): string[][] {
  const { after_unknown: unknown } = resource.change
  const changing = attributes.filter(({ verdict }) => verdict === 'real').map(({ path }) => String(path[0]))
  const names = action === 'create' && isObject(unknown) ? Object.keys(unknown) : new Set(changing)
  const unknowns = [...names].filter((name) => hasMark(maskAt(unknown, name)))
  const expressions = unknowns.length > 0 ? plannedBlock(plan, resource.address)?.expressions : undefined
  if (!expressions) return []
  return unknowns.sort().flatMap((name) => {
    const references = referencesIn(expressions)(name)
    return references.length > 0 ? [[name, ...references]] : []
  })
}

export function unlistedDigests(context: PlanContext, redactor: Redactor, mask: Masker['attribute']): UnlistedDigests {
  const invocations = once(() => groupBy(context.plan.invocations, ({ address }) => address))
  const rooted = (resource: ResourceChange): Pick<AttributeResult, 'resource' | 'root'> => ({
    resource,
    root: rootChangeOf(context, resource, undefined),
  })

  function valuesOf(attributes: readonly AttributeResult[], acceptedPaths: readonly string[] = []): Json[] {
    const isAccepted = underAny(acceptedPaths)
    return attributes.map(mask).flatMap(({ path: steps, before = null, after = null }) => {
      const path = formatPath(steps)
      return isAccepted(path) ? [] : [[path, before, withoutPaths(after, path, isAccepted)]]
    })
  }

  /** A rename lists no attribute, of the object that goes or of the one that comes. */
  function ofRename({ resource }: ResourceResult): AttributeResult[] {
    const subject = rooted(resource)
    return [...namingAttributes(subject), ...(resource.change.after ? attributesOf(subject) : [])]
  }

  return {
    ofResult(result) {
      if (result.action === 'drift') return undefined
      const listed = result.reason.kind === 'rename' ? ofRename(result) : result.attributes
      const attributes = [...(listed === result.attributes ? [] : listed), ...listed.flatMap(besideSecrets)]
      const references = referencesOfUnknowns(result, context).map((texts) => texts.map((one) => redactor.address(one)))
      return digestOf([...(attributes.length > 0 ? valuesOf(attributes, result.acceptedPaths) : []), ...references])
    },
    ofImport(address) {
      const resource = context.changes.get(address)
      if (!resource) return undefined
      const subject = rooted(resource)
      const given = { ...subject.root, before: resource.change.importing, after: undefined, unknown: undefined }
      const ids = ['id', 'identity'].map((name) => attributeOf(fieldOf(given, name), subject, 'real', { rule: 'id' }))
      return digestOf(valuesOf([...ids, ...namingAttributes(subject)]))
    },
    ofAction(address) {
      const { config_values: values, config_sensitive: marks } = invocations().get(address)?.[0] ?? {}
      if (isEmpty(values)) return undefined
      return digestOf([redactor.hidesValues ? HIDDEN : redactor.value(withoutMarked(values ?? null, marks), [])])
    },
  }
}
