import { type Block, type Body, type Expression, type ExpressionForm, spanning } from '../../hcl/syntax.ts'
import type { ConfiguredCall, ConfiguredModule, ConfiguredResource } from '../../input/plan.ts'
import { blockAddress } from '../../input/source/locate.ts'
import type { SourceBlock, SourceModule } from '../../input/source/model.ts'
import { childOf, isObject, type Json, type JsonObject, own } from '../../values/json.ts'
import { memoised, once } from '../../values/memoised.ts'
import type { Step } from '../../values/path.ts'
import { UNSEEN } from '../expression/call.ts'
import { parseReference } from './references.ts'

/** A block as the source has it, or else as much of it as the plan shows. */
export interface Definition extends Body {
  source?: SourceBlock
}

export interface ModuleDefinition {
  source?: SourceModule
  planned?: ConfiguredModule
  resource(address: string): Definition | undefined
  call(name: string): Definition | undefined
  variable(name: string): Definition | undefined
  output(name: string): Definition | undefined
  outputNames(): string[]
}

const NOWHERE = { start: 0, end: 0, line: 0 }
const form = (inner: ExpressionForm): Expression => spanning(NOWHERE, inner)
const literal = (value: Step): Expression => form({ kind: 'literal', value })

function constant(json: Json): Expression {
  if (Array.isArray(json)) return form({ kind: 'tuple', items: json.map(constant) })
  if (!isObject(json)) return form({ kind: 'literal', value: json })
  const entries = Object.entries(json).map(([key, value]) => ({ key: literal(key), value: constant(value) }))
  return form({ kind: 'object', entries })
}

function reference(text: string): Expression {
  const [name = '', ...steps] = parseReference(text)
  const step = (target: Expression, key: Step): Expression => form({ kind: 'index', target, key: literal(key) })
  return steps.reduce(step, form({ kind: 'variable', name: String(name) }))
}

/** For JSON syntax, the plan gives a template's text as if it were a constant. It has references then, or calls. */
function holdsCall(value: Json): boolean {
  if (typeof value === 'string') return /\$\{\s*[\w:]+\(/.test(value)
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsCall)
}

function expressionOf(planned: JsonObject): Expression {
  const { constant_value: value, references } = planned
  if (value !== undefined && !references && !holdsCall(value)) return constant(value)
  // The plan follows each reference with the shorter ones that it starts with.
  const isEcho = (text: string, previous = ''): boolean =>
    previous.startsWith(`${text}.`) || previous.startsWith(`${text}[`)
  const texts = Array.isArray(references) ? references.map(String) : []
  const operands = [...new Set(texts.filter((text, at) => !isEcho(text, texts[at - 1])))].map(reference)
  return form({ kind: 'call', name: UNSEEN, operands, expandsLast: false })
}

function isExpression(planned: Json): planned is JsonObject {
  return isObject(planned) && Object.keys(planned).every((key) => key === 'constant_value' || key === 'references')
}

function bodyOf(expressions: Json | undefined, extras: Record<string, Expression | undefined> = {}): Body {
  const body: Body = { attributes: new Map(), blocks: [] }
  const add = (name: string, value: Expression): unknown => body.attributes.set(name, { name, value, ...NOWHERE })
  for (const [name, planned] of Object.entries(isObject(expressions) ? expressions : {})) {
    const toBlock = (inner: Json): Block => ({ type: name, labels: [], bodyStart: 0, ...NOWHERE, ...bodyOf(inner) })
    if (isExpression(planned)) add(name, expressionOf(planned))
    else body.blocks = body.blocks.concat([planned].flat().map(toBlock))
  }
  for (const [name, value] of Object.entries(extras)) if (value) add(name, value)
  return body
}

function blockOf(planned: ConfiguredResource | ConfiguredCall): Body {
  return bodyOf(planned.expressions, {
    count: planned.count_expression && expressionOf(planned.count_expression),
    for_each: planned.for_each_expression && expressionOf(planned.for_each_expression),
    depends_on: planned.depends_on && form({ kind: 'tuple', items: planned.depends_on.map(reference) }),
  })
}

function definitions<Planned>(
  blocks: Map<string, SourceBlock> | undefined,
  findPlanned: (name: string) => Planned | undefined,
  convert: (planned: Planned) => Body,
): (name: string) => Definition | undefined {
  return memoised((name) => {
    const source = blocks?.get(name)
    if (source) return { attributes: source.attributes, blocks: source.blocks, source }
    const planned = findPlanned(name)
    return planned && convert(planned)
  })
}

export function defineModule(
  source: SourceModule | undefined,
  planned: ConfiguredModule | undefined,
): ModuleDefinition {
  const resources = once(() => new Map(planned?.resources?.map((resource) => [blockAddress(resource), resource])))
  const flag = (isSet: boolean | undefined): Expression => constant(isSet === true)
  return {
    source,
    planned,
    resource: definitions(source?.resources, (address) => resources().get(address), blockOf),
    call: definitions(source?.calls, (name) => own(planned?.module_calls, name), blockOf),
    variable: definitions(
      source?.variables,
      (name) => own(planned?.variables, name),
      (variable) =>
        bodyOf({}, { default: constant(childOf(variable, 'default') ?? null), sensitive: flag(variable.sensitive) }),
    ),
    output: definitions(
      source?.outputs,
      (name) => own(planned?.outputs, name),
      (output) => bodyOf({ value: output.expression ?? {} }, { sensitive: flag(output.sensitive) }),
    ),
    outputNames: once(() =>
      [...new Set([...(source?.outputs.keys() ?? []), ...Object.keys(planned?.outputs ?? {})])].sort(),
    ),
  }
}
