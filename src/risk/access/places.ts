import { patternKeys } from '../../catalogue/trie.ts'
import { equivalences } from '../../equivalence/index.ts'
import { childOf, isEmpty, isObject, type Json, parseJsonDocument } from '../../values/json.ts'
import { memoised, once } from '../../values/memoised.ts'
import { hasMark, type Mask, maskAt, type Path } from '../../values/path.ts'
import { UNNAMED_PLACEHOLDER } from '../../values/placeholder.ts'
import { wildcard } from '../../values/wildcard.ts'
import { Quote, type RiskSubject, type Side } from '../model.ts'

/** A value of a resource, and where it is. */
export interface Place {
  readonly value: Json
  /** Within a document, it is the path of the attribute that holds the document. */
  readonly path: Path
  readonly side: Side
  /** The key that it stands at. */
  readonly key: string
  readonly isInDocument?: boolean
}

/** The values at a catalogue entry's path, with each list taken apart. */
export type Finder = (pattern: string) => Place[]

export const quoteAt = ({ path, side }: Place, text: string): Quote => new Quote(text, path, side)

function membersAt(place: Place): Place[] {
  if (!Array.isArray(place.value)) return [place]
  // The older provider SDK plans an empty text in a set as null.
  return place.value.flatMap((value, at) =>
    membersAt({ ...place, value: value ?? '', path: place.isInDocument ? place.path : [...place.path, at] }),
  )
}

function descend(place: Place, keys: readonly string[], isChosen: boolean): Place[] {
  // A pattern for a key never leads on into a map or a document, whose keys the user chose.
  if (isChosen && keys.length > 0 && !Array.isArray(place.value)) return []
  if (isEmpty(place.value) && !isObject(place.value)) return []
  return membersAt(place).flatMap((member) => (keys.length === 0 ? [member] : placesIn(member, keys)))
}

const keysMatching = (pattern: string, keys: () => string[]): string[] =>
  pattern.includes('*') ? keys().filter(wildcard(pattern)) : [pattern]

/** The JSON or YAML document that a text holds, or the members of one that is a list. */
export function documentAt(place: Place): Place[] {
  const text = String(place.value)
  const document = parseJsonDocument(text) ?? equivalences.yaml.canonical(text)
  return typeof document === 'object' ? membersAt({ ...place, value: document, isInDocument: true }) : []
}

export function placesIn(place: Place, [pattern = '', ...rest]: readonly string[]): Place[] {
  const { value, path, isInDocument } = place
  if (typeof value === 'string' && !pattern.includes('*'))
    return documentAt(place).flatMap((member) => (isObject(member.value) ? placesIn(member, [pattern, ...rest]) : []))
  if (!isObject(value)) return []
  return keysMatching(pattern, () => Object.keys(value)).flatMap((key) =>
    descend(
      { ...place, key, value: childOf(value, key) ?? null, path: isInDocument ? path : [...path, key] },
      rest,
      key !== pattern,
    ),
  )
}

function finderOf(side: Side, names: () => string[], valueOfName: (name: string) => Json | undefined): Finder {
  return (path) => {
    const [pattern = '', ...rest] = patternKeys(path)
    // Every change is asked about `*.polic*`, and few of its attributes are blocks.
    const leadsOn = (key: string): boolean => key === pattern || rest.length === 0 || Array.isArray(valueOfName(key))
    return keysMatching(pattern, names)
      .filter(leadsOn)
      .flatMap((key) => {
        const value = valueOfName(key)
        return value === undefined || value === null
          ? []
          : descend({ value, path: [key], side, key }, rest, key !== pattern)
      })
  }
}

const keysIn = (value: Json | undefined): string[] => (isObject(value) ? Object.keys(value) : [])

export const finderIn = (values: Json | undefined, side: Side): Finder =>
  finderOf(
    side,
    () => keysIn(values),
    (name) => childOf(values, name),
  )

/** Each unknown as far as the configuration gives it. One that the provider computes is taken to stay as it was. */
function filled(subject: RiskSubject, path: Path, [before, after]: (Json | undefined)[], unknown: Mask): Json {
  if (unknown === true) {
    const declaration = subject.declaration()
    if (!declaration) return UNNAMED_PLACEHOLDER
    return (declaration.isSet(path) === false ? null : declaration.partialValue(path)) ?? before ?? null
  }
  if (!hasMark(unknown)) return after ?? null
  const at = (step: string | number): Json =>
    filled(subject, [...path, step], [childOf(before, step), childOf(after, step)], maskAt(unknown, step))
  if (Array.isArray(after)) return after.map((_, index) => at(index))
  return Object.fromEntries([...keysIn(after), ...keysIn(unknown)].map((key) => [key, at(key)]))
}

/** The planned values, with the unknowns worked out only when an entry asks for them. */
export function plannedFinder(subject: RiskSubject): Finder {
  const { before, after, unknown } = subject
  if (after === undefined || !hasMark(unknown)) return finderIn(after, 'after')
  const filledAt = memoised((name: string) =>
    filled(subject, [name], [childOf(before, name), childOf(after, name)], maskAt(unknown, name)),
  )
  return finderOf(
    'after',
    once(() => [...new Set([...keysIn(after), ...keysIn(unknown)])]),
    (name) => (maskAt(unknown, name) ? filledAt(name) : childOf(after, name)),
  )
}
