import { foldCase } from '../equivalence/equivalence.ts'
import { providerOfType } from '../values/address.ts'
import { groupBy } from '../values/collections.ts'
import { childOf, isEmpty, type Json } from '../values/json.ts'
import { memoised, weaklyMemoised } from '../values/memoised.ts'
import type { ResourceContext } from './resource-context.ts'
import type { RuleGuess, ValueChange } from './value-change.ts'

// A DNS record's name, relative to its zone on one side and in full on the other.

const ZONE_NAMES = ['zone_name', 'zone', 'dns_zone', 'domain_name', 'domain']
const ZONE_IDS = ['zone_id', 'domain_id']
const FULL_NAMES = ['fqdn', 'hostname']
const DOMAIN = /^[a-z\d-]+(?:\.[a-z\d-]+)+$/

/** No zone is shorter than this. Top-level domains that are also common labels, such as `dev` or `eu`, are left out. */
const SHORTEST_ZONE = /(?<=^|\.)[a-z\d-]+\.(?:com|net|org|edu|gov|info|biz|io|example)$/

const plain = (name: Json | undefined): string => (typeof name === 'string' ? foldCase(name).replace(/\.$/, '') : '')

function firstOf(values: Json | undefined, names: readonly string[]): Json | undefined {
  return names.map((name) => childOf(values, name)).find((value) => !isEmpty(value))
}

function domainIn(values: Json | undefined, names: readonly string[]): string | undefined {
  return names.map((name) => plain(childOf(values, name))).find((name) => DOMAIN.test(name))
}

/** A record that has both a relative name and a full one shows its zone. */
function zoneShownBy(record: Json | undefined): string | undefined {
  const [name, full] = [plain(childOf(record, 'name')), plain(firstOf(record, FULL_NAMES))]
  return name !== '' && full.startsWith(`${name}.`) ? full.slice(name.length + 1) : undefined
}

/** A zone's name ends those of all its records. If they share no more than the shortest zone, that is the one. */
function zoneSharedBy(records: readonly (Json | undefined)[]): string | undefined {
  const names = records.map((record) => plain(firstOf(record, [...FULL_NAMES, 'name'])))
  const full = names.filter((name) => SHORTEST_ZONE.test(name))
  const zones = new Set(full.map((name) => SHORTEST_ZONE.exec(name)?.[0]))
  const nextLabels = new Set(full.map((name) => name.split('.').at(-3)))
  return zones.size === 1 && (nextLabels.size > 1 || nextLabels.has(undefined)) ? [...zones][0] : undefined
}

/** For each type of record, the name of a zone by its id, as far as the state shows it. */
const zonesInState = weaklyMemoised((stateOf: ResourceContext['stateOf']) =>
  memoised((type: string) => {
    const stems = [type.replace(/_(?:record|rrset).*/, ''), providerOfType(type)]
    const zones = stems.flatMap((stem) => [...stateOf(`${stem}_zone`), ...stateOf(`${stem}_domain`)])
    const names = new Map(
      zones.map(({ values }) => [
        String(firstOf(values, [...ZONE_IDS, 'id'])),
        domainIn(values, ['name', ...ZONE_NAMES]),
      ]),
    )
    const records = groupBy(
      stateOf(type).map(({ values }) => values),
      (values) => String(firstOf(values, ZONE_IDS)),
    )
    return memoised((id: string) => {
      const others = records.get(id) ?? []
      return names.get(id) ?? others.map(zoneShownBy).find(Boolean) ?? zoneSharedBy(others)
    })
  }),
)

function zoneOf({ type, before, stateOf }: ResourceContext): string | undefined {
  const id = firstOf(before, ZONE_IDS)
  const inState = (): string | undefined => (id === undefined ? id : zonesInState(stateOf)(type)(String(id)))
  return domainIn(before, ZONE_NAMES) ?? zoneShownBy(before) ?? inState()
}

/** Whether two names are those of one record. It is only likely unless the zone, and how the service reads both, are known. */
export function sameRecordName({ before, after, rules }: ValueChange): RuleGuess | undefined {
  const entry = rules.first('record-name')
  if (!entry || typeof before !== 'string' || typeof after !== 'string') return undefined
  const { subject } = rules
  const isShortened = after.length < before.length
  const [relative, full] = isShortened ? [after, before] : [before, after]
  const known = zoneOf(subject)
  const zone = known ?? SHORTEST_ZONE.exec(plain(full))?.[0]
  const isRelative = !relative.endsWith('.') && !`.${plain(relative)}`.endsWith(`.${zone}`)
  const expanded = (entry.apex ?? ['@', '']).includes(relative) ? zone : `${plain(relative)}.${zone}`
  if (!zone || !isRelative || expanded !== plain(full)) return undefined

  // Many services add the zone to any name without a final dot, so that `www.example.com` is not `www` there.
  const served = domainIn(subject.before, FULL_NAMES)
  if (served !== undefined && served !== expanded) return undefined
  const isFull = entry.takesFullNames || (isShortened && (full.endsWith('.') || served !== undefined))
  if (!isFull && !isShortened && !full.endsWith('.')) return undefined
  return { rule: entry.kind, entry, isLikely: !isFull || known === undefined }
}
