import type { AttributeResult } from '../classify/model.ts'
import type { AttributeRules } from '../diff/attribute-rules.ts'
import type { Stack } from '../input/stack.ts'
import { isEmpty, isObject, type Json, type JsonObject, parseJsonDocument } from '../values/json.ts'
import { once } from '../values/memoised.ts'
import type { Path } from '../values/path.ts'
import { fieldKindAt, isAccessRule } from './fields.ts'
import {
  isCloudId,
  isMadeOfWords,
  isNetworkAddress,
  isServiceValue,
  isSettingValue,
  isUrlWithPath,
  isWord,
  saysNothing,
  wordsIn,
} from './harmless.ts'
import { MAX_DEPTH } from './leaves.ts'
import { literalTexts, suppliedTexts } from './literals.ts'
import { NOT_SHOWN } from './masks.ts'
import { placeholderTexts, printedTexts } from './printed.ts'
import { SHORTEST_NEEDLE, substringSearch } from './search.ts'

const KEY_NOT_SHOWN = '(key not shown)'
/** Stands for the keys of a document that are folded away. */
const OTHER_KEYS = '…'
const LONGEST_NAME = 256
/** What a policy document's data source writes by itself. */
const POLICY_TEXTS = new Set(
  '2012-10-17 Version Id Statement Sid Effect Action NotAction Resource NotResource Principal NotPrincipal Condition bindings members role'.split(
    ' ',
  ),
)

interface ValueLocation {
  path: Path
  rules: AttributeRules | undefined
  /** The value was worked out from the configuration, so anything may have gone into it. */
  isWorkedOut: boolean
  /** Within a JSON string that the service does not parse. */
  isStoredDocument: boolean
}

function vocabularyOf(texts: Iterable<string>): Set<string> {
  const words = new Set<string>()
  for (const text of texts) for (const word of wordsIn(text)) words.add(word.toLowerCase())
  return words
}

/** Writing a document again would round these. */
function withoutWideNumbers(_: string, value: Json): Json {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? NOT_SHOWN : value
}

/**
 * Decides what may be published at all. A text is withheld unless `terraform plan` prints it, the source writes it out,
 * or it is of a kind that cannot be a secret. The `Redactor` then masks the secrets in what is left.
 */
export class Disclosure {
  readonly #stack: Stack
  readonly #printed = once(() => (this.#stack.plan ? printedTexts(this.#stack.plan) : new Set<string>()))
  readonly #literals = once(() => literalTexts(this.#stack))
  readonly #supplied = once(() => suppliedTexts(this.#stack))
  /** The plan prints each as it refreshes the object. */
  readonly #ids = once(() => new Set(this.#stack.plan?.state.flatMap(({ values }) => values?.id ?? []).map(String)))
  readonly #publicWords = once(() =>
    vocabularyOf([...this.#printed(), ...this.#literals(), ...this.#ids(), ...placeholderTexts(this.#stack.plan)]),
  )
  readonly #suppliedWords = once(() => vocabularyOf(this.#supplied()))
  readonly #namedFileWords = once(() => vocabularyOf(this.#stack.source?.namedFiles.values() ?? []))
  readonly #holdsSupplied = once(() => {
    const isTelling = (text: string): boolean =>
      text.length >= SHORTEST_NEEDLE && !this.#isPublic(text) && !isCloudId(text) && !isServiceValue(text)
    return substringSearch(new Set([...this.#supplied()].filter(isTelling)))
  })

  constructor(stack: Stack) {
    this.#stack = stack
  }

  #isPublic(text: string): boolean {
    return (
      this.#printed().has(text) ||
      saysNothing(text) ||
      POLICY_TEXTS.has(text) ||
      this.#literals().has(text) ||
      this.#ids().has(text)
    )
  }

  #isSupplied(text: string): boolean {
    return this.#supplied().has(text) || this.#holdsSupplied()(text)
  }

