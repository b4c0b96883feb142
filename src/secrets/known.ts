import { isObject, type Json, parseJsonDocument } from '../values/json.ts'
import type { Path } from '../values/path.ts'
import { assignmentsIn } from './assignments.ts'
import { textOf, walk } from './leaves.ts'
import { namedSecretsIn } from './named.ts'
import { couldBeSecret, isSecretName, isSecretPath } from './names.ts'
import { SHORTEST_NEEDLE } from './search.ts'

/** Values that say nothing when they turn up elsewhere, though one of them is marked. */
const COMMON = new Set(
  `true false null none auto enabled disabled default required optional always latest active public private internal
  external standard production prod staging development test testing admin administrator root user username password
  secret token master main system server client service cluster database postgres postgresql mysql mariadb redis
  ubuntu windows localhost example terraform kubernetes kube-system application/json http https 0.0.0.0 0.0.0.0/0
  127.0.0.1 2012-10-17 2008-10-17`.split(/\s+/),
)
const LONGEST_PHRASE = 256
const REGION = /^(?:us|eu|ap|sa|ca|me|af|europe|asia)-[a-z]{4,9}-?\d[a-z]?$/
const IPV6_RANGE = /^[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}\/\d{1,3}$/i
const WORD = /^(?:\d{0,3}|(?:[a-z]*|[A-Z]*|[a-z]*(?:[A-Z][a-z]{2,})+[A-Z]{0,3})(?:\d[a-z]?)?)$/
const HEXADECIMAL = /^(?=\D*\d)[\da-f]{4,}$/i

/** `orders-api`, `s3:GetObject`, `10.0.0.0/16`: text that has other reasons to be in a plan. */
function isNameLike(text: string): boolean {
  if (IPV6_RANGE.test(text)) return true
  const isWord = (word: string): boolean => word.length <= 20 && WORD.test(word) && !HEXADECIMAL.test(word)
  return text.length <= 64 && text.split(/[-_./:* ]/).every(isWord)
}

function isBase64(text: string): boolean {
  return text.length >= 8 && text.length % 4 === 0 && !/[^A-Za-z\d+/]/.test(text.replace(/==?$/, ''))
}

/** The secrets of one stack, sorted by how far a copy is to be hunted. */
export class KnownSecrets {
  /** Unlikely to turn up by chance: whatever holds one is secret. */
  readonly distinctive = new Set<string>()
  /** Short, or like a name: masked as whole words in values, and left in addresses. */
  readonly plain = new Set<string>()
  /** Keys of marked maps that look like no attribute's name. */
  readonly keys = new Set<string>()
  /** What a `for_each` takes out of a sensitive variable. */
  readonly instanceKeys = new Set<string>()
  /** The marked texts so far, and whether each was met under a secret's name. */
  readonly #seen = new Map<string, boolean>()

  readonly #isIdentifier: (text: string) => boolean

  /** An identifier is masked where it is marked, and is not hunted elsewhere. */
  constructor(isIdentifier: (text: string) => boolean = () => false) {
    this.#isIdentifier = isIdentifier
  }

  /** A value that the plan marks, with all that it holds. */
  addMarked(value: Json | undefined, path: Path): void {
    const visit = (inner: Json, innerPath: Path): void => {
      if (isObject(inner)) for (const key of Object.keys(inner)) if (!isNameLike(key)) this.keys.add(key)
      const text = textOf(inner)
      if (text !== undefined) this.#addText(text, isSecretPath(innerPath))
    }
    walk(value, visit, path)
  }

  /** Text that only its name gives away. The name may mislead, so only a distinctive copy counts. */
  addGuessed(text: string): void {
    if (text.length < SHORTEST_NEEDLE || isNameLike(text) || COMMON.has(text) || this.#isIdentifier(text)) return
    this.distinctive.add(text)
  }

  #add(text: string, hasSecretName: boolean): void {
    if (text.length < 4 || (text.length < 20 && (COMMON.has(text.toLowerCase()) || REGION.test(text)))) return
    if (this.#isIdentifier(text)) return
    if (text.length >= SHORTEST_NEEDLE) (hasSecretName || !isNameLike(text) ? this.distinctive : this.plain).add(text)
    else if (hasSecretName) this.plain.add(text)
  }

  #addText(whole: string, hasSecretName: boolean): void {
    const hadSecretName = this.#seen.get(whole)
    if (hadSecretName || hadSecretName === hasSecretName) return
    this.#seen.set(whole, hasSecretName)
    const text = whole.trim()
    if (this.#isIdentifier(text)) return
    this.#add(text, hasSecretName)
    if (/[\n:=<"]/.test(text)) this.#addParts(text)
    if (text.length <= LONGEST_PHRASE && !/^[[{]/.test(text) && couldBeSecret(text)) this.#addPieces(text)
    if (isBase64(text)) {
      const decoded = Buffer.from(text, 'base64').toString()
      if (!/[^\t\n\r -~]/.test(decoded)) this.#addText(decoded, hasSecretName)
    }
  }

  /** Each language escapes punctuation and folds lines in its own way, and leaves what stands between as it is. */
  #addPieces(text: string): void {
    for (const piece of text.split(/[^\w.+/=~-]/)) {
      if (piece !== text && /^(?=.*\d)(?=.*[a-z])[\w+=~-]{8,}$/i.test(piece)) this.addGuessed(piece)
    }
  }

  /** One secret marks a whole document, and a provider may repeat its parts in another layout. */
  #addParts(text: string): void {
    for (const secret of namedSecretsIn(text)) this.#add(secret, true)
    const password = /:\/\/[^\s/:@]{0,128}:([^\s/@]{1,256})@/.exec(text)?.[1]
    if (password) this.#add(password, true)

    const document = parseJsonDocument(text)
    if (document !== undefined) {
      walk(document, (leaf) => this.#addPart(textOf(leaf) ?? ''))
      return
    }
    for (const { name, value } of assignmentsIn(text)) if (!isSecretName(name)) this.#addPart(value)
    for (const [, line = ''] of text.matchAll(/^[ \t-]{0,80}["']?([^\s"':]{12,4096})["']?\r?$/gm)) this.#addPart(line)
  }

  /** Most of a document is ordinary: its words, commands and paths are not hunted. */
  #addPart(text: string): void {
    if (/\s/.test(text)) {
      for (const word of text.split(/\s+/)) if (word.length >= 12 && !/[^\w+/=-]/.test(word)) this.addGuessed(word)
    } else if (!isNameLike(text) || (/^[\w-]{10,}$/.test(text) && text.includes('-'))) this.#add(text, false)
  }
}
