import type { AttributeDiff } from '../../diff/value-change.ts'
import { childOf, type Json, leavesOf, membersOf } from '../../values/json.ts'
import { weaklyMemoised } from '../../values/memoised.ts'
import { keysOf } from '../../values/path.ts'
import type { PlanContext } from '../plan-context.ts'
import type { DriftContext } from './model.ts'

// A rule that no resource here manages may still have an owner. It was reported when it appeared, and is not again.

/** What controllers write in a rule's name or description: Kubernetes and its load balancers, and managed services. */
const CONTROLLER =
  /\b(?:kubernetes\.io|k8s\.(?:io|aws))\/|^(?:k8s|gke)-|^k8s-azure-lb_|^a[\da-f]{31}-|^Microsoft\.[\w.-]+_UseOnly_/i
const ANOTHER_TOOL =
  /\b(?:managed|created|added|provisioned) by (?:terraform|opentofu|terragrunt|pulumi|crossplane|cloudformation|the [\w -]*(?:controller|operator))/i
const LABEL_KEYS = ['name', 'description', 'comment', 'label']
const WIDE_OPEN = /^(?:0\.0\.0\.0\/0|::\/0|Internet|allUsers|allAuthenticatedUsers)$|\/AdministratorAccess$/
const SOURCE_KEY = /source|cidr|address|principal/
const GROUP_KEY = /group/

function isSigned(rule: Json | undefined): boolean {
  return LABEL_KEYS.some((key) => {
    const text = childOf(rule, key)
    return typeof text === 'string' && (CONTROLLER.test(text) || ANOTHER_TOOL.test(text))
  })
}

function isWideOpen(rule: Json | undefined): boolean {
  return leavesOf(rule).some(({ path, value }) => {
    const key = keysOf(path).at(-1) ?? ''
    return WIDE_OPEN.test(String(value)) || (value === '*' && SOURCE_KEY.test(key) && !/port|destination/.test(key))
  })
}

const textsIn = (values: (Json | undefined)[]): Set<unknown> =>
  new Set(values.flatMap((value) => leavesOf(value)).map(({ value }) => value))

const outputsOf = weaklyMemoised(({ plan }: PlanContext) =>
  textsIn(Object.values(plan.stateOutputs).map((output) => output.value)),
)
const idsOf = weaklyMemoised(({ plan }: PlanContext) => textsIn(plan.state.map(({ values }) => childOf(values, 'id'))))

/** Whether it admits only groups that this stack knows nothing of. */
function isFromElsewhere(rule: Json | undefined, context: PlanContext): boolean {
  const groups = leavesOf(rule).filter(({ path }) => GROUP_KEY.test(keysOf(path).at(-1) ?? ''))
  return groups.length > 0 && !groups.some(({ value }) => idsOf(context).has(value))
}

/**
 * Drops the members of `live` that a controller or another stack most likely owns. A stack that puts an object's id
 * in its outputs lets others add to it, but that excuses no rule that lets everyone in.
 */
export function withoutOthers(
  unmanaged: readonly AttributeDiff[],
  live: Json | undefined,
  { context, resource }: DriftContext,
): AttributeDiff[] {
  if (unmanaged.length === 0) return []
  const isShared = ['id', 'arn'].some((name) => outputsOf(context).has(childOf(resource.change.before, name)))
  const managesNone = new Set(unmanaged.map(({ path }) => path.at(-1))).size >= membersOf(live).length
  return unmanaged.filter(({ path, before: rule, rules }) => {
    if (isSigned(rule)) return false
    if (!isShared || !rules.covering('guard') || typeof path.at(-1) !== 'number') return true
    const isOutbound = /egress|outbound/.test(String(path[0]))
    return (isWideOpen(rule) && !isOutbound) || !(managesNone || isFromElsewhere(rule, context))
  })
}
