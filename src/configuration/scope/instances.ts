import type { Plan, ResourceChange, StateObject } from '../../evidence/plan.ts'
import { blockAddress } from '../../evidence/source/locate.ts'
import { parseAddress } from '../../values/address.ts'
import type { Json } from '../../values/json.ts'
import type { Mask } from '../../values/mask.ts'
import type { Step } from '../../values/path.ts'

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

export interface ModuleInstance {
  calls: Map<string, Keyed<ModuleInstance>>
  resources: Map<string, Keyed<Instance>>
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
    const isGoing = resource.change.actions.every((action) => action === 'delete' || action === 'forget')
    if (isGoing) instances.delete(resource.address)
    else instances.set(resource.address, fromChange(resource))
  }
  return instances
}

function entry<Key, Item>(map: Map<Key, Item>, key: Key, create: () => NoInfer<Item>): Item {
  const item = map.get(key) ?? create()
  map.set(key, item)
  return item
}

export function arrangeInstances(instances: Iterable<Instance>): ModuleInstance {
  const createModule = (): ModuleInstance => ({ calls: new Map(), resources: new Map() })
  const root = createModule()
  for (const instance of instances) {
    const address = parseAddress(instance.address)
    if (!address) continue
    let module = root
    for (const { name, key } of address.modules) {
      module = entry(
        entry(module.calls, name, () => new Map()),
        key,
        createModule,
      )
    }
    entry(module.resources, blockAddress(address), () => new Map()).set(address.key, instance)
  }
  return root
}

export function instancesWithin(module: ModuleInstance): Instance[] {
  return [
    ...[...module.resources.values()].flatMap((keyed) => [...keyed.values()]),
    ...[...module.calls.values()].flatMap((keyed) => [...keyed.values()].flatMap(instancesWithin)),
  ]
}
