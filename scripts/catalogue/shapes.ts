import { wildcard } from '../../src/values/wildcard.ts'

export type Type = string | ['list' | 'set' | 'map', Type] | ['object', Record<string, Type>] | ['tuple', Type[]]

export interface Block {
  attributes?: Record<string, { type?: Type; nested_type?: Block & { nesting_mode: string } }>
  block_types?: Record<string, { block: Block; nesting_mode: string }>
}

export interface ProviderSchema {
  resource_schemas?: Record<string, { block: Block }>
  data_source_schemas?: Record<string, { block: Block }>
}

/** A value's keys, with lists left out as in an entry's path. A map, or text that may hold a document, is `open`. */
export type Shape = Map<string, Shape> | 'open' | 'closed' | 'dynamic'

function shapeOfType(type: Type): Shape {
  if (type === 'dynamic') return type
  if (typeof type === 'string') return type === 'number' || type === 'bool' ? 'closed' : 'open'
  if (type[0] === 'object') return new Map(Object.entries(type[1]).map(([key, field]) => [key, shapeOfType(field)]))
  return type[0] === 'list' || type[0] === 'set' ? shapeOfType(type[1]) : 'open'
}

export function shapeOf({ attributes = {}, block_types = {} }: Block, nesting?: string): Shape {
  if (nesting === 'map') return 'open'
  const shape = new Map<string, Shape>()
  for (const [key, { type = 'dynamic', nested_type }] of Object.entries(attributes))
    shape.set(key, nested_type ? shapeOf(nested_type, nested_type.nesting_mode) : shapeOfType(type))
  for (const [key, { block, nesting_mode }] of Object.entries(block_types)) shape.set(key, shapeOf(block, nesting_mode))
  return shape
}

/**
 * A path goes on into what is open only from a key that it names, or `**.anything` would be found everywhere.
 * `entersDynamic` lets it reach into a value of no fixed type all the same.
 */
export function hasPath(shape: Shape, keys: readonly string[], entersDynamic: boolean): boolean {
  const [key, ...rest] = keys
  if (key === undefined) return true
  if (typeof shape === 'string') return shape !== 'closed'
  const isWithinReach = (child: Shape): boolean => typeof child !== 'string' || (child === 'dynamic' && entersDynamic)
  const children = [...shape].filter(([, child]) => !/^\*+$/.test(key) || rest.length === 0 || isWithinReach(child))
  if (key === '**')
    return hasPath(shape, rest, entersDynamic) || children.some(([, child]) => hasPath(child, keys, entersDynamic))
  const matches = wildcard(key)
  return children.some(([name, child]) => matches(name) && hasPath(child, rest, entersDynamic))
}
