import type { EntryOf } from '../../catalogue/entry.ts'
import { filled } from '../../catalogue/template.ts'
import { patternKeys } from '../../catalogue/trie.ts'
import { concretePath, meetsAll } from '../../diff/conditions.ts'
import { childOf, isObject, isScalar, type Json } from '../../values/json.ts'
import { weaklyMemoised } from '../../values/memoised.ts'
import { formatPath, keysOf, type Mask, maskAt, type Path, valueAt } from '../../values/path.ts'
import { meansEveryone } from './addresses.ts'
import type { FirewallRule } from './compare.ts'
import { ALL_PORTS, ALL_PROTOCOLS, hasPorts, parsePorts, parseProtocol, type Service } from './ports.ts'

/** A rule, and where a resource has it. */
export interface WrittenRule extends FirewallRule {
  readonly path: Path
  /** Nobody wrote it: it is what the service does when no rule matches. */
  readonly isImplied: boolean
  /** Where each of its sources is written, and its ports, if that is below `path`. */
  readonly sourcePaths?: ReadonlyMap<string, Path>
  readonly portsPath?: Path
}

/** Stands for a source that is known only after apply, where nothing shows what it refers to. */
export const UNKNOWN_SOURCE = '(known after apply)'

/** A value on one side of a change. */
export interface Located {
  readonly path: Path
  readonly value: Json | undefined
  readonly unknown?: Mask
  /** The block or the resource that it is a field of. */
  readonly holder?: Located
  /** What stands for a value below that is known only after apply. */
  readonly standIn?: (path: Path) => Json | undefined
}

const ABOVE = '../'
const PRIVATE_NETWORKS = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16']

const ALL_TRAFFIC: readonly Service[] = [{ protocol: ALL_PROTOCOLS, ports: ALL_PORTS }]

/** A rule for all traffic, to be amended. */
export function ruleAt(path: Path, parts: Partial<WrittenRule>): WrittenRule {
  const { allows = true, priority = 0, sources = ['*'], except = [], services = ALL_TRAFFIC, targets = [] } = parts
  const { isImplied = false, sourcePaths, portsPath } = parts
  return { allows, priority, sources, except, services, targets, path, isImplied, sourcePaths, portsPath }
}

function stepInto(above: Located, key: string | number): Located {
  const [path, unknown] = [[...above.path, key], maskAt(above.unknown, key)]
  if (unknown === true) return { path, value: above.standIn?.(path) }
  const holder = typeof key === 'number' ? above.holder : above
  return { path, value: childOf(above.value, key), unknown, holder, standIn: above.standIn }
}

function below(above: Located, key: string): Located[] {
  if (!isObject(above.value)) return []
  if (key === '*') return blocksIn(above)
  if (!Object.hasOwn(above.value, key) && maskAt(above.unknown, key) !== true) return []
  const field = stepInto(above, key)
  return Array.isArray(field.value) ? field.value.map((_, at) => stepInto(field, at)) : [field]
}

/** An entry may have many paths that start with `*`. */
const blocksIn = weaklyMemoised((above: Located): Located[] =>
  Object.entries(above.value ?? {}).flatMap(([name, value]) => (isBlocks(value) ? below(above, name) : [])),
)

/**
 * What a dotted path names, through every member of the lists on the way and at its end. `.` is the value itself, and
 * `*` is any block. A path that starts with `../` starts at the holder. A map is not a list, so `*` never leads to a key that the user chose.
 */
export function locate(from: Located, path: string): Located[] {
  if (path.startsWith(ABOVE)) return from.holder ? locate(from.holder, path.slice(ABOVE.length)) : []
  const [first, ...rest] = path === '.' ? [] : patternKeys(path)
  if (first === undefined) return [from]
  return rest.reduce((found, key) => found.flatMap((one) => below(one, key)), below(from, first))
}

export const isBlocks = (value: Json | undefined): boolean => Array.isArray(value) && isObject(value[0])

interface WrittenValue {
  readonly text: string
  readonly path: Path
}

/** The values of these fields. A field may be a template, such as `{from_port}-{to_port}`, and a value a list with commas. */
function writtenAt(from: Located, fields: readonly string[] = []): WrittenValue[] {
  const written: WrittenValue[] = []
  for (const field of fields) {
    if (field.includes('{')) {
      let path: Path | undefined
      const text = filled(field, (name) => {
        const [part] = writtenAt(from, [name])
        path ??= part?.path
        return part?.text
      })
      if (text !== undefined) written.push({ text, path: path ?? from.path })
      continue
    }
    for (const { value, path } of locate(from, field)) {
      if (!isScalar(value) || value === false) continue
      for (const text of value === true ? [field] : String(value).split(','))
        if (text.trim() !== '') written.push({ text: text.trim(), path })
    }
  }
  return written
}

export const textsOf = (from: Located, fields?: readonly string[]): string[] =>
  writtenAt(from, fields).map(({ text }) => text)

function sourcesOf(written: readonly WrittenValue[]): Pick<WrittenRule, 'sources' | 'sourcePaths'> {
  const sourcePaths = new Map(written.map(({ text, path }) => [text, path]))
  return { sources: [...sourcePaths.keys()], sourcePaths }
}

