import { type Address, parseAddress } from '../../values/address.ts'
import { own } from '../../values/json.ts'
import { weaklyMemoised } from '../../values/memoised.ts'
import type { ConfiguredResource, Plan } from '../plan.ts'
import type { Location, Source, SourceBlock, SourceFile } from './model.ts'

export function locationOf({ file, line }: { file: SourceFile; line: number }): Location | undefined {
  return file.isDownloaded || file.isGenerated ? undefined : { file: file.path, line }
}

/** A resource's address within its module, with no key. */
export function blockAddress({ mode, type, name }: { mode: string; type: string; name: string }): string {
  return mode === 'managed' ? `${type}.${name}` : `${mode}.${type}.${name}`
}

export function modulePath(modules: Address['modules']): string {
  return modules.map(({ name }) => name).join('.')
}

const blocksByAddress = weaklyMemoised(
  (resources: ConfiguredResource[]) => new Map(resources.map((resource) => [blockAddress(resource), resource])),
)

/** The block that declares a resource instance, as the plan shows it. */
export function plannedBlock(plan: Plan, address: string): ConfiguredResource | undefined {
  const parsed = parseAddress(address)
  if (!parsed) return undefined
  const module = parsed.modules.reduce((outer, { name }) => own(outer?.module_calls, name)?.module, plan.rootModule)
  return module?.resources && blocksByAddress(module.resources).get(blockAddress(parsed))
}

/** The same in the source. It needs no plan. */
export function findResource(source: Source, address: string): SourceBlock | undefined {
  const parsed = parseAddress(address)
  return parsed && source.modules.get(modulePath(parsed.modules))?.resources.get(blockAddress(parsed))
}
