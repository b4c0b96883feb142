import { ANY_PROVIDER } from '../catalogue/built-in.ts'
import type { Entry } from '../catalogue/entry.ts'
import { kindsWhere } from '../catalogue/kinds/index.ts'
import type { AttributeRules } from '../diff/attribute-rules.ts'
import type { Path } from '../values/path.ts'

/** Who reads a field. A `setting` is an argument of which nothing is known; what is `stored` is for someone else. */
export type FieldKind = 'tag' | 'identifier' | 'parsed' | 'setting' | 'stored'

const TAGS = /^(?:tags?|tags_all|labels|(?:effective|terraform|resource|user)_labels|(?:freeform|defined)_tags)$/
const IDENTIFIER = /(?:^|_)(?:ids?|arns?|names?)$|^(?:bucket|identifier|owners|Sid)$/
/** Ids that prove who their holder is. */
const BEARER_ID = /(?:^|_)(?:secret|session|external)_ids?$/
/** A policy's conditions on what the caller sends. Whoever knows the value gets in. */
const SHARED_SECRET = /^\w+:(?:ExternalId|Referer|UserAgent)$/i

/** Names that say only that the field holds something. */
const CARRIER =
  /(?:^|_)(?:val|value|arg|argument|command|entrypoint|flag|option|param|parameter|body|content|text|string|message|data|payload|input|header)s?$/i
/** Names of what may be a credential, though too often it is none to mask it where the plan prints it. */
const CREDENTIAL =
  /(?:^|_)(?:key|code|pin|otp|salt|seed|nonce|dsn|auth|community|licen[cs]e|phrase|answer|cookie|signature)s?$/i

const PARSING_KINDS = kindsWhere(({ provesParsed }) => provesParsed)

/** A rewrite or a host route for every provider goes by the form of a value, and says nothing of a field that holds something else. */
function isParsed(rules: AttributeRules): boolean {
  const isGeneral = (entry: Entry): boolean =>
    (entry.kind === 'rewrite' || (entry.kind === 'spelling' && entry.as === 'host-route')) &&
    entry.id.startsWith(`${ANY_PROVIDER}/`)
  return PARSING_KINDS.some((kind) => rules.entries(kind).some((entry) => !isGeneral(entry)))
}

function isTag(path: Path): boolean {
  const [name, inner] = path.filter((step) => typeof step === 'string')
  return TAGS.test(String(name === 'metadata' ? inner : name))
}

/** The keys of a map or a document are the user's own, and say nothing of what reads their values. */
function argumentAt(path: Path): string | undefined {
  const at = path.findLastIndex((step) => typeof step === 'string')
  return at === 0 || typeof path[at - 1] === 'number' ? String(path[at]) : undefined
}

export function isAccessRule(rules: AttributeRules | undefined): boolean {
  return rules?.covering('guard') !== undefined || rules?.covering('spelling')?.as.endsWith('policy') === true
}

export function fieldKindAt(path: Path, rules: AttributeRules | undefined): FieldKind {
  if (isTag(path)) return 'tag'
  if (!rules || rules.verbatim || path.some((step) => SHARED_SECRET.test(String(step)))) return 'stored'
  const name = argumentAt(path)
  if (name !== undefined && IDENTIFIER.test(name)) return BEARER_ID.test(name) ? 'stored' : 'identifier'
  if (isAccessRule(rules) || isParsed(rules)) return 'parsed'
  return name === undefined || CARRIER.test(name) || CREDENTIAL.test(name) ? 'stored' : 'setting'
}
