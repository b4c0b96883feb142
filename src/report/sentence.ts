import type { AttributeResult, Message, Phrase } from '../classify/model.ts'
import type { Redactor } from '../secrets/redactor.ts'
import { parseAddress } from '../values/address.ts'
import { childOf, type Json } from '../values/json.ts'
import { codeSpan } from '../values/words.ts'
import { excerpt, shorten } from './excerpt.ts'
import { isMask } from './masks.ts'
import type { ReportedAttribute } from './schema.ts'

const QUOTE_LENGTH = 80
const CODE_LENGTH = 300
const NAMING_KEYS = ['name', 'Sid', 'key']

export interface Voice {
  redactor: Redactor
  /** Whether lines of a file of the source may be published. */
  canQuote: (file: string, lines: readonly string[]) => boolean
  attribute: (attribute: AttributeResult) => ReportedAttribute
}

/** A string goes bare, unless its edges or its control characters would be lost that way. */
function spell(value: Json): string {
  return typeof value === 'string' && !/^$|^\s|\s$|\p{Cc}/u.test(value) ? value : JSON.stringify(value)
}

function quote(attribute: ReportedAttribute, side: 'before' | 'after'): string {
  if (side === 'after' && attribute.unknown) return '(known after apply)'
  const value = attribute[side]
  if (attribute.sensitive && isMask(value)) return value
  const other = attribute[side === 'before' ? 'after' : 'before']
  // Bare, `8080` and `"8080"` would read alike.
  const text = typeof value !== typeof other && spell(value) === spell(other) ? JSON.stringify(value) : spell(value)
  const name = NAMING_KEYS.map((key) => childOf(value, key)).find((one) => typeof one === 'string' && one !== '')
  // The two ends of a long block say less than its name.
  if (name && other === null && text.length > QUOTE_LENGTH)
    return `the entry ${codeSpan(shorten(spell(name), QUOTE_LENGTH))}`
  return codeSpan(excerpt(text, other === null ? '' : spell(other), QUOTE_LENGTH))
}

function writePhrase(phrase: Phrase, { redactor, attribute }: Voice): string {
  if (typeof phrase === 'string') return phrase
  if ('quote' in phrase) return quote(attribute(phrase.quote), phrase.side)
  if ('pathOf' in phrase) return codeSpan(shorten(attribute(phrase.pathOf).path, CODE_LENGTH))
  const address = redactor.address(phrase.code)
  const isResource = !redactor.isClean(address) && parseAddress(address)?.type.includes('_')
  return codeSpan(shorten(isResource ? address : redactor.text(address), CODE_LENGTH))
}

/** Values are masked first and shortened after, so that no cut can leave half a secret. */
export function writeSentence(sentence: Message, voice: Voice): string {
  let text = ''
  for (const phrase of sentence) text += writePhrase(phrase, voice)
  return text
}
