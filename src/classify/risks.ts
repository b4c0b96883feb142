import { risksOf } from '../risk/index.ts'
import type { RiskSubject } from '../risk/model.ts'
import { groupBy } from '../values/collections.ts'
import { childOf, isObject, type Json, type JsonObject } from '../values/json.ts'
import type { Guard } from './guard.ts'
import type { AttributeResult, ResourceResult, Significance } from './model.ts'
import type { PlanContext } from './plan-context.ts'

type RiskSides = Pick<RiskSubject, 'before' | 'after' | 'unknown'>

const NO_CHANGE: readonly Significance[] = ['noise', 'renewed', 'fault']

const byName = (attributes: readonly AttributeResult[]): [string, AttributeResult[]][] => [
  ...groupBy(attributes, ({ path }) => String(path[0])),
]

/** An attribute in which nothing real differs keeps its old value, so that another spelling is no risk. */
function plannedSides({ resource, downstream }: ResourceResult): RiskSides {
  const { before, after, after_unknown: unknown } = resource.change
  const unchanged = byName(downstream?.attributes ?? [])
    .filter(([, same]) => same.every(({ significance }) => NO_CHANGE.includes(significance)))
    .map(([name]) => name)
  if (unchanged.length === 0 || !isObject(after))
    return { before: before ?? undefined, after: after ?? undefined, unknown }
  const overriding = (valueOfName: (name: string) => Json): JsonObject =>
    Object.fromEntries(unchanged.map((name) => [name, valueOfName(name)]))
  return {
    before,
    after: { ...after, ...overriding((name) => childOf(before, name) ?? null) },
    unknown: isObject(unknown) ? { ...unknown, ...overriding(() => false) } : unknown,
  }
}

/** Drift is compared as a plan would undo it, so `before` is what is live. Members that a sibling resource manages stay. */
function wantedValue(name: string, attributes: readonly AttributeResult[]): Json {
  const { root } = attributes[0] as AttributeResult
  const live = childOf(root.before, name)
  const members = attributes.map(({ difference }) => difference)
  if (!Array.isArray(live) || members.some(({ path }) => path.length !== 2)) return childOf(root.after, name) ?? null
  // By index: a difference holds its member without the empty fields.
  const added = new Set(members.flatMap(({ before, path }) => (before === undefined ? [] : [path[1]])))
  return [
    ...live.filter((_, at) => !added.has(at)),
    ...members.flatMap(({ after }) => (after === undefined ? [] : [after])),
  ]
}

/** The two sides differ only in the attributes that the finding reports. */
function driftSides({ resource, attributes }: ResourceResult): RiskSides {
  const drifted = byName(attributes)
  const rest = attributes[0]?.root.before ?? resource.change.before
  const sideOf = (valueOfName: (name: string, same: AttributeResult[]) => Json): Json => ({
    ...(isObject(rest) && rest),
    ...Object.fromEntries(drifted.map(([name, same]) => [name, valueOfName(name, same)])),
  })
  return {
    before: sideOf(wantedValue),
    after: drifted.length > 0 ? sideOf((name, [first]) => childOf(first?.root.before, name) ?? null) : undefined,
    unknown: undefined,
  }
}

/** A rename, a forget and the removal of a deposed object leave access as it is. */
function mayHaveRisks({ verdict, action, reason, kept, resource }: ResourceResult): boolean {
  const staysAlive = action === 'forget' || (action === 'delete' && kept)
  return verdict !== 'noise' && reason.kind !== 'rename' && !staysAlive && !resource.deposed
}

/** Adds what each change or drift makes worse. It changes no verdict. */
export function withRisks(results: readonly ResourceResult[], context: PlanContext, guard: Guard): ResourceResult[] {
  return results.map((result) => {
    if (!mayHaveRisks(result)) return result
    const { resource } = result
    const isDrift = result.verdict === 'ignored-drift'
    const judge = () =>
      risksOf({
        resource,
        context,
        facts: context.catalogue(resource.type),
        ...(isDrift ? driftSides(result) : plannedSides(result)),
        isDrift,
        declaration: () => context.configuration.declarationOf(resource),
      })
    const risks = guard('risks', judge, resource.address)
    return risks?.length ? { ...result, risks } : result
  })
}
