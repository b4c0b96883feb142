import { foldCase } from '../../equivalence/equivalence.ts'
import type { LooksLike } from './model.ts'

// What two texts that are not alike can still have in common. Each is also true of some edits.

const LONGEST = 500

/** Octal as in DNS, percent as in a URL, and `\u` as in JSON. */
const ESCAPE = /\\([0-3][0-7]{2})|%([2-7][\da-f])|\\u([\da-f]{4})/gi

const unescaped = (text: string): string =>
  text.replace(ESCAPE, (_, octal, byte, unit) =>
    String.fromCharCode(octal ? Number.parseInt(octal, 8) : Number.parseInt(byte ?? unit, 16)),
  )

/** `SINGLE_USER` and `single-user`; `West Europe` and `westeurope`. Beside a digit, a separator has meaning. */
const withoutSeparators = (text: string): string => foldCase(text).replace(/(?<=[a-z])[ _-](?=[a-z])/g, '')

const ID_FORMS = [
  /^\d{6,}$/,
  /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i,
  /^(?:[a-z]+-)?(?=.*\d)[\da-f]{16,}$/,
  /^(?=.*\d.*[a-z])(?=.*[a-z].*[A-Z])[\w=]{10,}$/,
]

const isId = (text: string): boolean => ID_FORMS.some((form) => form.test(text))
const isName = (text: string): boolean => /^[a-z][\w .@-]*$/i.test(text) && !isId(text)

/** From the end, as far as the shorter goes, the parts in which two paths differ. */
function differingParts(left: string, right: string): [string, string][] {
  const [short = [], long = []] = [left, right]
    .map((text) => text.split('/').filter(Boolean).reverse())
    .sort((one, other) => one.length - other.length)
  return short.flatMap((part, at) => (foldCase(part) === foldCase(long[at] ?? '') ? [] : [[part, long[at] ?? '']]))
}

/** A name against the path or the ARN that holds it, or a version without its last numbers. A network is no path. */
function isShortForm(short: string, long: string, name: string): boolean {
  if (/\s/.test(long) || short.includes('*')) return false
  if (/version$/.test(name)) return long.startsWith(`${short.replace(/\.x$/, '')}.`)
  if (long.startsWith('arn:') && (long.endsWith(`:${short}`) || long.endsWith(`:${short}:root`))) return true
  return /[a-z]/i.test(long) && /\w/.test(short) && long.includes('/') && differingParts(short, long).length === 0
}

/** `name` is the attribute's own. */
export function textResemblance(before: string, after: string, name: string): LooksLike | undefined {
  const [short = '', long = ''] = [before, after].sort((left, right) => left.length - right.length)
  if (long.length > LONGEST || foldCase(before) === foldCase(after)) return undefined
  if (withoutSeparators(unescaped(before)) === withoutSeparators(unescaped(after))) return 'notation'
  if (isShortForm(short, long, name) || isShortForm(long, short, name)) return 'short-form'
  const [parts, others] = differingParts(before, after)
  return parts && !others && parts.some(isId) && parts.some(isName) ? 'name-or-id' : undefined
}
