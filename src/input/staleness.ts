import type { Expression } from '../hcl/syntax.ts'
import { withoutKeys } from '../values/address.ts'
import { childOf, isScalar, type Json, type JsonObject, own } from '../values/json.ts'
import { codeSpan } from '../values/words.ts'
import { type ConfiguredModule, isGoing, type Plan, type ResourceChange } from './plan.ts'
import { blockAddress } from './source/locate.ts'
import type { Source, SourceBlock, SourceModule } from './source/model.ts'
import type { PlanSummary } from './stack.ts'

// A plan file that an earlier run left behind shows none of the pull request's changes. Each answer names no value.

/** Those that the plan's configuration does not list among a block's expressions. */
const META_ARGUMENTS = new Set(['count', 'for_each', 'provider', 'providers', 'depends_on', 'source', 'version'])

function countsOf({ changes }: Plan): Pick<PlanSummary, 'add' | 'change' | 'destroy'> {
  const count = (action: string): number =>
    changes.filter(({ mode, change }) => mode === 'managed' && change.actions.includes(action)).length
  return { add: count('create'), change: count('update'), destroy: count('delete') }
}

function describeCounts({ add, change, destroy }: ReturnType<typeof countsOf>): string {
  return `${add} to add, ${change} to change, ${destroy} to destroy`
}

/** A log can hold several runs, so it contradicts the plan only if none of them fits. */
export function logContradiction(plan: Plan, summaries: readonly PlanSummary[]): string | undefined {
  const last = summaries.at(-1)
  if (!last) return undefined
  const counts = countsOf(plan)
  // Releases differ on whether a create beside a forget is an addition.
  const doubtful = plan.changes.filter(({ change }) => change.actions.includes('forget') && change.actions.length > 1)
  const alike = summaries.filter(
    ({ add, change, destroy }) =>
      (add === counts.add || add === counts.add - doubtful.length) &&
      change === counts.change &&
      destroy === counts.destroy,
  )
  if (alike.length === 0) return `The log says "${describeCounts(last)}", and the plan holds ${describeCounts(counts)}.`
  const changed = new Set(
    plan.changes.filter(({ change }) => change.actions[0] !== 'no-op').map(({ address }) => withoutKeys(address)),
  )
  // A name that a console or the runner's masking has garbled proves nothing.
  const isOther = (block: string): boolean => /^[\w.-]+$/.test(block) && !changed.has(block)
  return alike.every(({ blocks }) => blocks.some(isOther))
    ? 'The log changes other resources than the plan.'
    : undefined
}

/** Line ends, Unicode forms and long numbers can differ between a literal and the plan's record of it. */
function isComparable(value: Json | undefined): boolean {
  return typeof value === 'string' ? /^[ -~]*$/.test(value) : isScalar(value) && String(value).length < 15
}

function differs(written: Json | undefined, planned: Json | undefined): boolean {
  return isComparable(written) && isComparable(planned) && String(written) !== String(planned)
}

/** An argument that has one constant in the source and another in the plan, or that only the source sets. */
function differingArgument(
  block: SourceBlock,
  expressions: JsonObject | undefined,
  instance: ResourceChange | undefined,
): string | undefined {
  const isContradicted = (name: string, written: Json | undefined): boolean => {
    const expression = own(expressions, name)
    if (expression !== undefined) return differs(written, childOf(expression, 'constant_value'))
    const isPlanned = String(childOf(instance?.change.after, name)) === String(written)
    return isComparable(written) && !META_ARGUMENTS.has(name) && !isPlanned
  }
  return [...block.attributes].find(([name, { value }]) => isContradicted(name, literalIn(value)))?.[0]
}

function literalIn(expression: Expression | undefined): Json | undefined {
  return expression?.kind === 'literal' ? expression.value : undefined
}

/** `instances` has a change for each block of which the plan keeps or creates an object. */
function* differences(
  planned: ConfiguredModule,
  names: string[],
  source: Source,
  instances: ReadonlyMap<string, ResourceChange>,
): Generator<string> {
  const written = source.modules.get(names.join('.'))
  if (!written || written.isIncomplete || written.files.some(({ isDownloaded }) => isDownloaded)) return
  const prefix = names.map((name) => `module.${name}.`).join('')
  const named = (address: string): string => codeSpan(prefix + address)
  const resources = new Map((planned.resources ?? []).map((block) => [blockAddress(block), block]))
  const pairs = [
    ...[...written.resources]
      .filter(([, { type }]) => type === 'resource')
      .map(([address, block]) => [address, block, resources.get(address)] as const),
    ...[...written.calls].map(([name, block]) => [`module.${name}`, block, own(planned.module_calls, name)] as const),
  ]
  for (const [address, block, record] of pairs) {
    const instance = instances.get(prefix + address)
    const argument = record && differingArgument(block, record.expressions, instance)
    if (!record && !instance) yield `The source has ${named(address)}, and the plan does not.`
    if (argument) yield `The source gives ${named(`${address}.${argument}`)} another value than the plan.`
  }
  for (const [name, { attributes }] of written.variables) {
    // The plan records a default after its conversion to the variable's type.
    const [value, recorded] = [literalIn(attributes.get('default')?.value), own(planned.variables, name)?.default]
    if (typeof value === typeof recorded && differs(value, recorded))
      yield `The source gives ${named(`var.${name}`)} another default than the plan.`
  }
  // Terragrunt generates blocks that its unit's folder lacks.
  if (names.length > 0 || !source.lacksGeneratedFiles) {
    for (const address of resources.keys())
      if (instances.has(prefix + address) && !written.resources.has(address))
        yield `The plan has ${named(address)}, and the source does not.`
    for (const name of Object.keys(planned.module_calls ?? {}))
      if (!written.calls.has(name)) yield `The plan has ${named(`module.${name}`)}, and the source does not.`
  }
  for (const [name, { module }] of Object.entries(planned.module_calls ?? {}))
    if (module) yield* differences(module, [...names, name], source, instances)
}

/** A folder that shares no block with the plan is some other root module, which says nothing of this plan. */
function isSameModule(planned: ConfiguredModule, written: SourceModule): boolean {
  const shared = [
    ...(planned.resources ?? []).map((block) => written.resources.has(blockAddress(block))),
    ...Object.keys(planned.module_calls ?? {}).map((name) => written.calls.has(name)),
  ]
  return shared.includes(true) || (shared.length > 0 && written.resources.size + written.calls.size === 0)
}

export function sourceContradiction(plan: Plan, source: Source | undefined): string | undefined {
  const written = source?.modules.get('')
  if (!source || !written || !plan.rootModule || !isSameModule(plan.rootModule, written)) return undefined
  const staying = plan.changes.filter((resource) => resource.mode === 'managed' && !isGoing(resource))
  const [first] = differences(
    plan.rootModule,
    [],
    source,
    new Map(staying.map((one) => [withoutKeys(one.address), one])),
  )
  return first
}
