import { BLOCK_MARKS } from '../../src/catalogue/blocks.ts'
import type { Block, ProviderSchema, Type } from './shapes.ts'

/** An attribute or block that holds objects. */
interface Holder {
  name: string
  isList: boolean
  /** `declared` keys are the schema's, a `map`'s are the user's, and a `dynamic` value may hold anything. */
  keys: 'declared' | 'map' | 'dynamic'
  /** Those within it, if its keys are declared. */
  holders: Holder[]
}

function holdersOfType(name: string, type: Type, isList = false): Holder[] {
  if (typeof type === 'string') return type === 'dynamic' ? [{ name, isList, keys: 'dynamic', holders: [] }] : []
  if (type[0] === 'list' || type[0] === 'set') return holdersOfType(name, type[1], true)
  if (type[0] !== 'object') return [{ name, isList, keys: type[0] === 'map' ? 'map' : 'dynamic', holders: [] }]
  const holders = Object.entries(type[1]).flatMap(([key, field]) => holdersOfType(key, field))
  return [{ name, isList, keys: 'declared', holders }]
}

function nestedHolder(name: string, block: Block, nesting: string): Holder {
  if (nesting === 'map') return { name, isList: false, keys: 'map', holders: [] }
  return { name, isList: nesting === 'list' || nesting === 'set', keys: 'declared', holders: holdersIn(block) }
}

function holdersIn({ attributes = {}, block_types = {} }: Block): Holder[] {
  return [
    ...Object.entries(attributes).flatMap(([name, { type = 'dynamic', nested_type }]) =>
      nested_type ? nestedHolder(name, nested_type, nested_type.nesting_mode) : holdersOfType(name, type),
    ),
    ...Object.entries(block_types).map(([name, { block, nesting_mode }]) => nestedHolder(name, block, nesting_mode)),
  ]
}

const withNested = (holders: Holder[]): Holder[] => holders.flatMap((one) => [one, ...withNested(one.holders)])

/** A name that is a block in one place, and in another a map that looks the same, is open in both. */
function describeType(block: Block): string {
  const holders = withNested(holdersIn(block))
  const namesOf = (keys: Holder['keys'], isList?: boolean): Set<string> =>
    new Set(holders.filter((one) => one.keys === keys && one.isList === (isList ?? one.isList)).map(({ name }) => name))
  const [objects, maps] = [namesOf('declared', false), namesOf('map', false)]
  const open = new Set([...namesOf('dynamic'), ...namesOf('map', true), ...[...maps].filter((one) => objects.has(one))])
  const closed = (names: Set<string>): string[] => [...names].filter((name) => !open.has(name))
  return [
    ...closed(namesOf('declared', true)).map((name) => name + BLOCK_MARKS.lists),
    ...closed(objects).map((name) => name + BLOCK_MARKS.objects),
    ...[...open].map((name) => name + BLOCK_MARKS.open),
  ]
    .sort()
    .join(' ')
}

/** Every place at which the user chooses keys, as `rule[].headers`. */
function mapsAmong(holders: Holder[]): string[] {
  return holders.flatMap(({ name, isList, keys, holders }) => {
    const step = isList ? name + BLOCK_MARKS.lists : name
    return keys === 'declared' ? mapsAmong(holders).map((path) => `${step}.${path}`) : [step]
  })
}

/** What is generated from a provider's schema: the text of each file, by its path in the repository. */
export function generatedFiles(provider: string, { resource_schemas = {} }: ProviderSchema): Map<string, string> {
  const byType = (describe: (block: Block) => string): string => {
    const types = Object.entries(resource_schemas).map(([type, { block }]) => [type, describe(block)])
    return `${JSON.stringify(Object.fromEntries(types.filter(([, text]) => text).sort()), null, 2)}\n`
  }
  return new Map([
    [`src/catalogue/blocks/${provider}.json`, byType(describeType)],
    [`__tests__/fixtures/maps/${provider}.json`, byType((block) => mapsAmong(holdersIn(block)).sort().join(' '))],
  ])
}
