import { type ModuleStep, parseAddress } from './address.ts'
import { groupBy } from './collections.ts'
import { writeScalar } from './escapes.ts'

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

export function modulesOf(steps: AddressStep[]): ModuleStep[] {
  return steps.map(({ name, key }) => ({ name: name.slice(MODULE.length), key }))
}

export function writeSteps(steps: AddressStep[]): string {
  return steps.map(({ name, key }) => (key === undefined ? name : `${name}[${writeScalar(key)}]`)).join('.')
}

export function withLastKey(steps: AddressStep[], key: AddressStep['key']): AddressStep[] {
  return steps.map((step, at) => (at === steps.length - 1 ? { ...step, key } : step))
}

/** The address of the block that declares the last step. */
export function blockOf(steps: AddressStep[]): string {
  return writeSteps(withLastKey(steps, undefined))
}

export function takesAllKeys({ from, to }: MoveStatement): boolean {
  return from.at(-1)?.key === undefined && to.at(-1)?.key === undefined
}

/** Where a statement takes an object that lies under its `from`. */
export function follow(statement: MoveStatement, object: AddressStep[]): AddressStep[] {
  const { from, to } = statement
  return [
    ...(takesAllKeys(statement) ? withLastKey(to, object[from.length - 1]?.key) : to),
    ...object.slice(from.length),
  ]
}

/** The statements that would make this move and its like, the widest first: a module, a resource, one instance. */
export function widerStatements(statement: MoveStatement): MoveStatement[] {
  const [from, to] = [statement.from.at(-1), statement.to.at(-1)]
  if (!from || !to) return []
  if (from.key !== to.key) return [statement]
  const above =
    from.name === to.name ? widerStatements({ from: statement.from.slice(0, -1), to: statement.to.slice(0, -1) }) : []
  const whole = { from: withLastKey(statement.from, undefined), to: withLastKey(statement.to, undefined) }
  return [...above, ...(from.key === undefined ? [] : [whole]), statement]
}

/** How many modules both ends are in. */
export function sharedDepth({ from, to }: MoveStatement): number {
  const most = Math.min(from.length, to.length) - 1
  const parting = from.findIndex(({ name, key }, at) => name !== to[at]?.name || key !== to[at]?.key)
  return parting < 0 ? most : Math.min(parting, most)
}

export function statementText({ from, to }: MoveStatement): string {
  return `${writeSteps(from)} ${writeSteps(to)}`
}

export interface Addressed<Item> {
  readonly item: Item
  readonly steps: AddressStep[]
}

export interface AddressTree<Item> {
  /** What lies at or below an address. With `anyKey`, the last step's key is not looked at. */
  under(steps: AddressStep[], anyKey: boolean): Addressed<Item>[]
  /** The module instances that hold anything. */
  modules(): AddressStep[][]
}

export function indexByAddress<Item>(items: readonly Item[], addressOf: (item: Item) => string): AddressTree<Item> {
  const places = items.flatMap((item) => {
    const found = { item, steps: addressStepsOf(addressOf(item)) }
    return found.steps.map((_, at) => ({ found, prefix: found.steps.slice(0, at + 1) }))
  })
  const byInstance = groupBy(places, ({ prefix }) => writeSteps(prefix))
  const byBlock = groupBy(places, ({ prefix }) => blockOf(prefix))
  return {
    under: (steps, anyKey) =>
      (anyKey ? byBlock.get(blockOf(steps)) : byInstance.get(writeSteps(steps)))?.map(({ found }) => found) ?? [],
    modules: () =>
      [...byInstance.values()].flatMap(([first]) =>
        first && first.prefix.length < first.found.steps.length ? [first.prefix] : [],
      ),
  }
}
