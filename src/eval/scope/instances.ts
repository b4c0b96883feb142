import { isGoing, type Plan, type ResourceChange, type StateObject } from '../../input/plan.ts'
import { blockAddress } from '../../input/source/locate.ts'
import { type ModuleStep, modulePrefix, parseAddress } from '../../values/address.ts'
import type { Json } from '../../values/json.ts'
import { entryOf, lastMemoised } from '../../values/memoised.ts'
import type { Mask, Step } from '../../values/path.ts'

/** A resource instance that will be there once the plan is applied. */
export interface Instance {
  address: string
  mode: string
  type: string
  /** Empty where the plan lists no change for it. */
  actions: string[]
  before?: Json
  after?: Json
  unknown?: Mask
  sensitive?: Mask
}

/** Undefined is the key of a block with neither `count` nor `for_each`. */
export type Keyed<Item> = Map<Step | undefined, Item>

export class ModuleInstance {
  readonly calls = new Map<string, Keyed<ModuleInstance>>()
  readonly own: Instance[] = []
  #resources: Map<string, Keyed<Instance>> | undefined

  /** Arranged when first asked for: in a large plan, few modules are. */
  get resources(): ReadonlyMap<string, Keyed<Instance>> {
    this.#resources ??= byBlock(this.own)
    return this.#resources
  }
}

export function fromState({ address, mode, type, values, sensitive_values }: StateObject): Instance {
  return { address, mode, type, actions: [], before: values, after: values, sensitive: sensitive_values }
}

export function fromChange({ address, mode, type, change }: ResourceChange): Instance {
  const { actions, before, after, after_unknown, after_sensitive } = change
  return { address, mode, type, actions, before, after, unknown: after_unknown, sensitive: after_sensitive }
}

export function isChanging({ actions }: Instance): boolean {
  return actions.some((action) => action !== 'no-op')
}

export function listInstances(plan: Plan): Map<string, Instance> {
  const instances = new Map<string, Instance>()
  for (const object of plan.state) if (!object.deposed_key) instances.set(object.address, fromState(object))
  for (const resource of plan.changes) {
    if (resource.deposed) continue
    if (isGoing(resource)) instances.delete(resource.address)
    else instances.set(resource.address, fromChange(resource))
  }
  return instances
}

function byBlock(instances: Instance[]): Map<string, Keyed<Instance>> {
  const blocks = new Map<string, Keyed<Instance>>()
  for (const instance of instances) {
    const address = parseAddress(instance.address)
    if (address) entryOf(blocks, blockAddress(address), () => new Map()).set(address.key, instance)
  }
  return blocks
}

function calledBy(module: ModuleInstance, { name, key }: ModuleStep): ModuleInstance {
  const instances = entryOf(module.calls, name, () => new Map())
  return entryOf(instances, key, () => new ModuleInstance())
}

export function arrangeInstances(instances: Iterable<Instance>): ModuleInstance {
  const root = new ModuleInstance()
  const moduleAt = lastMemoised((prefix: string) => parseAddress(`${prefix}type.name`)?.modules.reduce(calledBy, root))
  for (const instance of instances) moduleAt(modulePrefix(instance.address))?.own.push(instance)
  return root
}

export function instancesWithin(module: ModuleInstance): Instance[] {
  return [
    ...[...module.resources.values()].flatMap((keyed) => [...keyed.values()]),
    ...[...module.calls.values()].flatMap((keyed) => [...keyed.values()].flatMap(instancesWithin)),
  ]
}
