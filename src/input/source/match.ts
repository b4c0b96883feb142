import { literalOf } from '../../hcl/literal.ts'
import { type Expression, expressionsWithin } from '../../hcl/syntax.ts'
import { childOf, isObject, isScalar, type Json, type JsonObject, own } from '../../values/json.ts'
import type { ConfiguredCall, ConfiguredModule, Plan } from '../plan.ts'
import { blockAddress } from './locate.ts'
import type { Source, SourceBlock, SourceBody, SourceModule } from './model.ts'
import { blockType } from './override.ts'

// Source that is not the plan's could make a real change look like noise. So a folder that nobody named must agree with
// all that the plan records of its configuration: each block, argument, constant and reference, in every module.

const RESOURCE_ARGUMENTS = ['count', 'for_each', 'provider', 'depends_on']
const CALL_ARGUMENTS = ['count', 'for_each', 'providers', 'depends_on', 'source', 'version']
const META_BLOCKS = ['lifecycle', 'provisioner', 'connection']

function isSameSet(left: Iterable<string>, right: Iterable<string>): boolean {
  const [one, other] = [new Set(left), new Set(right)]
  return one.size === other.size && [...one].every((name) => other.has(name))
}

/** A checkout's line ends can differ from those that were planned, and a default is recorded in its variable's type. */
function isSameConstant(written: Json | undefined, planned: Json | undefined): boolean {
  const textOf = (value: Json | undefined): string => String(value).replaceAll('\r', '').normalize()
  if (isScalar(written) || written === null) return textOf(written) === textOf(planned)
  if (typeof planned !== 'object' || !planned || !written) return false
  const others = new Map(Object.entries(planned))
  const members = Object.entries(written)
  return members.length === others.size && members.every(([key, inner]) => isSameConstant(inner, others.get(key)))
}

/** The first two steps of each reference, as in `var.size`. */
function namesIn(expression: Expression): string[] {
  return expressionsWithin(expression).flatMap((each) =>
    each.kind === 'index' && each.target.kind === 'variable' ? [`${each.target.name}.${literalOf(each.key)}`] : [],
  )
}

function isSameExpression(written: Expression | undefined, planned: Json | undefined): boolean {
  if (!written || planned === undefined) return !written && planned === undefined
  // In JSON syntax, a provider's blocks are read as arguments.
  if (!isObject(planned) || isBody(planned)) return true
  const [literal, references] = [literalOf(written), planned.references]
  if (literal !== undefined && 'constant_value' in planned) return isSameConstant(literal, planned.constant_value)
  const recorded = (Array.isArray(references) ? references : []).map((one) => /^[\w-]+\.[\w-]+/.exec(String(one))?.[0])
  const names = namesIn(written)
  // Any other name may be a loop's variable, which the plan does not record.
  const outer = names.filter((name) => /^(?:var|local|module|data)\./.test(name))
  return recorded.every((name) => !name || names.includes(name)) && outer.every((name) => recorded.includes(name))
}

function isBody(planned: Json): boolean {
  return isObject(planned) && Object.keys(planned).some((key) => key !== 'references' && key !== 'constant_value')
}

/** The plan leaves out `dynamic` blocks, and those that stand for an attribute's elements. */
function areSameBlocks(written: SourceBlock[], planned: Json | undefined): boolean {
  const bodies = Array.isArray(planned) ? planned : planned !== undefined && isBody(planned) ? [planned] : undefined
  const fixed = written.filter(({ type }) => type !== 'dynamic')
  if (!bodies) return true
  return (
    bodies.length === fixed.length &&
    fixed.every((block, at) => isSameBody(block, isObject(bodies[at]) ? bodies[at] : {}, []))
  )
}

function isSameBody({ attributes, blocks }: SourceBody, planned: JsonObject, unrecorded: string[]): boolean {
  return [...new Set([...attributes.keys(), ...Object.keys(planned)])].every((name) => {
    const nested = blocks.filter((block) => blockType(block) === name && !META_BLOCKS.includes(name))
    if (unrecorded.includes(name)) return true
    if (nested.length > 0) return areSameBlocks(nested, own(planned, name))
    return isSameExpression(attributes.get(name)?.value, own(planned, name))
  })
}

