import { fromDocument, LONGEST_MARKUP } from '../../../equivalence/document.ts'
import { readHcl } from '../../../equivalence/hcl.ts'
import { groupBy } from '../../../values/collections.ts'
import { childOf, isObject, type Json, membersOf, own, parseJsonDocument, stableText } from '../../../values/json.ts'
import { fixedStart, isPattern, mayOverlap, SEGMENT } from '../patterns.ts'
import { type AccessCondition, type Name, type PolicyReader, type Statement, UNSTATED } from '../statement.ts'
import { createBudget } from '../subtract.ts'

// https://developer.hashicorp.com/vault/docs/concepts/policies

const WRITE = ['create', 'read', 'update', 'delete', 'list']
/** What the older `policy = "…"` stands for. */
const SHORTHANDS = { deny: ['deny'], read: ['read', 'list'], write: WRITE, sudo: [...WRITE, 'sudo'] }
const LIMITS = ['allowed_parameters', 'denied_parameters', 'required_parameters', 'control_group', 'mfa_methods']

const capabilitiesOf = (rule: Json): string[] => [
  ...membersOf(childOf(rule, 'capabilities')).map(String),
  ...(own(SHORTHANDS, String(childOf(rule, 'policy'))) ?? []),
]

/** Of the paths that match a request only one counts. This is whether the first would be chosen over the second. */
function takesPriority(path: string, other: string): boolean {
  const measures = (key: string): number[] => [
    isPattern(key) ? fixedStart(key).length : Number.MAX_SAFE_INTEGER,
    Number(!key.endsWith('*')),
    -key.split(SEGMENT).length,
    key.length,
  ]
  const others = measures(other)
  const lead = measures(path).map((measure, at) => measure - (others[at] ?? 0))
  return (lead.find((difference) => difference !== 0) ?? Number(path > other)) > 0
}

const readMarkup = fromDocument(readHcl, LONGEST_MARKUP)

export const readVaultPolicy: PolicyReader = (text, quote) => {
  // A placeholder would be read as an interpolation.
  const document = parseJsonDocument(text) ?? readMarkup(text.replaceAll('${', () => '$${'))
  const blocks = membersOf(childOf(document, 'path'))
  if (!isObject(document) || !blocks.every(isObject)) return undefined
  const written = groupBy(blocks.flatMap(Object.entries), ([path]) => path.replace(/^\//, ''))
  const paths = [...written].map(([path, same]) => {
    const rules = same.flatMap(([, rule]) => membersOf(rule))
    const listed = new Set(rules.flatMap(capabilitiesOf))
    const name: Name = { key: path.replace(/(?<=^|\/)\+(?=\/|$)/g, SEGMENT), parts: [quote(path)] }
    return { name, rules, capabilities: listed.has('deny') ? ['deny'] : [...listed] }
  })
  // In this order, the paths that start alike stand together.
  paths.sort((left, right) => (left.name.key < right.name.key ? -1 : 1))
  const spend = createBudget()
  const byStart = groupBy(paths.keys(), (at) => fixedStart(paths[at]?.name.key ?? ''))

  function overriding({ key }: Name): typeof paths {
    if (!isPattern(key)) return []
    const start = fixedStart(key)
    const startsAlike = (at: number): boolean => paths[at]?.name.key.startsWith(start) ?? false
    let from = byStart.get(start)?.[0] ?? 0
    let to = from
    while (startsAlike(from - 1)) from--
    while (startsAlike(to)) to++
    spend(to - from)
    return paths.slice(from, to).filter(({ name }) => takesPriority(name.key, key) && mayOverlap(name.key, key))
  }

  return paths.flatMap(({ name, rules, capabilities }) => {
    const closer = overriding(name)
    const conditions = LIMITS.flatMap((key): AccessCondition[] => {
      const values = rules.flatMap((rule) => childOf(rule, key) ?? []).map(stableText)
      return values.length > 0
        ? [{ key, quote: quote(key), test: 'equals', values: [values.sort().join()], identifies: false }]
        : []
    })
    return capabilities.map(
      (capability): Statement => ({
        effect: capability === 'deny' ? 'deny' : 'allow',
        principals: UNSTATED,
        actions: capability === 'deny' ? UNSTATED : { names: [{ key: capability, parts: [quote(capability)] }] },
        resources: {
          names: [name],
          except: closer.filter((other) => !other.capabilities.includes(capability)).map((other) => other.name),
        },
        conditions,
        gives: 'actions',
        path: quote('').path,
      }),
    )
  })
}
