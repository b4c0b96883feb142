import type { Condition, Entry, EntryOf } from '../../src/catalogue/entry.ts'
import { ARN_PARTS, placeholdersIn } from '../../src/catalogue/template.ts'
import { patternKeys, SIBLING } from '../../src/catalogue/trie.ts'
import { memoised } from '../../src/values/memoised.ts'
import { wildcard } from '../../src/values/wildcard.ts'
import { hasPath, type ProviderSchema, shapeOf } from './shapes.ts'

/** Types that an entry names, and paths of which each must be in one of those types. */
interface Mention {
  types: string[]
  paths: string[]
  mode?: 'data' | 'either'
}

const LAST_KEY = /(?:\\\.|[^.])+$/

const pathsIn = (conditions: Condition[] = []): string[] => conditions.map(({ path }) => path)

function grantPathsOf(entry: EntryOf<'grant'>): string[] {
  const { each = [], pattern, who, roles, actions, groups, except, on, conditions, when } = entry
  const inBlocks = (path: string): string[] =>
    pattern ? each : each.map((block) => `${block}.${path.slice(SIBLING.length)}`)
  return [who, roles, actions, groups, except, on, conditions, pathsIn(when)]
    .flatMap((paths = []) => paths.flatMap((path) => path.split('+')))
    .flatMap((path) => (path.startsWith(SIBLING) ? inBlocks(path) : path))
}

/** The attributes of its own types that an entry names besides its `paths`. */
function attributesOf(entry: Entry): string[] {
  switch (entry.kind) {
    case 'alias':
      return [SIBLING + entry.storedAs]
    case 'resolved':
      return [SIBLING + entry.actual]
    case 'inherited':
      return entry.sibling ? [SIBLING + entry.sibling] : []
    case 'filled-in':
      return [entry.live]
    case 'revision':
      return [entry.of]
    case 'mirror':
      return entry.of
    case 'rewrite':
      return placeholdersIn(entry.to).filter((name) => !Object.hasOwn(ARN_PARTS, name))
    case 'lookup':
      return entry.by
    case 'import-id':
      return placeholdersIn(entry.template)
    case 'echo':
      return Object.values(entry.link)
    case 'policy':
      return entry.holder ? [entry.holder] : []
    case 'grant':
      return grantPathsOf(entry)
    case 'protection':
      return [...(entry.of ?? []), ...(entry.switches ?? [])]
    case 'allow-list':
      return [
        ...entry.lists,
        ...(entry.default ?? []),
        ...(entry.knownAs ?? []),
        ...(entry.within ? [entry.within] : []),
      ]
    case 'network-policy':
      return [entry.spec, ...(entry.group ?? [])]
    case 'firewall':
      return [...(entry.group ?? []), ...(entry.default ?? []), ...(entry.rules ?? []).filter((path) => path !== '.')]
    default:
      return []
  }
}

const within = (holders: readonly string[], fields: readonly string[]): string[] =>
  holders.flatMap((holder) => fields.map((field) => (holder === '.' ? field : `${holder}.${field}`)))

/** The fields of a firewall's rules, and those of the blocks in them that hold ports. */
function ruleFieldsOf(entry: EntryOf<'firewall'>): { own: string[]; ofServices: string[] } {
  const plain = (...lists: (string[] | undefined)[]): string[] =>
    lists.flatMap((list = []) => list.flatMap((field) => (field.includes('{') ? placeholdersIn(field) : field)))
  const { where, sources, services, deniedServices, action, priority, targets, protocol, ports } = entry
  return {
    own: plain(pathsIn(where), sources, services, deniedServices, action, priority, targets).filter(
      (field) => !field.startsWith('../'),
    ),
    ofServices: plain(protocol, ports),
  }
}

/** The fields of a member of the list that an entry is about. */
function membersOf(entry: Entry): string[] {
  if (entry.kind === 'added' || entry.kind === 'inert') return pathsIn(entry.where)
  if (entry.kind === 'alias') return [...pathsIn(entry.where), ...(entry.field ? [entry.field] : [])]
  if (entry.kind === 'set') return [...(entry.key ?? []), ...(entry.spread ?? [])]
  return entry.kind === 'echo' && typeof entry.member === 'object' ? Object.keys(entry.member) : []
}

function othersOf(entry: Entry): Mention[] {
  if (entry.kind === 'successor') return [{ types: entry.of, paths: [] }]
  if (entry.kind === 'reference') return [{ types: entry.targets, paths: entry.names, mode: 'either' }]
  if (entry.kind === 'lost' && entry.unless)
    return [{ types: [entry.unless.type], paths: [entry.unless.key, entry.unless.empty], mode: 'either' }]
  if (entry.kind !== 'echo') return []
  const member = typeof entry.member === 'string' ? [entry.member] : Object.values(entry.member ?? {})
  return [{ types: entry.child, paths: [...Object.keys(entry.link), ...pathsIn(entry.where), ...member] }]
}

/** Finds what an entry names and a schema lacks: a type by its name, a path as `ID PATH`. */
export function createFinder(schema: ProviderSchema): (entry: Entry) => string[] {
  const resources = Object.entries(schema.resource_schemas ?? {})
  const data = Object.entries(schema.data_source_schemas ?? {})
  const finderIn = (schemas: typeof resources) =>
    memoised((pattern: string) => {
      const matches = wildcard(pattern)
      return schemas.filter(([type]) => matches(type)).map(([, { block }]) => shapeOf(block))
    })
  const finders = { managed: finderIn(resources), data: finderIn(data), either: finderIn([...resources, ...data]) }

  return (entry) => {
    /** `placesOf` gives the paths that a name may stand for. */
    function missingOf({ types, paths, mode }: Mention, placesOf = (path: string) => [path]): string[] {
      const shapesOf = finders[mode ?? 'managed']
      const found = types.filter((type) => shapesOf(type).length > 0)
      const isIn = (type: string, place: string): boolean =>
        shapesOf(type).some((shape) => hasPath(shape, patternKeys(place), !type.includes('*')))
      const isFound = (path: string): boolean => placesOf(path).some((place) => found.some((type) => isIn(type, place)))
      const lacking = found.length > 0 ? paths.filter((path) => !isFound(path)) : []
      return [...types.filter((type) => !found.includes(type)), ...lacking.map((path) => `${entry.id} ${path}`)]
    }

    const own = 'paths' in entry ? entry.paths : []
    const mention = { types: entry.types, mode: entry.kind === 'lookup' ? ('data' as const) : undefined }
    const beside = (name: string): string[] =>
      name.startsWith(SIBLING) ? own.map((path) => path.replace(LAST_KEY, name.slice(SIBLING.length))) : [name]
    const missing = [
      ...missingOf(
        { ...mention, paths: [...own, ...(entry.kind === 'grant' ? [] : pathsIn(entry.when)), ...attributesOf(entry)] },
        beside,
      ),
      ...missingOf({ ...mention, paths: membersOf(entry) }, (field) => own.map((path) => `${path}.${field}`)),
      ...othersOf(entry).flatMap((other) => missingOf(other)),
    ]
    if (entry.kind === 'firewall') {
      const { own, ofServices } = ruleFieldsOf(entry)
      const rules = entry.rules ?? ['.']
      const services = entry.services ? within(rules, entry.services) : rules
      missing.push(
        ...missingOf({ ...mention, paths: own }, (field) => within(rules, [field])),
        ...missingOf({ ...mention, paths: ofServices }, (field) => within(services, [field])),
      )
    }
    return [...new Set(missing)]
  }
}
