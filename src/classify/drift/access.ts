import type { Field } from '../../catalogue/field.ts'
import type { AttributeDiff } from '../../diff/value-change.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { groupBy } from '../../values/collections.ts'
import {
  childOf,
  isEmpty,
  isEqual,
  isObject,
  isScalar,
  type Json,
  type JsonObject,
  leavesOf,
  membersOf,
  parseJsonDocument,
} from '../../values/json.ts'
import { memoised, weaklyMemoised } from '../../values/memoised.ts'
import { keysOf, overlaps, type Path, startsWith, valueAt } from '../../values/path.ts'
import { type PlanContext, rootChangeOf } from '../plan-context.ts'
import { deviationsOf } from './deviations.ts'
import { withoutEchoes } from './echo.ts'
import type { DriftContext, UnrevertedDiff } from './model.ts'
import { withoutOthers } from './owners.ts'
import { pointingAt } from './pointers.ts'

// Access that was given by hand is in the state after the next apply, and no later refresh shows it as new.
// Without a `leftover` entry, it takes evidence that the service did not put it there by itself.

const ADDRESS = /^(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-f]*:[\da-f]*:[\da-f:]*)(?:\/\d+)?$/i
const EVERYWHERE = /^(?:0\.0\.0\.0|::)(?:\/0)?$/
const PORT_KEY = /(?:^|_)ports?(?:_|$)/
const SOURCE_KEY = /cidr|source|remote|^(?:ips?|ip_ranges?|addresses|subnet)$/
const RULES_NAME = /rule|ingress|egress|inbound|outbound|firewall|acl/
const SERVICES_OWN = /^(?:default|effective|current|system|inherited|status)(?:_|$)/
/** More than this, in a list of which the stack manages none, is a directory's or another stack's. */
const FEW = 3

interface AccessCandidate {
  readonly path: Path
  readonly live: Json
  readonly isGuard: boolean
}

/** The lists and texts that may guard access, at the top and within blocks of settings. */
function candidatesIn(object: JsonObject, field: Field, above: Path): AccessCandidate[] {
  const found: AccessCandidate[] = []
  for (const name in object) {
    const live = object[name] as Json
    if (Array.isArray(live) ? live.length === 0 : typeof live !== 'string' || live[0] !== '{') continue
    if (SERVICES_OWN.test(name)) continue
    const child = field.child(name)
    if (child.matches.has('leftover')) continue
    const isGuard = child.matches.has('guard')
    const first = childOf(live, 0)
    if (isGuard || (isObject(first) && RULES_NAME.test(name))) found.push({ path: [...above, name], live, isGuard })
    if (!isGuard && isObject(first) && membersOf(live).length === 1)
      found.push(...candidatesIn(first, child, [...above, name, 0]))
  }
  return found
}

function addressesIn(rule: Json | undefined): string[] {
  return leavesOf(rule).flatMap(({ value }) => (typeof value === 'string' && ADDRESS.test(value) ? value : []))
}

/** The ports that a rule names, unless it names them all. */
function portsIn(rule: Json | undefined): string[] {
  const ports = leavesOf(rule).filter(({ path }) => PORT_KEY.test(keysOf(path).at(-1) ?? ''))
  return ports.map(({ value }) => String(value)).filter((port) => /^[1-9]/.test(port) && !/^1$|65535$/.test(port))
}

const tellingPartsOf = (rule: Json | undefined): string[] =>
  isScalar(rule) ? [String(rule)] : [...addressesIn(rule), ...portsIn(rule)]

/** A service's own rule is for everyone and every port. One for a certain port or network is someone's choice. */
function isChosen(rule: Json | undefined, isGuard: boolean): boolean {
  const keys = leavesOf(rule).map(({ path }) => keysOf(path).at(-1) ?? '')
  const hasSource = keys.some((key) => SOURCE_KEY.test(key) && !PORT_KEY.test(key))
  if (hasSource && portsIn(rule).length > 0) return true
  return isGuard && (isScalar(rule) || hasSource) && addressesIn(rule).some((address) => !EVERYWHERE.test(address))
}

/** No service's default policy lets anyone in without a condition. */
function isPublicPolicy(text: Json | undefined): boolean {
  if (typeof text !== 'string' || !/"(?:\*|\\u002a)"/i.test(text)) return false
  const statements = membersOf(childOf(parseJsonDocument(text), 'Statement'))
  return statements.some(
    (statement) =>
      childOf(statement, 'Effect') === 'Allow' &&
      isEmpty(childOf(statement, 'Condition')) &&
      leavesOf(childOf(statement, 'Principal')).some(({ value }) => value === '*'),
  )
}

