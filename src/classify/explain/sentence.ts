import { counted } from '../../values/words.ts'
import type { AttributeResult, Message, Phrase } from '../model.ts'

type MessagePart = Phrase | Message

function append(sentence: Phrase[], part: MessagePart | undefined): void {
  if (Array.isArray(part)) for (const phrase of part) sentence.push(phrase)
  else if (part) sentence.push(part as Phrase)
}

/** Words, with phrases and whole clauses set into them. */
export function say(words: TemplateStringsArray, ...parts: MessagePart[]): Message {
  const sentence: Phrase[] = []
  words.forEach((word, at) => {
    append(sentence, word)
    append(sentence, parts[at])
  })
  return sentence
}

export const code = (text: string): Phrase => ({ code: text })
export const pathOf = (attribute: AttributeResult): Phrase => ({ pathOf: attribute })
export const before = (attribute: AttributeResult): Phrase => ({ quote: attribute, side: 'before' })
export const after = (attribute: AttributeResult): Phrase => ({ quote: attribute, side: 'after' })

/** The first few clauses, and how many more there are. */
export function listed<Item>(items: Item[], word: (item: Item) => MessagePart, most: number, noun: string): Message {
  const clauses = items.slice(0, most).map(word)
  if (items.length > most) clauses.push(counted(items.length - most, `more ${noun}`))
  const sentence: Phrase[] = []
  clauses.forEach((clause, at) => {
    if (at > 0) sentence.push(at === clauses.length - 1 ? ' and ' : ', ')
    append(sentence, clause)
  })
  return sentence
}

/** Sentences one after another, each with a capital, leaving out those that do not apply. */
export function paragraph(...sentences: (Message | string | false | undefined)[]): Message {
  const whole: Phrase[] = []
  for (const sentence of sentences) {
    if (!sentence || sentence.length === 0) continue
    if (whole.length > 0) whole.push(' ')
    const start = whole.length
    append(whole, sentence)
    const first = whole[start]
    if (typeof first === 'string') whole[start] = first.charAt(0).toUpperCase() + first.slice(1)
  }
  return whole
}
