import type { AttributeRules } from '../diff/attribute-rules.ts'
import type { Path } from '../values/path.ts'

/** Who reads a field. One that is not known to be any of the others is `stored` for someone else. */
export type FieldKind = 'tag' | 'identifier' | 'parsed' | 'stored'

const TAGS = /^(?:tags?|tags_all|labels|(?:effective|terraform|resource|user)_labels|(?:freeform|defined)_tags)$/
const IDENTIFIER = /(?:^|_)(?:ids?|arns?|names?)$|^(?:bucket|identifier|Sid)$/

/** Names that say only that the field holds something. */
const CARRIER =
  /(?:^|_)(?:values?|args|arguments|commands?|entrypoint|body|content|text|string|message|data|payload|input|headers?|key|code|pin|salt|seed|dsn)$/i

const PARSING_KINDS = ['spelling', 'synonyms', 'rewrite', 'reference', 'default'] as const

function isTag(path: Path): boolean {
  const [name, inner] = path.filter((step) => typeof step === 'string')
  return TAGS.test(String(name === 'metadata' ? inner : name))
}

/** The keys of a map or a document are the user's own, and say nothing of what reads their values. */
function argumentAt(path: Path): string | undefined {
  const at = path.findLastIndex((step) => typeof step === 'string')
  return at === 0 || typeof path[at - 1] === 'number' ? String(path[at]) : undefined
}

function isAccessRule(rules: AttributeRules): boolean {
  return rules.covering('guard') !== undefined || rules.covering('spelling')?.as.endsWith('policy') === true
}

export function fieldKindAt(path: Path, rules: AttributeRules | undefined): FieldKind {
  if (isTag(path)) return 'tag'
  if (!rules || rules.verbatim) return 'stored'
  const name = argumentAt(path)
  if (name !== undefined && IDENTIFIER.test(name)) return 'identifier'
  if (isAccessRule(rules) || PARSING_KINDS.some((kind) => rules.first(kind))) return 'parsed'
  return name === undefined || CARRIER.test(name) ? 'stored' : 'parsed'
}
