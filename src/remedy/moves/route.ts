import { type ModuleStep, parseAddress } from '../../values/address.ts'
import { writeKey } from '../text/write.ts'

/** A part of an address: `module.network`, or `aws_vpc.main`, with its key. */
export interface Stop {
  name: string
  key?: string | number
}

/** A `moved` block's two addresses. Where neither ends in a key, it takes every instance along. */
export interface Route {
  from: Stop[]
  to: Stop[]
}

export const MODULE = 'module.'

export function stopsOf(address: string): Stop[] {
  const parsed = parseAddress(address)
  if (!parsed) return []
  const modules = parsed.modules.map(({ name, key }) => ({ name: MODULE + name, key }))
  return [...modules, { name: `${parsed.type}.${parsed.name}`, key: parsed.key }]
}

export function modulesOf(stops: Stop[]): ModuleStep[] {
  return stops.map(({ name, key }) => ({ name: name.slice(MODULE.length), key }))
}

export function writeStops(stops: Stop[]): string {
  return stops.map(({ name, key }) => name + writeKey(key)).join('.')
}

export function withLastKey(stops: Stop[], key: Stop['key']): Stop[] {
  return stops.map((stop, at) => (at === stops.length - 1 ? { ...stop, key } : stop))
}

export function takesAllKeys({ from, to }: Route): boolean {
  return from.at(-1)?.key === undefined && to.at(-1)?.key === undefined
}

/** Where a route takes an object that lies under its `from`. */
export function follow(route: Route, object: Stop[]): Stop[] {
  const { from, to } = route
  return [...(takesAllKeys(route) ? withLastKey(to, object[from.length - 1]?.key) : to), ...object.slice(from.length)]
}

/** The routes that would make this move and its like, the widest first: a module, a resource, one instance. */
export function widerRoutes(route: Route): Route[] {
  const [from, to] = [route.from.at(-1), route.to.at(-1)]
  if (!from || !to) return []
  if (from.key !== to.key) return [route]
  const above = from.name === to.name ? widerRoutes({ from: route.from.slice(0, -1), to: route.to.slice(0, -1) }) : []
  const whole = { from: withLastKey(route.from, undefined), to: withLastKey(route.to, undefined) }
  return [...above, ...(from.key === undefined ? [] : [whole]), route]
}

/** How many modules both ends are in. */
export function sharedDepth({ from, to }: Route): number {
  const most = Math.min(from.length, to.length) - 1
  const parting = from.findIndex(({ name, key }, at) => name !== to[at]?.name || key !== to[at]?.key)
  return parting < 0 ? most : Math.min(parting, most)
}
