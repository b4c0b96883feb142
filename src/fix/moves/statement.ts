import { type ModuleStep, parseAddress } from '../../values/address.ts'
import { writeKey } from '../text/write.ts'

/** A part of an address: `module.network`, or `aws_vpc.main`, with its key. */
export interface AddressStep {
  name: string
  key?: string | number
}

/** A `moved` block's two addresses. Where neither ends in a key, it takes every instance along. */
export interface MoveStatement {
  from: AddressStep[]
  to: AddressStep[]
}

export const MODULE = 'module.'

export function addressStepsOf(address: string): AddressStep[] {
  const parsed = parseAddress(address)
  if (!parsed) return []
  const modules = parsed.modules.map(({ name, key }) => ({ name: MODULE + name, key }))
  return [...modules, { name: `${parsed.type}.${parsed.name}`, key: parsed.key }]
}

export function modulesOf(stops: AddressStep[]): ModuleStep[] {
  return stops.map(({ name, key }) => ({ name: name.slice(MODULE.length), key }))
}

export function writeSteps(stops: AddressStep[]): string {
  return stops.map(({ name, key }) => name + writeKey(key)).join('.')
}

export function withLastKey(stops: AddressStep[], key: AddressStep['key']): AddressStep[] {
  return stops.map((stop, at) => (at === stops.length - 1 ? { ...stop, key } : stop))
}

export function takesAllKeys({ from, to }: MoveStatement): boolean {
  return from.at(-1)?.key === undefined && to.at(-1)?.key === undefined
}

/** Where a route takes an object that lies under its `from`. */
export function follow(route: MoveStatement, object: AddressStep[]): AddressStep[] {
  const { from, to } = route
  return [...(takesAllKeys(route) ? withLastKey(to, object[from.length - 1]?.key) : to), ...object.slice(from.length)]
}

/** The routes that would make this move and its like, the widest first: a module, a resource, one instance. */
export function widerStatements(route: MoveStatement): MoveStatement[] {
  const [from, to] = [route.from.at(-1), route.to.at(-1)]
  if (!from || !to) return []
  if (from.key !== to.key) return [route]
  const above =
    from.name === to.name ? widerStatements({ from: route.from.slice(0, -1), to: route.to.slice(0, -1) }) : []
  const whole = { from: withLastKey(route.from, undefined), to: withLastKey(route.to, undefined) }
  return [...above, ...(from.key === undefined ? [] : [whole]), route]
}

/** How many modules both ends are in. */
export function sharedDepth({ from, to }: MoveStatement): number {
  const most = Math.min(from.length, to.length) - 1
  const parting = from.findIndex(({ name, key }, at) => name !== to[at]?.name || key !== to[at]?.key)
  return parting < 0 ? most : Math.min(parting, most)
}
