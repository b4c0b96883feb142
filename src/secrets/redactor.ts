import type { Config } from '../config/model.ts'
import { isObject, type Json } from '../values/json.ts'
import { entryOf } from '../values/memoised.ts'
import type { Path } from '../values/path.ts'
import { decodingsOf } from './decode.ts'
import type { KnownSecrets } from './known.ts'
import { BLOT, SENSITIVE } from './masks.ts'
import { keysMadeSecret } from './named.ts'
import { couldBeSecret, isSecretPath } from './names.ts'
import { substringSearch, wordReplacer } from './search.ts'
import { looksSecret } from './shapes.ts'

const INSTANCE_KEY = /\["([^"\\]*(?:\\.[^"\\]*)*)"\]/gs

/** The keys of a marked map often name its resources. A shorter one, such as `team01`, is no secret by itself. */
const SHORTEST_KEY = 10

/** Takes secrets out of each kind of text that a report holds. */
export class Redactor {
  readonly hidesValues: boolean
  readonly #patterns: readonly RegExp[]
  readonly #secretKeys: ReadonlySet<string>
  /** Secret where they are all of a text: a value, a map key or an instance key. */
  readonly #wholeTexts: ReadonlySet<string>
  readonly #holdsCopy: (text: string) => boolean
  readonly #blotWords: (text: string) => string
  readonly #answers = new Map<string, boolean>()
  readonly #aliases = new Map<string, string>()

  constructor(known: KnownSecrets, config: Pick<Config, 'mask' | 'values'>) {
    this.hidesValues = config.values === 'hide'
    this.#patterns = config.mask
    this.#secretKeys = known.keys
    this.#wholeTexts = new Set([
      ...[...known.keys].filter(({ length }) => length >= SHORTEST_KEY),
      ...[...known.instanceKeys].filter((key) => known.plain.has(key)),
    ])
    this.#holdsCopy = substringSearch(known.distinctive)
    this.#blotWords = wordReplacer(known.plain, BLOT)
  }

  #looksSecret(text: string): boolean {
    return looksSecret(text) || this.#patterns.some((mask) => text.search(mask) >= 0)
  }

  #showsSecret(text: string): boolean {
    return this.#wholeTexts.has(text) || this.#holdsCopy(text) || this.#looksSecret(text)
  }

  #isSecret(text: string): boolean {
    if (this.#showsSecret(text)) return true
    const blotted = this.#blotWords(text)
    if (blotted !== text) for (const decoded of decodingsOf(text)) if (this.#showsSecret(decoded)) return true
    // A plain secret can be blotted out only where it is not encoded.
    for (const decoded of decodingsOf(blotted)) {
      if (this.#showsSecret(decoded) || this.#blotWords(decoded) !== decoded) return true
    }
    return false
  }

  #holdsSecret(text: string): boolean {
    let answer = this.#answers.get(text)
    if (answer === undefined) {
      answer = this.#isSecret(text)
      // V8 hashes only the length of a long string, so many of them would collide.
      if (text.length < 1000) this.#answers.set(text, answer)
    }
    return answer
  }

  /** Numbered, so that two secret keys stay apart. */
  #alias(key: string): string {
    return entryOf(this.#aliases, key, () => `(sensitive ${this.#aliases.size + 1})`)
  }

  isClean(text: string): boolean {
    return !this.#holdsSecret(text) && this.#blotWords(text) === text
  }

  /** Whether a value is masked for more than being a copy of a short or name-like secret. */
  isTelling(value: Json, path: Path): boolean {
    return isSecretPath(path) || this.#holdsSecret(String(value))
  }

  /** Whether a value is secret by its name or its shape, and not only as a copy. */
  isSecretInItself(value: Json, path: Path): boolean {
    const text = String(value)
    return isSecretPath(path) || [text, ...decodingsOf(text)].some((decoded) => this.#looksSecret(decoded))
  }

  key(key: string): string {
    // One that could be an attribute's name is kept, though a name-like secret reads the same.
    const isSafe = /^[a-z\d_]*$/.test(key) ? !this.#holdsSecret(key) : this.isClean(key)
    return isSafe && !this.#secretKeys.has(key) ? key : this.#alias(key)
  }

  /** Masks secret instance keys. The rest of an address is in the source, which the reviewer reads anyway. */
  address(address: string): string {
    if (!address.includes('["')) return address
    return address.replace(INSTANCE_KEY, (whole, key) => (this.#holdsSecret(key) ? `["${this.#alias(key)}"]` : whole))
  }

  /** Free text loses its secret words, or all of itself where that is not enough. */
  text(original: string): string {
    const text = this.address(original)
    if (!this.#holdsSecret(text)) return this.#blotWords(text)
    const rest = text.replace(/\S+/g, (word) => (this.#holdsSecret(word) ? BLOT : word))
    return this.#holdsSecret(rest.replaceAll(BLOT, '')) ? BLOT : this.#blotWords(rest)
  }

  /** Gives back the very same value if nothing in it is secret. */
  value(value: Json, path: Path): Json {
    if (value === null || typeof value === 'boolean') return value
    if (Array.isArray(value)) {
      const items = value.map((item, at) => this.value(item, [...path, at]))
      return items.every((item, at) => item === value[at]) ? value : items
    }
    if (isObject(value)) {
      const secretKeys = keysMadeSecret(value)
      const entries = Object.keys(value).map((key): [string, Json] => [
        this.key(key),
        secretKeys.includes(key) ? SENSITIVE : this.value(value[key] as Json, [...path, key]),
      ])
      return entries.every(([key, inner]) => inner === value[key]) ? value : Object.fromEntries(entries)
    }
    const text = String(value)
    if ((isSecretPath(path) && couldBeSecret(text)) || this.#holdsSecret(text)) return SENSITIVE
    const blotted = this.#blotWords(text)
    if (blotted === text) return value
    return blotted === BLOT ? SENSITIVE : blotted
  }
}
