import { type Block, type Body, type Expression, parseHcl } from '../hcl/index.ts'
import { groupBy } from '../values/collections.ts'
import type { Json, JsonObject } from '../values/json.ts'
import { deeper, fromDocument, LONGEST_MARKUP, literal, refuse } from './document.ts'
import type { Equivalence } from './equivalence.ts'

function readValue(expression: Expression, depth: number): Json {
  switch (expression.kind) {
    case 'literal':
      return typeof expression.value === 'string' ? literal(expression.value) : expression.value
    case 'tuple':
      return expression.items.map((item) => readValue(item, deeper(depth)))
    case 'object': {
      const fields = expression.entries.map(({ key, value }) => [
        readValue(key, depth),
        readValue(value, deeper(depth)),
      ])
      const object = Object.fromEntries(fields)
      return Object.keys(object).length === fields.length ? object : refuse('a repeated key')
    }
    default:
      return refuse('not a constant')
  }
}

/** Blocks of one type keep their order, each under its labels, as in HCL's own JSON syntax. */
function readBody({ attributes, blocks }: Body, depth: number): JsonObject {
  const values = [...attributes].map(([name, { value }]) => [name, readValue(value, depth)])
  const labelled = (block: Block): Json => {
    if (attributes.has(block.type)) refuse('an attribute and a block of one name')
    const inner = readBody(block, deeper(depth + block.labels.length))
    return block.labels.reduceRight((body, label) => ({ [label]: body }), inner)
  }
  const byType = [...groupBy(blocks, ({ type }) => type)].map(([type, same]) => [type, same.map(labelled)])
  return Object.fromEntries([...values, ...byType])
}

export function readHcl(text: string): JsonObject {
  return readBody(parseHcl(text) ?? refuse('not HCL'), 0)
}

export const hcl: Equivalence = {
  id: 'hcl',
  means: 'the same HCL document',
  source: 'https://github.com/hashicorp/hcl/blob/main/hclsyntax/spec.md',
  canonical: fromDocument(readHcl, LONGEST_MARKUP),
}
