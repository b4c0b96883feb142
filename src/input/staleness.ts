import { withoutKeys } from '../values/address.ts'
import { childOf, isScalar, type Json, type JsonObject, own } from '../values/json.ts'
import { codeSpan } from '../values/words.ts'
import type { ConfiguredModule, Plan } from './plan.ts'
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

/** An argument that has one constant in the source and another in the plan, or that only the source sets. */
function differingArgument(block: SourceBlock, expressions: JsonObject | undefined): string | undefined {
  for (const [name, { value: written }] of block.attributes) {
    if (written.kind !== 'literal' || !isComparable(written.value)) continue
    const expression = own(expressions, name)
    const planned = childOf(expression, 'constant_value')
    if (
      expression === undefined
        ? !META_ARGUMENTS.has(name)
        : isComparable(planned) && String(planned) !== String(written.value)
    )
      return name
  }
  return undefined
}

function* differences(
  planned: ConfiguredModule,
  names: string[],
  source: Source,
  plannedBlocks: ReadonlySet<string>,
): Generator<string> {
  const written: SourceModule | undefined = source.modules.get(names.join('.'))
  if (!written || written.isIncomplete || written.files.some(({ isDownloaded }) => isDownloaded)) return
  const prefix = names.map((name) => `module.${name}.`).join('')
  const resources = new Map((planned.resources ?? []).map((block) => [blockAddress(block), block]))
  const pairs = [
    ...[...written.resources]
      .filter(([, { type }]) => type === 'resource')
      .map(([address, block]) => [address, block, resources.get(address)] as const),
    ...[...written.calls].map(([name, block]) => [`module.${name}`, block, own(planned.module_calls, name)] as const),
  ]
  for (const [address, block, record] of pairs) {
    const argument = record && differingArgument(block, record.expressions)
    if (!record) yield `The source has ${codeSpan(prefix + address)}, and the plan does not.`
    if (argument) yield `The source gives ${codeSpan(`${prefix}${address}.${argument}`)} another value than the plan.`
  }
  // Terragrunt generates blocks that its unit's folder lacks.
  if (names.length > 0 || !source.isTerragruntUnit) {
    for (const address of resources.keys())
      if (plannedBlocks.has(prefix + address) && !written.resources.has(address))
        yield `The plan has ${codeSpan(prefix + address)}, and the source does not.`
    for (const name of Object.keys(planned.module_calls ?? {}))
      if (!written.calls.has(name))
        yield `The plan has ${codeSpan(`${prefix}module.${name}`)}, and the source does not.`
  }
  for (const [name, { module }] of Object.entries(planned.module_calls ?? {}))
    if (module) yield* differences(module, [...names, name], source, plannedBlocks)
}

/** A folder that shares no block with the plan is some other root module, which says nothing of this plan. */
function isSameModule(planned: ConfiguredModule, written: SourceModule): boolean {
  const shared = [
    ...(planned.resources ?? []).map((block) => written.resources.has(blockAddress(block))),
    ...Object.keys(planned.module_calls ?? {}).map((name) => written.calls.has(name)),
  ]
  return shared.length === 0 || written.resources.size + written.calls.size === 0 || shared.includes(true)
}

export function sourceContradiction(plan: Plan, source: Source | undefined): string | undefined {
  const written = source?.modules.get('')
  if (!source || !written || !plan.rootModule || !isSameModule(plan.rootModule, written)) return undefined
  const managed = plan.changes.filter(({ mode }) => mode === 'managed')
  const [first] = differences(plan.rootModule, [], source, new Set(managed.map(({ address }) => withoutKeys(address))))
  return first
}
