import { fingerprint } from '../../diff/fingerprint.ts'
import { type AttributeDiff, fieldOf, type ValueChange } from '../../diff/value-change.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { providerOfType } from '../../values/address.ts'
import { groupBy } from '../../values/collections.ts'
import { childOf, isEqual, isObject, isScalar, isZero, type Json, leavesOf, type Scalar } from '../../values/json.ts'
import { memoised, once, weaklyMemoised } from '../../values/memoised.ts'
import { keysOf, overlaps, type Path } from '../../values/path.ts'
import type { PlanContext } from '../plan-context.ts'
import type { DriftContext } from './model.ts'
import { IDENTIFIERS, identifiersOf, pointingAt, textOf, wordsOf } from './pointers.ts'

// A parent that shows what another resource manages, where the catalogue has no `echo` entry to say so.
// That resource must be of a type named for the attribute, point at the parent, and account for every value in question.

const ATTACHES = /^(?:attach(?:ment)?|associat(?:e|ion)|assign(?:ment)?|bind(?:ing)?|member(?:ship)?|link)$/
/** These say what form a value has, and not what it is. */
const FORM_WORDS = new Set(['id', 'arn', 'name', 'all', 'list', 'config', 'configuration', 'setting'])
const DIRECTIONS = [/^(?:ingress|inbound)$/, /^(?:egress|outbound)$/]

const gistOf = (name: string): string[] => wordsOf(name).filter((word) => !FORM_WORDS.has(word))

/** Whether resources of this type may manage that attribute, as `aws_ec2_tag` does `tags`. */
function isNamedFor(type: string, parentType: string, keys: readonly string[]): boolean {
  if (type === parentType || providerOfType(type) !== providerOfType(parentType)) return false
  const extendsParent = type.startsWith(`${parentType}_`)
  const shared = extendsParent ? [] : wordsOf(parentType)
  const subjects = keys.map((key) => {
    const subject = wordsOf(key).findLast((word) => !FORM_WORDS.has(word)) ?? ''
    return DIRECTIONS.some((direction) => direction.test(subject)) ? 'rule' : subject
  })
  return wordsOf(extendsParent ? type.slice(parentType.length) : type).some(
    (word) => ATTACHES.test(word) || (subjects.includes(word) && !shared.includes(word)),
  )
}

/** One reading of a resource. The parent shows its old values until an update or a delete is applied. */
interface Sibling {
  readonly resource: ResourceChange
  readonly side: 'before' | 'after'
  readonly values: Json | undefined
}

/** For a field of a parent's type, the resources of each type that is named for it, by each text that they hold. */
const siblingsIn = weaklyMemoised(({ resources }: PlanContext) => {
  const index = (ofType: ResourceChange[]) => {
    const siblings = ofType.flatMap((resource): Sibling[] =>
      (['before', 'after'] as const).map((side) => ({ resource, side, values: resource.change[side] })),
    )
    const texts = siblings.flatMap((sibling) =>
      leavesOf(sibling.values).map(({ value }) => ({ sibling, text: textOf(value) })),
    )
    return groupBy(texts, ({ text }) => text)
  }
  const types = [...groupBy(resources, ({ type }) => type)].map(([type, ofType]) => ({
    type,
    byText: once(() => index(ofType)),
  }))
  return memoised((parentType: string) =>
    memoised((field: string) => types.filter(({ type }) => isNamedFor(type, parentType, field.split('.')))),
  )
})

interface Manager {
  readonly type: string
  /** Every value that it holds, by the attribute or block at the top and by its own key. */
  readonly leaves: readonly { name: string; key: string | undefined; text: string }[]
  readonly values: Json | undefined
  /** It exists, and its type is the parent's with the attribute's name added, as `aws_s3_bucket_versioning` is. */
  readonly isBlockItself: boolean
  /** The attributes that say what it manages: its identifiers, and what is configured and not copied from that field. */
  readonly own: ReadonlySet<string>
}

