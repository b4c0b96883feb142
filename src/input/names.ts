import { posix } from 'node:path'
import { USUAL_NAME } from './discover.ts'

export interface StackNaming {
  /** What the user calls the stack, or the group of them. */
  name?: string
  /** The name of the artifact that holds the plan. */
  namePrefix?: string
  /** From the file's path, or the Terragrunt unit. */
  label: string
  /** The root module's path in the repository. */
  module?: string
  /** Whether the run has other stacks, and whether any of them has the same root module. */
  hasOthers: boolean
  sharesModule: boolean
}

export function nameStack({ name, namePrefix, label, module, hasOthers, sharesModule }: StackNaming): string {
  if (name && !hasOthers) return name
  if (module && !name) return sharesModule && label !== module ? `${module}/${posix.basename(label)}` : module
  const prefix = name || namePrefix
  if (!prefix) return label
  return USUAL_NAME.test(label) || label === prefix ? prefix : `${prefix}/${label}`
}

/** Numbers any repeats, so that no stack passes for another. */
export function withUniqueNames<Named extends { name: string }>(stacks: Named[]): Named[] {
  const used = new Set<string>()
  return stacks.map((stack) => {
    let name = stack.name
    for (let count = 2; used.has(name); count++) name = `${stack.name} (${count})`
    used.add(name)
    return { ...stack, name }
  })
}
