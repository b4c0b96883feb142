import { type AttributeDiff, fieldOf, isReal, memberOf } from '../../diff/value-change.ts'
import type { Declaration } from '../../eval/model.ts'
import { isEmpty, isObject, type Json } from '../../values/json.ts'
import { hasMark, maskAt } from '../../values/path.ts'
import { UNNAMED_PLACEHOLDER } from '../../values/placeholder.ts'
import { compareWorkedOut, isLeftOut } from '../causes.ts'
import type { AttributeResult, ResourceResult } from '../model.ts'
import { type PlanContext, rootChangeOf } from '../plan-context.ts'
import { attributeOf } from '../result.ts'

type Unknown = Pick<AttributeResult, 'difference' | 'root' | 'forcesReplacement'>

/** The planned value, with each unknown as far as the configuration gives it. Those that the provider computes are left out. */
function filled(change: AttributeDiff, declaration: Declaration): Json | undefined {
  const { path, after, unknown } = change
  if (unknown === true)
    return declaration.isSet(path) ? (declaration.partialValue(path) ?? UNNAMED_PLACEHOLDER) : undefined
  if (!hasMark(unknown)) return after
  if (Array.isArray(after)) return after.map((_, at) => filled(memberOf(change, -1, at), declaration) ?? null)
  const keys = new Set([after, unknown].flatMap((side) => (isObject(side) ? Object.keys(side) : [])))
  const fields = [...keys].sort().map((key) => [key, filled(fieldOf(change, key), declaration)])
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined))
}

/** A create lists no attribute that is wholly unknown, so these are found by what the configuration sets. */
function unknownsOfCreate({ resource }: ResourceResult, context: PlanContext): Unknown[] {
  const declaration = context.configuration.declarationOf(resource)
  const names = declaration?.attributeNames().filter((name) => hasMark(maskAt(resource.change.after_unknown, name)))
  if (!names?.length) return []
  const root = rootChangeOf(context, resource, declaration)
  return names.map((name) => ({ difference: fieldOf(root, name), root, forcesReplacement: false }))
}

/** One that was worked out in full has its edits listed already. */
function isOpenUnknown({ significance, difference, trace }: AttributeResult): boolean {
  return (
    significance !== 'noise' && significance !== 'incidental' && hasMark(difference.unknown) && !trace?.edits.length
  )
}

/**
 * What the configuration shows of the values that the plan calls unknown: the whole of a new one, and of another, how it
 * differs from the old one. `declarationOf` must put in no old values, or a new id would be shown as the old one.
 */
export function partlyKnownOf(
  result: ResourceResult,
  context: PlanContext,
  declarationOf: PlanContext['configuration']['declarationOf'],
): AttributeResult[] {
  const { resource, action, verdict, attributes, reason } = result
  if (verdict === 'noise' || verdict === 'ignored-drift' || reason.kind === 'rename') return []
  const isCreate = action === 'create'
  const unknowns = isCreate ? unknownsOfCreate(result, context) : attributes.filter(isOpenUnknown)
  const declaration = unknowns.length > 0 ? declarationOf(resource) : undefined
  if (!declaration) return []
  return unknowns.flatMap(({ difference, root, forcesReplacement }) => {
    const value = filled(difference, declaration)
    if (value === undefined || (value === UNNAMED_PLACEHOLDER && !isCreate)) return []
    const differences =
      difference.unknown === true && !isEmpty(difference.before)
        ? compareWorkedOut(difference, value).filter((one) => isReal(one) && !isLeftOut(one))
        : [{ ...difference, after: value, unknown: undefined }]
    return differences.map((one) => ({
      ...attributeOf(one, { resource, root }, 'real', { rule: 'worked-out' }),
      forcesReplacement,
    }))
  })
}
