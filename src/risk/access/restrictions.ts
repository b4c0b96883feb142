import type { EntryOf } from '../../catalogue/entry.ts'
import { meetsAll } from '../../diff/conditions.ts'
import { groupBy } from '../../values/collections.ts'
import { isObject } from '../../values/json.ts'
import { formatPath, keysOf } from '../../values/path.ts'
import { type Comparison, Quote, type Risk, type RiskSubject } from '../model.ts'
import { entriesFor } from './entries.ts'
import type { RestrictionFact } from './facts.ts'
import { containsPolicy, namesAt } from './names.ts'
import { coversPattern, PatternIndex } from './patterns.ts'
import { finderIn, type Place, placesIn, plannedFinder } from './places.ts'
import { policyNamed } from './policies.ts'
import { listedOf, uncompared } from './risks.ts'
import type { Name } from './statement.ts'
import { TooLarge } from './subtract.ts'

function uncovered(names: readonly Name[], by: readonly Name[]): Name[] {
  const index = new PatternIndex<string>()
  for (const { key } of by) index.add(key, key)
  return names.filter(
    ({ key }) => !index.find(key).some((patterns) => patterns.some((pattern) => coversPattern(pattern, key))),
  )
}

/** Each key of a map, or of a block, is a limit of its own. */
const limitsAt = (place: Place): Place[] =>
  isObject(place.value) && Object.keys(place.value).length > 0
    ? Object.keys(place.value).flatMap((key) => placesIn(place, [key]))
    : [place]

const valuesIn = (places: readonly Place[]): Name[] =>
  places.flatMap((place) => namesAt(place)).filter(({ key }) => key !== '')

function changeIn(
  [before, after]: [Name[], Name[]],
  { excludes }: EntryOf<'restriction'>,
  { context }: RiskSubject,
): { change: RestrictionFact<Quote>['change']; names: Name[] } | undefined {
  if (before.length === 0 || (!excludes && before.some(({ key }) => key === '*'))) return undefined
  if (after.length === 0 && !excludes) return { change: 'removed', names: [] }
  const names = excludes ? uncovered(before, after) : uncovered(after, before)
  if (names.length === 0) return undefined
  if (excludes) return { change: 'spares', names }
  // One text in place of another may be an expression, or the name of a policy.
  const [old, now] = [before, after].map(([only, other]) => (other ? undefined : only?.parts[0]))
  if (!old || !now || typeof now.path.at(-1) === 'number') return { change: 'admits', names }
  return containsPolicy(policyNamed(old, context), policyNamed(now, context))
    ? undefined
    : { change: 'replaced', names }
}

/** The risks in the limits on an object that exists already. */
export const restrictionRisks: Comparison = (subject) => {
  if (subject.before === undefined || subject.after === undefined) return []
  return entriesFor('restriction', subject).flatMap((entry) => {
    if (!meetsAll(entry.when ?? [], subject.before)) return []
    const [before, after] = [finderIn(subject.before, 'before'), plannedFinder(subject)].map((find) =>
      groupBy(entry.paths.flatMap(find).flatMap(limitsAt), ({ path }) => formatPath(keysOf(path))),
    )
    return [...(before ?? [])].flatMap(([attribute, places]): Risk[] => {
      const { path } = places[0] as Place
      try {
        const found = changeIn([valuesIn(places), valuesIn(after?.get(attribute) ?? [])], entry, subject)
        if (!found) return []
        const fact = {
          kind: 'restriction',
          change: found.change,
          attribute: new Quote(attribute, path, 'before'),
          values: listedOf(found),
        } as const
        return [{ code: 'wider-access', path: path.slice(0, 1), fact }]
      } catch (error) {
        if (error instanceof TooLarge) return [uncompared(path, 'too-large')]
        throw error
      }
    })
  })
}
