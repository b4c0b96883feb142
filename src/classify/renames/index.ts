import { attributesOf, describeObject } from '../create-or-delete.ts'
import { wayOut } from '../explain/entries.ts'
import { code, paragraph, say } from '../explain/sentence.ts'
import type { Fix, Message, ResourceResult } from '../model.ts'
import type { ResourceDiff } from '../resource-diff.ts'
import { resultOf } from '../result.ts'
import type { Rename } from './pairing.ts'

/** Where an address's old object goes, and where its new one comes from. */
export interface Moves {
  departure?: Rename
  arrival?: Rename
}

/** All that it destroys is created elsewhere, and all that it creates is destroyed elsewhere. */
export function isOnlyRenamed({ action }: ResourceDiff, { departure, arrival }: Moves): boolean {
  return (
    Boolean(departure ?? arrival) &&
    Boolean(departure ?? action === 'create') &&
    Boolean(arrival ?? action === 'delete')
  )
}

function changesType({ from, to }: Rename): boolean {
  return from.resource.type !== to.resource.type
}

/** The engine refuses a `moved` block from an address that is still declared, or to one that is taken. */
function isShift({ from, to }: Rename): boolean {
  return from.action === 'replace' || to.action === 'replace'
}

function remedyOf(rename: Rename): Fix[] {
  const [from, to] = [rename.from.resource.address, rename.to.resource.address]
  return changesType(rename) ? [] : [{ kind: isShift(rename) ? 'shift' : 'move', from, to, isUnproven: !!rename.doubt }]
}

const DOUBTS = {
  unnamed: 'Their arguments are equal, but name nothing, so these may be two different objects.',
  'provider-configuration':
    'The provider is configured more than once, and the plan does not show that both are in the same account and region.',
}

function describeFix(rename: Rename, isLikely: boolean): Message {
  const lead = (verb: string): string =>
    isLikely ? `If this is a rename, ${verb}` : verb.replace(/^./, (first) => first.toUpperCase())
  const [from, to] = [code(rename.from.resource.address), code(rename.to.resource.address)]
  if (changesType(rename)) {
    const advice = wayOut(rename.to.root.rules.subject.facts.entries('successor'))
    return paragraph(
      say`${lead('forget')} ${from} with a ${code('removed')} block that does not destroy, and ${code('import')} it as ${to}.`,
      ...advice,
    )
  }
  if (!isShift(rename)) return say`${lead('add')} a ${code('moved')} block from ${from} to ${to}.`
  return say`${lead('keep')} each item at its old index, or key them with ${code('for_each')} and add a ${code('moved')} block for each. Without that, only ${code('state mv')} can take ${from} to ${to}.`
}

export function classifyRename(resourceDiff: ResourceDiff, { departure, arrival }: Moves): ResourceResult {
  const rename = (departure ?? arrival) as Rename
  const all = [departure, arrival].filter((one) => one !== undefined)
  const isAmbiguous = all.some((one) => one.isAmbiguous)
  const doubt = all.find((one) => one.doubt)?.doubt
  const isLikely = isAmbiguous || doubt !== undefined
  const objectOf = ({ to }: Rename): Message => describeObject(resourceDiff, attributesOf(to))
  return resultOf(resourceDiff, [], {
    verdict: 'spurious-replacement',
    confidence: isLikely ? 'likely' : 'proven',
    explanation: paragraph(
      departure &&
        say`Destroys ${objectOf(departure)}, only to create it again as ${code(departure.to.resource.address)}.`,
      arrival && say`Creates ${objectOf(arrival)} again, which is destroyed as ${code(arrival.from.resource.address)}.`,
      isAmbiguous
        ? 'Other objects in this plan have the same values, so this pairing is ambiguous: check it.'
        : !doubt && 'Only its address changes.',
      doubt && DOUBTS[doubt],
    ),
    fix: describeFix(rename, isLikely),
    fixes: all.flatMap(remedyOf),
  })
}
