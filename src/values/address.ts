import { unescapeQuoted, unescapeTags } from './escapes.ts'

export interface ModuleStep {
  name: string
  key?: string | number
}

export interface Address {
  modules: ModuleStep[]
  mode: 'managed' | 'data' | 'ephemeral'
  type: string
  name: string
  key?: string | number
}

/** The pattern of an instance key between its brackets: an index, or quoted text. */
export const KEY = String.raw`\d+|"[^"\\]*(?:\\.[^"\\]*)*"`

const ANY_KEY = new RegExp(String.raw`\[(?:${KEY})\]`, 'gs')
const STEP = new RegExp(String.raw`([^.[\]"\s]+)(?:\[(${KEY})\])?(?:\.|$)`, 'sy')
const MODULE_PATH = new RegExp(String.raw`^(?:module\.[^.[\]"\s]+(?:\[(?:${KEY})\])?\.)*`, 's')

function parseKey(text: string): string | number {
  if (!text.startsWith('"')) return Number(text)
  const inner = text.slice(1, -1)
  return /[\\{]/.test(inner) ? (unescapeQuoted(unescapeTags(inner)) ?? inner) : inner
}

function parseSteps(text: string): ModuleStep[] | undefined {
  const steps: ModuleStep[] = []
  STEP.lastIndex = 0
  while (STEP.lastIndex < text.length) {
    const match = STEP.exec(text)
    if (!match) return undefined
    const name = match[1] as string
    steps.push(match[2] === undefined ? { name } : { name, key: parseKey(match[2]) })
  }
  return steps
}

/** Reads a resource's address. Instance keys may hold dots, quotes and brackets. */
export function parseAddress(text: string): Address | undefined {
  const steps = parseSteps(text) ?? []
  const modules: ModuleStep[] = []
  let at = 0
  for (; steps[at]?.name === 'module' && steps.length - at > 3; at += 2) modules.push(...steps.slice(at + 1, at + 2))
  const [resource, type, mode, surplus] = steps.slice(at).reverse()
  if (!resource || !type || surplus) return undefined
  if (!mode) return { modules, mode: 'managed', type: type.name, ...resource }
  return mode.name === 'data' || mode.name === 'ephemeral'
    ? { modules, mode: mode.name, type: type.name, ...resource }
    : undefined
}

/** The provider that a type belongs to by its name: `aws` for `aws_vpc`. */
export function providerOfType(type: string): string {
  return type.replace(/_.*/s, '')
}

/** The steps through modules that an address starts with, each with its dot. */
export function modulePrefix(address: string): string {
  return MODULE_PATH.exec(address)?.[0] ?? ''
}

/** The address of the block that declares an instance: no keys, on the resource or its modules. */
export function withoutKeys(address: string): string {
  return address.replace(ANY_KEY, '')
}
