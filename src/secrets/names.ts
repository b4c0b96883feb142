import type { Path } from '../values/path.ts'

const NOUN =
  '(?:pass(?:word|wd|phrase|code)|secret|token|credentials?|connection_?string|authorization|' +
  '(?:api|access|secret|private|client|shared|master|account|auth|signing|licen[cs]e|admin)_?key)'
const FORM = '(?:_(?:value|string|data|text|plain|plaintext|hash|json|pem|openssh|pkcs8|b64|base64|wo|\\d{1,2})){0,2}'
const SECRET = new RegExp(
  `(?:${NOUN}|(?:^|_)(?:pass|pwd|psk))\\d{0,2}${FORM}$|^sensitive_(?:content|value)|^secret_key_base$|_wo$`,
)
const PLURAL = /(?:^|_)(?:passwords|secrets|tokens|credentials|api_keys)$/

/** Names that end like a secret's, and hold a reference or a setting. */
const HARMLESS = /(?:existing|pull|creation|idempotency|request|next|page|http|allow|proxy|fastcgi|require)_[a-z]+$/
const DESCRIBES = /^(?:name|id|arn|key|type|path|provider|source|version|enabled|create)$|_(?:name|id|arn|type|path)$/

/** Most names fail this quick test, and most texts. */
export const HINT = /pass|pwd|psk|secret|token|key|credential|connection|authorization|sensitive|_wo\b/i

function snakeCase(name: string): string {
  return name
    .slice(-80)
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[^A-Za-z\d]+/g, '_')
    .toLowerCase()
}

/** `password`, `DB_PASSWORD`, `clientSecret`; not `secret_arn` or `password_length`. */
export function isSecretName(name: string): boolean {
  if (!HINT.test(name)) return false
  const words = snakeCase(name)
  return SECRET.test(words) && !HARMLESS.test(words)
}

function isSecretCollection(name: string): boolean {
  return HINT.test(name) && PLURAL.test(snakeCase(name)) && !HARMLESS.test(snakeCase(name))
}

/** The last name decides: `password`, `tokens[0]`, `secret[0].value`, `secrets.database`. */
export function isSecretPath(path: Path): boolean {
  const at = path.findLastIndex((step) => typeof step === 'string')
  if (at < 0) return false
  const name = String(path[at])
  if (isSecretName(name) || (at < path.length - 1 && isSecretCollection(name))) return true
  if (name === 'value') return at > 0 && isSecretPath(path.slice(0, at))
  const parent = path[at - 1]
  return typeof parent === 'string' && isSecretCollection(parent) && !DESCRIBES.test(snakeCase(name))
}

const SWITCH = /^(?:true|false|null|none|yes|no|on|off|enabled|disabled|required|optional|\d{0,3})$/i
const REFERENCE =
  /^(?:arn:aws|projects\/|\/subscriptions\/|\$\{[^}]*\}$|\$[A-Z_]+$|\$\(|\{\{|(?:var|local|data|module)\.)/

/** Under a secret's name, a switch or a pointer to the secret gives nothing away. */
export function couldBeSecret(value: string): boolean {
  return !SWITCH.test(value) && !REFERENCE.test(value)
}
