import type { Examination } from '../examination.ts'
import { attributesOf, describeObject } from '../existence.ts'
import { wayOut } from '../explain/entries.ts'
import { code, paragraph, say } from '../explain/sentence.ts'
import { judgementOf } from '../judgement.ts'
import type { Judgement, Remedy, Sentence } from '../model.ts'
import type { Relocation } from './pairing.ts'

/** Where an address's old object goes, and where its new one comes from. */
export interface Travels {
  departure?: Relocation
  arrival?: Relocation
}

/** All that it destroys is created elsewhere, and all that it creates is destroyed elsewhere. */
export function onlyRelocates({ action }: Examination, { departure, arrival }: Travels): boolean {
  return (
    Boolean(departure ?? arrival) &&
    Boolean(departure ?? action === 'create') &&
    Boolean(arrival ?? action === 'delete')
  )
}

function changesType({ from, to }: Relocation): boolean {
  return from.resource.type !== to.resource.type
}

/** The engine refuses a `moved` block from an address that is still declared, or to one that is taken. */
function isShift({ from, to }: Relocation): boolean {
  return from.action === 'replace' || to.action === 'replace'
}

function remedyOf(relocation: Relocation): Remedy[] {
  const [from, to] = [relocation.from.resource.address, relocation.to.resource.address]
  return changesType(relocation)
    ? []
    : [{ kind: isShift(relocation) ? 'shift' : 'move', from, to, isUnproven: !!relocation.doubt }]
}

const DOUBTS = {
  unnamed: 'Their arguments are equal, but name nothing, so these may be two different objects.',
  'provider-configuration':
    'The provider is configured more than once, and the plan does not show that both are in the same account and region.',
}

function describeFix(relocation: Relocation, isLikely: boolean): Sentence {
  const lead = (verb: string): string =>
    isLikely ? `If this is a rename, ${verb}` : verb.replace(/^./, (first) => first.toUpperCase())
  const [from, to] = [code(relocation.from.resource.address), code(relocation.to.resource.address)]
  if (changesType(relocation)) {
    const advice = wayOut(relocation.to.root.reading.subject.facts.entries('successor'))
    return paragraph(
      say`${lead('forget')} ${from} with a ${code('removed')} block that does not destroy, and ${code('import')} it as ${to}.`,
      ...advice,
    )
  }
  if (!isShift(relocation)) return say`${lead('add')} a ${code('moved')} block from ${from} to ${to}.`
  return say`${lead('keep')} each item at its old index, or key them with ${code('for_each')} and add a ${code('moved')} block for each. Without that, only ${code('state mv')} can take ${from} to ${to}.`
}

export function judgeRelocation(examination: Examination, { departure, arrival }: Travels): Judgement {
  const relocation = (departure ?? arrival) as Relocation
  const all = [departure, arrival].filter((one) => one !== undefined)
  const isAmbiguous = all.some((one) => one.isAmbiguous)
  const doubt = all.find((one) => one.doubt)?.doubt
  const isLikely = isAmbiguous || doubt !== undefined
  const objectOf = ({ to }: Relocation): Sentence => describeObject(examination, attributesOf(to))
  return judgementOf(examination, [], {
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
    fix: describeFix(relocation, isLikely),
    remedies: all.flatMap(remedyOf),
  })
}