  /** An expression can turn a variable into anything, so every word of its result must be accounted for. */
  #isMadeOfPublicWords(text: string, isParsed: boolean): boolean {
    const isIdentifier = isCloudId(text)
    return wordsIn(text).every((word) => {
      const folded = word.toLowerCase()
      if (this.#publicWords().has(folded) || saysNothing(word)) return true
      return isWord(word) && (isIdentifier || (isParsed && this.#namedFileWords().has(folded)))
    })
  }

  #mayShow(text: string, { path, rules, isWorkedOut, isStoredDocument }: ValueLocation): boolean {
    if (this.#isPublic(text) || isNetworkAddress(text)) return true
    if (isCloudId(text) && !this.#holdsSupplied()(text) && (!isWorkedOut || this.#supplied().has(text))) return true
    if (this.#isSupplied(text)) return false
    const kind = isStoredDocument ? 'stored' : fieldKindAt(path, rules)
    if (isWorkedOut) return this.#isMadeOfPublicWords(text, kind !== 'stored')
    if (kind === 'tag') return text.length <= LONGEST_NAME
    if (kind === 'identifier' && text.length <= LONGEST_NAME && !/\s/.test(text)) return true
    if (kind === 'setting') return isSettingValue(text)
    // What grants access names its roles and issuers by paths, and only says who may enter.
    return kind !== 'stored' && isServiceValue(text) && (!isUrlWithPath(text) || isAccessRule(rules))
  }

  #text(text: string, place: ValueLocation): string {
    if (this.#printed().has(text)) return text
    const document = parseJsonDocument(text)
    if (document === undefined) return this.#mayShow(text, place) ? text : NOT_SHOWN
    if (this.#literals().has(text)) return text

    const isParsed = !place.isStoredDocument && place.rules?.first('spelling') !== undefined
    const shown = this.#value(document, { ...place, rules: place.rules?.inside(), isStoredDocument: !isParsed })
    // A key that is repeated hides all but its last value from the parser.
    if (shown === document && wordsIn(text).length === wordsIn(JSON.stringify(document)).length) return text
    const isAllFolded = isObject(shown) && Object.keys(shown).join() === OTHER_KEYS
    return isAllFolded ? NOT_SHOWN : JSON.stringify(shown, withoutWideNumbers)
  }

  #object(object: JsonObject, place: ValueLocation): JsonObject {
    const parent = { path: [], before: object, after: object }
    const entries = Object.entries(object).map(([key, inner]): [string, Json] => {
      const isKeyShown = place.isStoredDocument ? this.#isPublic(key) : this.key(key, place.isWorkedOut) === key
      if (!isKeyShown) return [OTHER_KEYS, NOT_SHOWN]
      return [key, this.#value(inner, { ...place, path: [...place.path, key], rules: place.rules?.child(key, parent) })]
    })
    return entries.every(([key, inner]) => inner === object[key]) ? object : Object.fromEntries(entries)
  }

  #value(value: Json, place: ValueLocation): Json {
    if (typeof value === 'string') return this.#text(value, place)
    if (typeof value !== 'object' || value === null || isEmpty(value)) return value
    if (place.path.length > MAX_DEPTH) return NOT_SHOWN
    if (isObject(value)) return this.#object(value, place)
    const inList = { ...place, path: [...place.path, 0] }
    const members = value.map((member) => this.#value(member, inList))
    return members.every((member, at) => member === value[at]) ? value : members
  }

  /** One side of an attribute, without what is withheld. Gives back the very same value if nothing is. */
  value(attribute: AttributeResult, side: 'before' | 'after'): Json {
    const { path, rules, workedOut, documents } = attribute
    const value = attribute[side] ?? null
    const document = documents?.[side]
    const isWorkedOut = workedOut === side
    if (!isWorkedOut && typeof document === 'string' && this.#printed().has(document)) return value
    return this.#value(value, { path, rules, isWorkedOut, isStoredDocument: false })
  }

  /** A key names what changes, so it is shown if it reads as a name. One that was worked out may come from a variable. */
  key(key: string, isWorkedOut = false): string {
    const isName = (): boolean =>
      (isMadeOfWords(key) || isCloudId(key)) &&
      !this.#holdsSupplied()(key) &&
      (!isWorkedOut || this.#isMadeOfPublicWords(key, true))
    return this.#printed().has(key) || isName() || this.#isPublic(key) ? key : KEY_NOT_SHOWN
  }

  /** A module's lines are source. Those of a variable file may hold values that the plan does not print. */
  canQuote(file: string, lines: readonly string[]): boolean {
    if (!/\.(?:tfvars|hcl)(?:\.json)?$/.test(file)) return true
    return wordsIn(lines.join('\n')).every((word) => {
      const folded = word.toLowerCase()
      return (
        saysNothing(word) || this.#publicWords().has(folded) || (isWord(word) && !this.#suppliedWords().has(folded))
      )
    })
  }
}