/** Whether an object of this type has nothing there, so that the service does not fill it in. */
const hasEmptyPeer = weaklyMemoised(({ resources }: PlanContext) => {
  const byType = groupBy(resources, ({ type }) => type)
  return memoised((type: string) =>
    memoised((name: string) =>
      (byType.get(type) ?? []).some(
        ({ change }) => isEqual(childOf(change.before, name), []) || childOf(change.before, name) === '',
      ),
    ),
  )
})

/** The resources that hold each text, before or after the plan, with all their texts. */
const holdersIn = weaklyMemoised(({ resources }: PlanContext) => {
  const held = resources.flatMap((resource) => {
    const leaves = [resource.change.before, resource.change.after].flatMap((values) => leavesOf(values))
    const texts = new Set(leaves.map(({ value }) => String(value).toLowerCase()))
    return [...texts].map((text) => ({ text, resource, texts }))
  })
  return groupBy(held, ({ text }) => text)
})

/** Whether a resource of any other type points at the parent, and has the rule's addresses and ports, or its value. */
function isHeldByAnother(rule: Json | undefined, parent: ResourceChange, context: PlanContext): boolean {
  const telling = tellingPartsOf(rule)
  const ids = ['id', 'arn', 'name'].map((name) => childOf(parent.change.before, name)).filter(isScalar)
  const holders = ids.flatMap((id) => holdersIn(context).get(String(id).toLowerCase()) ?? [])
  const pointsAtParent = pointingAt(parent, context)
  return (
    telling.length > 0 &&
    holders.some(
      ({ resource, texts }) =>
        resource.type !== parent.type &&
        telling.every((text) => texts.has(text.toLowerCase())) &&
        [resource.change.before, resource.change.after].some((values) => pointsAtParent(resource, values)),
    )
  )
}

function withValueAt(value: Json | undefined, [step, ...rest]: Path, replacement: Json): Json {
  if (step === undefined) return replacement
  const inner = withValueAt(childOf(value, step), rest, replacement)
  return Array.isArray(value) ? value.with(Number(step), inner) : { ...(value as JsonObject), [step]: inner }
}

function unmanagedAt({ path, live, isGuard }: AccessCandidate, driftContext: DriftContext): UnrevertedDiff[] {
  const { context, resource, declaration } = driftContext
  const { before, after, after_sensitive } = resource.change
  const isStandingOut = (rule: Json | undefined): boolean => isChosen(rule, isGuard) || isPublicPolicy(rule)
  const isOptional = path.length === 1 && hasEmptyPeer(context)(resource.type)(String(path[0]))
  if (!(isGuard && (isOptional || membersOf(live).length > 1)) && !membersOf(live).some(isStandingOut)) return []
  // Evaluating the configuration costs the most, so it comes last.
  if (declaration?.isSet(path) !== false || !isEqual(live, valueAt(before, path))) return []
  if (declaration.ignoredPaths.some((ignored) => overlaps(ignored.path, path))) return []
  const root = rootChangeOf(context, resource, declaration, {
    before: after,
    after: withValueAt(after, path, Array.isArray(live) ? [] : ''),
    before_sensitive: after_sensitive,
    after_sensitive,
  })
  // A provider may show what is configured a second time, under another name.
  const configured = new Set(
    leavesOf(after).flatMap((leaf) =>
      !startsWith(leaf.path, path) && declaration.attributeNames().includes(String(leaf.path[0]))
        ? String(leaf.value)
        : [],
    ),
  )
  const isRepeated = (rule: Json | undefined): boolean => {
    const telling = tellingPartsOf(rule)
    return telling.length > 0 && telling.every((text) => configured.has(text))
  }
  const all = deviationsOf(root)
  const unmanaged = withoutEchoes(all, root, driftContext).filter(
    ({ before: rule }) => !isHeldByAnother(rule, resource, context),
  )
  const isOursToManage = isGuard && (unmanaged.length < all.length || (isOptional && unmanaged.length <= FEW))
  const isSuspect = ({ before: rule }: AttributeDiff): boolean =>
    !isRepeated(rule) && (isStandingOut(rule) || (isOursToManage && addressesIn(rule).length === 0))
  return withoutOthers(unmanaged, live, driftContext)
    .filter(isSuspect)
    .map((deviation) => ({ deviation, root, why: 'left-over', against: 'configuration', isAccess: true }))
}

/** Access that the state holds and the plan keeps, though nothing in the configuration gives it. */
export function unmanagedAccess(driftContext: DriftContext): UnrevertedDiff[] {
  const { context, resource, declaration } = driftContext
  const { after } = resource.change
  if (!declaration || !isObject(after)) return []
  return candidatesIn(after, context.catalogue(resource.type).root, []).flatMap((one) => unmanagedAt(one, driftContext))
}