function managersOf(field: readonly string[], { context, resource }: DriftContext): Manager[] {
  const types = siblingsIn(context)(resource.type)(field.join('.'))
  const identifiers = types.length > 0 ? [...identifiersOf(resource).keys()] : []
  const siblings = types.flatMap(({ byText }) => identifiers.flatMap((text) => byText().get(text) ?? []))
  if (siblings.length === 0) return []
  const pointsAtParent = pointingAt(resource, context)
  const opposite = DIRECTIONS.find((_, at) => field.flatMap(wordsOf).some((word) => DIRECTIONS[1 - at]?.test(word)))

  return [...new Set(siblings.map(({ sibling }) => sibling))].flatMap(({ resource: sibling, side, values }) => {
    if (!pointsAtParent(sibling, values)) return []
    const leaves = leavesOf(values).map(({ path, value }) => ({
      name: String(path[0]),
      key: keysOf(path).at(-1),
      text: textOf(value),
    }))
    const words = [...wordsOf(sibling.type), ...leaves.map(({ text }) => text.toLowerCase())]
    const declaration = context.configuration.declarationOf(sibling)
    if (words.some((word) => opposite?.test(word))) return []
    const isCopy = (name: string): boolean =>
      (declaration?.reads([name]) ?? []).some(
        ({ address, path }) => address === resource.address && overlaps(path, field),
      )
    return {
      type: sibling.type,
      leaves,
      values,
      isBlockItself: side === 'before' && isEqual(gistOf(sibling.type), gistOf(`${resource.type}_${field[0]}`)),
      own: new Set(
        [...IDENTIFIERS, ...(declaration?.attributeNames() ?? leaves.map(({ name }) => name))].filter(
          (name) => !isCopy(name),
        ),
      ),
    }
  })
}

/** Where it has an attribute of the same name, the two must agree. A number or a flag alone proves nothing under another name. */
function holdsAll({ leaves, own }: Manager, wanted: readonly { key: string | undefined; value: Scalar }[]): boolean {
  const found = wanted.map(({ key, value }) => {
    const namesakes = leaves.filter((leaf) => leaf.key === key && key !== 'id')
    const same = (namesakes.length > 0 ? namesakes : leaves).filter(({ text }) => text === textOf(value))
    const isTelling = typeof value === 'string' || namesakes.length > 0
    return { isHeld: same.length > 0, isOwn: isTelling && same.some(({ name }) => own.has(name)) }
  })
  return found.every(({ isHeld }) => isHeld) && found.some(({ isOwn }) => isOwn)
}

/**
 * What is attached to an object is seldom one of its settings: a role's boundary is none of its policies. So the type must
 * name the whole setting, or else the parent must leave unset what an attribute with a like name holds.
 */
function setsSetting({ type, leaves }: Manager, { path, rules }: AttributeDiff, live: Scalar): boolean {
  const gist = gistOf(String(path.at(-1)))
  const added = wordsOf(type).filter((word) => !wordsOf(rules.subject.type).includes(word))
  if (gist.length > 0 && gist.every((word) => added.includes(word))) return true
  const isAlike = (key = ''): boolean => key === path.at(-1) || gistOf(key).some((word) => gist.includes(word))
  return rules.subject.isSet(path) !== true && leaves.some(({ key, text }) => text === textOf(live) && isAlike(key))
}

/** A test of whether what is live at a deviation is what another resource in the plan manages. */
export function managedBySibling(
  root: ValueChange,
  driftContext: DriftContext,
): (deviation: AttributeDiff, live: Json | undefined) => boolean {
  const managersAt = memoised((field: string) => managersOf(field.split('.'), driftContext))
  return (deviation, live) => {
    const { path, rules, documentAt } = deviation
    const keys = keysOf(path.slice(0, documentAt))
    const userKey = rules.inMap && documentAt === undefined ? keys.at(-1) : undefined
    const managers = managersAt((userKey === undefined ? keys : keys.slice(0, -1)).join('.'))
    if (managers.length === 0) return false
    const field = fieldOf(root, String(path[0]))
    // Each such resource is one block, however it words its values. Its own plan shows any drift in it.
    const blocks =
      Array.isArray(field.before) && isObject(field.before[0]) ? field.before.length : Number.POSITIVE_INFINITY
    if (live !== undefined && blocks <= managers.filter(({ isBlockItself }) => isBlockItself).length) return true
    if (documentAt !== undefined) {
      const document = fingerprint(field.before, field.rules)
      return managers.some(({ own, values }) =>
        [...own].some((name) => fingerprint(childOf(values, name), field.rules) === document),
      )
    }
    const keyAt = (below: Path): string | undefined => keysOf([...path, ...below]).at(-1)
    const wanted = leavesOf(live).flatMap(({ path: below, value }) =>
      isZero(value) ? [] : { key: keyAt(below), value },
    )
    if (wanted.length === 0) return false
    // The key of a map is a value in the sibling. That of what is really a block is a key there too.
    const isSetting = isScalar(live) && typeof path.at(-1) === 'string' && userKey === undefined
    return managers.some((manager) => {
      if (isSetting && !setsSetting(manager, deviation, live)) return false
      const isValue = userKey !== undefined && !manager.leaves.some(({ key }) => key === userKey)
      return holdsAll(manager, isValue ? [...wanted, { key: undefined, value: userKey }] : wanted)
    })
  }
}
