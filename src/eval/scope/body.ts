import type { Block, Body, Expression } from '../../hcl/syntax.ts'
import { blockType } from '../../input/source/override.ts'
import { memoised, weaklyMemoised } from '../../values/memoised.ts'
import type { Step } from '../../values/path.ts'
import { type Environment, withNames } from '../expression/environment.ts'
import { evaluate } from '../expression/evaluate.ts'
import { turnsOf } from '../expression/loops.ts'
import { joinProvenance, NO_PROVENANCE } from '../value/provenance.ts'
import {
  type Collection,
  hidden,
  isCollection,
  listOf,
  mapOf,
  outlineOf,
  scalar,
  unevaluatedFrom,
  type Value,
} from '../value/value.ts'
import { stepsOf } from './references.ts'

/** What the engine reads for itself, and no provider sees. */
const META_ARGUMENTS = new Set([
  'count',
  'for_each',
  'provider',
  'depends_on',
  'lifecycle',
  'provisioner',
  'connection',
])

export const argumentNames = weaklyMemoised(({ attributes, blocks }: Body) => [
  ...new Set([...attributes.keys(), ...blocks.map(blockType)]),
])

export const resourceArguments = weaklyMemoised((body: Body) =>
  argumentNames(body).filter((name) => !META_ARGUMENTS.has(name)),
)

/** The blocks that one written block makes, or an unevaluated value. */
function expand(block: Block, environment: Environment): Value {
  if (block.type !== 'dynamic') return listOf([bodyValue(block, environment)])
  const forEach = block.attributes.get('for_each')?.value
  const content = block.blocks.find(({ type }) => type === 'content')
  if (!forEach || !content) return hidden('a dynamic block is incomplete')
  const iterator = block.attributes.get('iterator')?.value
  const name = iterator ? stepsOf(iterator)[0] : blockType(block)
  const collection = evaluate(forEach, environment)
  const bodies = turnsOf(collection).map((turn) => {
    const current = mapOf(Object.entries(turn))
    return bodyValue(
      content,
      withNames(environment, (each) => (each === name ? current : undefined)),
    )
  })
  if (!isCollection(collection)) return { ...unevaluatedFrom([collection, ...bodies]), isError: false }
  return listOf(bodies, outlineOf(collection))
}

function blocksValue(blocks: Block[], environment: Environment): Value {
  const groups = blocks.map((block) => expand(block, environment))
  if (!groups.every(isCollection)) return unevaluatedFrom(groups)
  const bodies = groups.flatMap(({ members }) => members.keys().flatMap((key) => members.get(key) ?? []))
  const provenance = joinProvenance(groups.map(outlineOf))
  return bodies.length > 0 ? listOf(bodies, provenance) : scalar(null, provenance)
}

/** What a block sets. Its nested blocks of one type make a list, or null if there turn out to be none. */
export function bodyValue(
  body: Body,
  environment: Environment,
  names = argumentNames(body),
  evaluateAttribute = (expression: Expression): Value => evaluate(expression, environment),
): Collection {
  const valueOfName = memoised((name: Step) => {
    const attribute = body.attributes.get(String(name))
    if (attribute) return evaluateAttribute(attribute.value)
    const blocks = body.blocks.filter((block) => blockType(block) === name)
    return blocksValue(blocks, environment)
  })
  const get = (name: Step): Value | undefined => (names.includes(String(name)) ? valueOfName(name) : undefined)
  const value: Collection = {
    kind: 'block',
    provenance: NO_PROVENANCE,
    members: { keys: () => names, get, extent: NO_PROVENANCE },
  }
  return environment.watch ? (environment.watch(body, value) as Collection) : value
}
