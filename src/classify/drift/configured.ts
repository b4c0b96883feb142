import type { AttributeDiff } from '../../diff/value-change.ts'
import { equivalences } from '../../equivalence/index.ts'
import type { Declaration } from '../../eval/model.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { isSecretArgument } from '../../secrets/marks.ts'
import { childOf, isEqual, isObject, type Json, type JsonObject } from '../../values/json.ts'
import { hasMark, maskAt, valueAt } from '../../values/path.ts'
import { type PlanContext, rootChangeOf } from '../plan-context.ts'
import { deviationsOf } from './deviations.ts'
import { ignoredPathOf } from './model.ts'

const DIGEST = /^(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{128})$/

/** Providers store many values in a form of their own. Short of knowing each, what looks like one is not called drift. */
export function looksRespelled({ before: live, after: wanted, rules }: AttributeDiff): boolean {
  if (rules.covering('suppressed')) return false
  if (typeof live !== 'string' || typeof wanted !== 'string' || live === '' || wanted === '') return false
  if (DIGEST.test(live) && !DIGEST.test(wanted)) return true
  if (rules.verbatim || (rules.inMap && !rules.inDocument)) return live.trim() === wanted.trim()
  const [shorter = '', longer = ''] = [live, wanted]
    .map((text) => text.toLowerCase().replace(/\s+/g, '').replace(/[./]$/, ''))
    .sort((left, right) => left.length - right.length)
  if (shorter === longer || longer.endsWith(`/${shorter}`) || longer.endsWith(`:${shorter}`)) return true
  const document = equivalences.json.canonical(live)
  return document !== undefined && isEqual(document, equivalences.json.canonical(wanted))
}

/** The live blocks, cut down to the arguments that the configured ones set: the rest is the provider's to choose. */
function cutDown(live: Json | undefined, wanted: Json[], alsoKept: readonly string[] = []): Json | undefined {
  if (!Array.isArray(live) || !wanted.some(isObject)) return live
  const keys = new Set([...wanted.flatMap((block) => (isObject(block) ? Object.keys(block) : [])), ...alsoKept])
  const cut = (block: JsonObject, key: string): Json =>
    cutDown(childOf(block, key), wanted.flatMap((one) => childOf(one, key) ?? []).filter(isObject)) ?? null
  return live.map((block) =>
    isObject(block) ? Object.fromEntries([...keys].map((key) => [key, cut(block, key)])) : block,
  )
}

/** The arguments by which a block is recognised as one that another resource manages. */
function echoedKeys(name: string, { type }: ResourceChange, context: PlanContext): string[] {
  const entries = context.catalogue(type).entries('echo')
  return entries.flatMap(({ paths, member }) => (paths.includes(name) && isObject(member) ? Object.keys(member) : []))
}

/** A key of a map that is written, but whose value cannot be worked out. */
export function isOutOfSight({ path, documentAt }: AttributeDiff, declaration: Declaration): boolean {
  const [name, ...keys] = path.slice(0, documentAt)
  const listAt = keys.findIndex((step) => typeof step === 'number')
  const inner = listAt < 0 ? keys : keys.slice(0, listAt)
  if (name === undefined || inner.length === 0) return false
  const isGiven = valueAt(declaration.configuredValue(String(name)), inner) !== undefined
  return !isGiven && declaration.isSet([name, ...inner]) !== false
}

/** A provider may keep no copy of an argument, so that it has none counts only where `ignore_changes` names it. */
function isNotKept(deviation: AttributeDiff, declaration: Declaration): boolean {
  if (deviation.before !== null) return false
  const isNamed = Boolean(ignoredPathOf(deviation, declaration)?.path.length)
  return !isNamed || deviation.path.length > 1 || hasMark(deviation.afterSensitive)
}

/** A block that leaves out an argument which its siblings set, or that cannot be worked out, says nothing of it. */
function isUnspecified({ path, after }: AttributeDiff): boolean {
  const isInBlock = typeof path.at(-1) === 'string' && path.some((step) => typeof step === 'number')
  return isInBlock && (after === undefined || after === null)
}

/** How the object that the plan leaves differs from one configured attribute; undefined if that cannot be worked out. */
export function deviationsFromConfiguration(
  name: string,
  resource: ResourceChange,
  declaration: Declaration,
  context: PlanContext,
): AttributeDiff[] | undefined {
  const { after, after_unknown, after_sensitive } = resource.change
  const wanted = declaration.configuredValue(name)
  const live = childOf(after, name)
  if (wanted === undefined || live === undefined) return undefined
  if (isEqual(wanted, live) || hasMark(maskAt(after_unknown, name))) return []

  const comparable = Array.isArray(wanted) ? cutDown(live, wanted, echoedKeys(name, resource, context)) : live
  if (isEqual(wanted, comparable)) return []
  const values = isObject(after) ? after : {}
  const root = rootChangeOf(context, resource, declaration, {
    before: { ...values, [name]: comparable ?? null },
    after: { ...values, [name]: wanted },
    after_sensitive: {
      ...(isObject(after_sensitive) && after_sensitive),
      [name]: isSecretArgument(name, resource, declaration),
    },
  })
  return deviationsOf(root).filter(
    (deviation) =>
      !isUnspecified(deviation) &&
      !isNotKept(deviation, declaration) &&
      !looksRespelled(deviation) &&
      !isOutOfSight(deviation, declaration),
  )
}
