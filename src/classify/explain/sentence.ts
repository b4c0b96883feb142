import type { Entry } from '../../catalogue/entry.ts'
import type { Attribute, Phrase, Sentence } from '../model.ts'

type Part = Phrase | Sentence

/** Words, with phrases and whole clauses set into them. */
export function say(words: TemplateStringsArray, ...parts: Part[]): Sentence {
  return words.flatMap((word, at) => [word, parts[at] ?? []].flat()).filter((phrase) => phrase !== '')
}

export const code = (text: string): Phrase => ({ code: text })
export const pathOf = (attribute: Attribute): Phrase => ({ pathOf: attribute })
export const before = (attribute: Attribute): Phrase => ({ quote: attribute, side: 'before' })
export const after = (attribute: Attribute): Phrase => ({ quote: attribute, side: 'after' })

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`
}

/** The first few clauses, and how many more there are. */
export function listed<Item>(items: Item[], word: (item: Item) => Part, most: number, noun: string): Sentence {
  const clauses = items.slice(0, most).map(word)
  if (items.length > most) clauses.push(count(items.length - most, `more ${noun}`))
  return clauses.flatMap((clause, at) => [at === 0 ? [] : at === clauses.length - 1 ? ' and ' : ', ', clause].flat())
}

/** Sentences one after another, each with a capital, leaving out those that do not apply. */
export function paragraph(...sentences: (Sentence | string | false | undefined)[]): Sentence {
  const given = sentences.map((sentence) => (sentence ? [sentence].flat() : [])).filter(({ length }) => length > 0)
  return given.flatMap(([first = '', ...rest], at) => [
    ...(at > 0 ? [' '] : []),
    typeof first === 'string' ? first.replace(/^[a-z]/, (letter) => letter.toUpperCase()) : first,
    ...rest,
  ])
}

/** What some catalogue entries say in one of their fields, each thing once. */
export function saidBy(entries: (Entry | undefined)[], field: 'note' | 'advice' | 'effect' | 'source'): string[] {
  return [...new Set(entries.flatMap((entry) => entry?.[field] ?? []))]
}

/** The way out of a known fault. */
export function wayOut(entries: (Entry | undefined)[]): string[] {
  const advice = saidBy(entries, 'advice')
  const releases = new Set(entries.flatMap((entry) => entry?.fixedIn ?? []))
  const unsaid = [...releases].filter((release) => !advice.some((text) => text.includes(release)))
  return [...advice, ...unsaid.map((release) => `Version ${release} of the provider has a fix.`)]
}