function isSameBlock(written: SourceBlock, planned: ConfiguredCall, unrecorded: string[]): boolean {
  return (
    isSameBody(written, planned.expressions ?? {}, unrecorded) &&
    isSameExpression(written.attributes.get('count')?.value, planned.count_expression) &&
    isSameExpression(written.attributes.get('for_each')?.value, planned.for_each_expression)
  )
}

/** A `check` block can hold a data source, which the plan lists with the others. It lists no ephemeral resource. */
function recordedResources({ resources, others }: SourceModule): Map<string, SourceBlock> {
  const scoped = others.flatMap(({ blocks }) => blocks).filter(({ type }) => type === 'data')
  return new Map([
    ...[...resources].filter(([, { type }]) => type !== 'ephemeral'),
    ...scoped.map((block) => [`data.${block.labels.join('.')}`, block] as const),
  ])
}

function isSameDefault(written: SourceBlock, planned: Json | undefined): boolean {
  const literal = literalOf(written.attributes.get('default')?.value)
  // Conversion can reorder a set and fill in an object's optional attributes.
  return isScalar(literal)
    ? isSameConstant(literal, planned)
    : written.attributes.has('default') || planned === undefined
}

function isSameModule(planned: ConfiguredModule, names: string[], source: Source, mayLackBlocks: boolean): boolean {
  const written = source.modules.get(names.join('.'))
  // A module that is not installed has no source to be wrong.
  if (!written) return true
  const agree = <Recorded>(
    blocks: Map<string, SourceBlock>,
    records: [string, Recorded][],
    isSame: (block: SourceBlock, record: Recorded, name: string) => boolean,
  ): boolean => {
    const kept = records.filter(([name]) => !mayLackBlocks || blocks.has(name))
    return (
      isSameSet(
        blocks.keys(),
        kept.map(([name]) => name),
      ) && kept.every(([name, record]) => isSame(blocks.get(name) as SourceBlock, record, name))
    )
  }
  const resources = (planned.resources ?? []).filter(({ mode }) => mode !== 'ephemeral')
  const isSameCall = (block: SourceBlock, call: ConfiguredCall, name: string): boolean =>
    isSameBlock(block, call, CALL_ARGUMENTS) && isSameModule(call.module ?? {}, [...names, name], source, false)
  return (
    !written.isIncomplete &&
    agree(
      recordedResources(written),
      resources.map((record) => [blockAddress(record), record]),
      (block, record) => isSameBlock(block, record, RESOURCE_ARGUMENTS),
    ) &&
    agree(written.variables, Object.entries(planned.variables ?? {}), (block, record) =>
      isSameDefault(block, childOf(record, 'default')),
    ) &&
    agree(written.outputs, Object.entries(planned.outputs ?? {}), ({ attributes }, { expression = {} }) =>
      isSameExpression(attributes.get('value')?.value, expression),
    ) &&
    agree(written.calls, Object.entries(planned.module_calls ?? {}), isSameCall)
  )
}

/** The plan respells a constraint, so only the versions in it are compared. */
function hasSameConstraints({ requiredProviders }: SourceModule, { providers }: Plan): boolean {
  const versionsIn = (constraint = ''): string[] =>
    (constraint.match(/\d+(?:\.\d+)*/g) ?? []).map((version) => version.replace(/(?:\.0)+$/, ''))
  return [...requiredProviders].every(([name, { version }]) => {
    const planned = own(providers, name)
    return !planned || versionsIn(version).every((one) => versionsIn(planned.version_constraint).includes(one))
  })
}

/** Whether the source is what the plan was made from. Without Terragrunt's generated files, the plan may have more. */
export function matchesPlan(source: Source, plan: Plan): boolean {
  const { rootModule } = plan
  const root = source.modules.get('')
  const hasBlocks = !!root && root.resources.size + root.calls.size + root.outputs.size > 0
  return (
    !!rootModule &&
    hasBlocks &&
    hasSameConstraints(root, plan) &&
    isSameModule(rootModule, [], source, source.lacksGeneratedFiles)
  )
}

/** Whether both have blocks, and none in common. */
export function isOtherModule(
  source: Source,
  { rootModule: { resources = [], module_calls = {} } = {} }: Plan,
): boolean {
  const root = source.modules.get('')
  if (!root || root.isIncomplete || root.resources.size + root.calls.size === 0) return false
  const shared = [
    ...resources.map((block) => root.resources.has(blockAddress(block))),
    ...Object.keys(module_calls).map((name) => root.calls.has(name)),
  ]
  return shared.length > 0 && !shared.includes(true)
}