/** Undefined for an action that settles nothing, such as `goto_next`. */
function allowsBy(action: string): boolean | undefined {
  if (/^(allow|accept|permit|pass|whitelist|dnat)/i.test(action)) return true
  return /^(deny|drop|reject|block|refuse)/i.test(action) ? false : undefined
}

/** The protocols and ports of some blocks, and where the first is written. */
function servicesOf(
  blocks: readonly Located[],
  entry: EntryOf<'firewall'>,
): Pick<WrittenRule, 'services' | 'portsPath'> {
  let portsPath: Path | undefined
  const services = blocks.flatMap((block) => {
    const [protocols, ports] = [writtenAt(block, entry.protocol), writtenAt(block, entry.ports)]
    portsPath ??= (ports[0] ?? protocols[0])?.path
    // A field that is not in use is stored as 0 or -1, which alone would mean every port.
    const used = ports.filter(({ text }) => !/^(0|-1)(-(0|-1))?$/.test(text)).map(({ text }) => parsePorts(text))
    return (protocols.length > 0 ? protocols.map(({ text }) => parseProtocol(text)) : [ALL_PROTOCOLS]).flatMap(
      (protocol) => (hasPorts(protocol) && used.length > 0 ? used : [ALL_PORTS]).map((ports) => ({ protocol, ports })),
    )
  })
  return { services, portsPath }
}

function rulesIn(rule: Located, at: number, entry: EntryOf<'firewall'>): WrittenRule[] {
  // Only a stand-in for rules that are unknown as a whole is a string.
  if (typeof rule.value === 'string' && rule.value !== '') return [ruleAt(rule.path, { sources: [UNKNOWN_SOURCE] })]
  const texts = (fields: readonly string[] | undefined): string[] => textsOf(rule, fields)
  const [action] = texts(entry.action)
  const allows = action === undefined || allowsBy(action)
  if (!isObject(rule.value) || allows === undefined || !meetsAll(entry.where ?? [], rule.value)) return []
  const isInternal = entry.internal?.includes(formatPath(keysOf(rule.path)))
  const written = writtenAt(rule, entry.sources).flatMap((one) =>
    isInternal && meansEveryone(one.text) ? PRIVATE_NETWORKS.map((text) => ({ ...one, text })) : one,
  )
  if (written.length === 0 && entry.empty !== 'everyone') return []
  const stated = Number(texts(entry.priority)[0])
  const blocksAt = (paths: readonly string[] = []): Located[] =>
    paths.flatMap((path) => locate(rule, path)).filter(({ value }) => isObject(value))
  const { sources, sourcePaths } = sourcesOf(written.length > 0 ? written : [{ text: '*', path: rule.path }])
  const priority = Number.isNaN(stated) ? (action === undefined ? 0 : at) : stated
  const targets = texts(entry.targets)
  const rulesFor = (blocks: readonly Located[], allows: boolean): WrittenRule[] => {
    if (blocks.length === 0) return []
    const { services, portsPath } = servicesOf(blocks, entry)
    return [ruleAt(rule.path, { allows, priority, sources, sourcePaths, targets, services, portsPath })]
  }
  return [
    ...rulesFor(entry.services ? blocksAt(entry.services) : [rule], allows),
    ...rulesFor(blocksAt(entry.deniedServices), false),
  ]
}

/** Where one of these fields would be written: its own place if the plan has it, or else the attribute that would hold it. */
function holderOf({ value }: Located, fields: readonly string[]): Path {
  const paths = fields.map((field) => concretePath(value, patternKeys(field)))
  const isThere = (path: Path): boolean => valueAt(value, path) !== undefined
  return paths.find(isThere) ?? paths.map((path) => path.slice(0, 1)).find(isThere) ?? []
}

/** What happens where no rule matches. */
function defaultRules(resource: Located, fields: readonly string[] = [], otherwise?: 'allow' | 'deny'): WrittenRule[] {
  const stated = fields.flatMap((field) => locate(resource, field)).find(({ value }) => isScalar(value) && value !== '')
  const allows = allowsBy(String(stated?.value ?? otherwise))
  if (allows === undefined) return []
  const path = stated?.path ?? holderOf(resource, fields)
  return [ruleAt(path, { allows, priority: Number.MAX_SAFE_INTEGER, isImplied: !stated })]
}

export function firewallRules(resource: Located, entry: EntryOf<'firewall'>): WrittenRule[] {
  return [
    ...(entry.rules ?? ['.']).flatMap((path) => locate(resource, path)).flatMap((rule, at) => rulesIn(rule, at, entry)),
    ...defaultRules(resource, entry.default, entry.otherwise),
  ]
}

export function allowListRules(resource: Located, entry: EntryOf<'allow-list'>): WrittenRule[] {
  const listed = writtenAt(resource, entry.lists).map((one) => ruleAt(one.path, sourcesOf([one])))
  if (entry.within && !locate(resource, entry.within).some(({ value }) => isObject(value)))
    return [ruleAt([entry.within], { isImplied: true })]
  if (entry.default) return [...listed, ...defaultRules(resource, entry.default, 'allow')]
  return listed.length === 0 && entry.empty === 'everyone'
    ? [ruleAt(holderOf(resource, entry.lists), { isImplied: true })]
    : listed
}
