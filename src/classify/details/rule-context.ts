import { fieldOf, type ValueChange } from '../../diff/value-change.ts'
import { childOf, isEmpty, isEqual, isObject, membersOf } from '../../values/json.ts'
import { hasMark, maskAt } from '../../values/path.ts'
import type { AttributeResult, ResourceResult, RuleContext } from '../model.ts'
import { attributeOf } from '../result.ts'

/** The fields that say what a rule, a statement or a grant does, and for whom, in the order in which they are shown. */
const MEANINGS = [
  /^(?:effect|access|direction|egress|rule_action|allow|deny)$/i,
  /^(?:(?:not_?)?principals?|principal_id|members?|role|role_definition_name|policy_arn)$/i,
  /^(?:(?:not_?)?actions?|verbs|capabilities|permissions?)$/i,
  /^(?:ip_?)?protocols?$/i,
  /^(?:(?:from|to)_port|ports?|(?:\w+_)?port_ranges?)$/i,
  /^(?:(?:ipv6_)?cidr_(?:blocks?|ipv[46])|(?:source|destination)_(?:ranges|address_prefix(?:es)?)|prefix_list_ids?)$/i,
  /^(?:security_groups|(?:source|referenced)_security_group_id|self|(?:not_?)?resources?|api_groups|condition)$/i,
]
/** These tell one member of a list from the others. */
const NAME = /^(?:sid|name|key|priority|rule_n(?:o|umber))$/i

const rankOf = (key: string): number => MEANINGS.findIndex((pattern) => pattern.test(key))

function hasSiblings({ path, holder }: ValueChange): boolean {
  const key = path.at(-2)
  return typeof key === 'number' || !holder || membersOf(childOf(holder.before, key ?? '')).length > 1
}

function keysToShow(object: ValueChange): string[] {
  const { path, before, after, unknown } = object
  if (!isObject(before)) return []
  const isSaid = (key: string): boolean =>
    !isEmpty(before[key]) &&
    // A network ACL's rule has `egress` as its direction. A security group's holds other rules.
    (key === 'egress' ? typeof before[key] === 'boolean' : before[key] !== false) &&
    (!isObject(after) || (isEqual(before[key], childOf(after, key)) && !hasMark(maskAt(unknown, key))))
  const keys = Object.keys(before)
  const meanings = keys.filter((key) => rankOf(key) >= 0 && isSaid(key)).sort((a, b) => rankOf(a) - rankOf(b))
  // A security group's rule calls its direction `type`.
  if (path.length === 0)
    return before.type === 'ingress' || before.type === 'egress' ? ['type', ...meanings].filter(isSaid) : meanings
  return meanings.length > 0 || hasSiblings(object)
    ? [...keys.filter((key) => NAME.test(key) && isSaid(key)), ...meanings]
    : []
}

/** A member of a list, or a policy's only statement. The keys of a map are the user's own, and mean nothing. */
function mayBeRule({ path, rules }: ValueChange): boolean {
  return !rules.verbatim && (typeof path.at(-1) === 'number' || (rules.inDocument && path.at(-1) === 'Statement'))
}

/** The nearest rule around a change that has something to show, and the resource itself if it may be one. */
function rulesAround({ difference, root, path }: AttributeResult, isWholeRule: boolean): ValueChange[] {
  let nearest = difference.holder
  while (nearest && !(mayBeRule(nearest) && keysToShow(nearest).length > 0)) nearest = nearest.holder
  const isOfRule = isWholeRule || rankOf(String(path[0])) >= 0 || difference.rules.covering('guard') !== undefined
  return [...(isOfRule ? [root] : []), ...(nearest ? [nearest] : [])]
}

/** A delete lists only what names the object, and not the policy or the setting whose loss is the risk. */
function riskyKeys({ risks = [], attributes, resource }: ResourceResult): string[] {
  return risks
    .flatMap(({ path: [key] }) => (typeof key === 'string' ? key : []))
    .filter((key) => !isEmpty(childOf(resource.change.before, key)) && !attributes.some(({ path }) => path[0] === key))
}

/** The unchanged fields without which a change cannot be understood: the port of a rule, the effect of a statement. */
export function contextsOf(result: ResourceResult, partlyKnown: readonly AttributeResult[]): RuleContext[] {
  const { resource, action, verdict, tagsOnly, attributes, risks } = result
  if (verdict === 'noise' || tagsOnly || action === 'create') return []
  const contexts = new Map<ValueChange, RuleContext>()
  for (const changed of [...attributes, ...partlyKnown].filter((one) => one.verdict !== 'noise')) {
    for (const object of rulesAround(changed, action === 'delete' || risks !== undefined)) {
      if (contexts.has(object)) continue
      const keys = [
        ...keysToShow(object),
        ...(action === 'delete' && object.path.length === 0 ? riskyKeys(result) : []),
      ]
      const fields = [...new Set(keys)].map((key) => ({
        ...attributeOf(fieldOf(object, key), { resource, root: changed.root }, 'real', { rule: 'unchanged' }),
        after: undefined,
      }))
      contexts.set(object, { changed, fields })
    }
  }
  return [...contexts.values()].filter(({ fields }) => fields.length > 0)
}
