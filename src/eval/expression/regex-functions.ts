import type { Json } from '../../values/json.ts'
import { listType, STRING, typeOf, UNKNOWN } from '../value/type.ts'
import { type Collection, fromJson, isCollection, isNull, itemsOf, type Value, withItems } from '../value/value.ts'

/** What Go and JavaScript read alike. No group is repeated, so the time that a match takes can be told beforehand. */
const SHARED_SYNTAX =
  /^(?:\\[dswDSWbnt!-/:-@[-`{-~]|\[\^?(?:\\[dswnt!-/:-@[-`{-~]|[^\\[\]])+\]|\((?:\?(?::|P?<\w+>)|(?!\?))|\)(?![*+{])|[^\\[()])*$/
/** Within that syntax: a count that Go reads as text or rejects, and a range that starts or ends at a class. */
const DISPUTED = /\{(?:0\d|\d{4}|\d+,(?:0\d|\d{4}))|-\\[dsw]|\\[dsw]-(?:\\?.-|-)/
const MOST_STEPS = 1e8

/** JavaScript passes over an optional group that matches nothing, and Go takes it. */
function mayOptOut(pattern: string): boolean {
  const simple = [...pattern.matchAll(/(?<!\\)\((?:\?:|\?P?<\w+>)?([^()]*)\)\?/g)]
  const mayBeEmpty = ([, inner = '']: RegExpExecArray): boolean =>
    /\\b|\$|(?<!\[)\^/.test(inner) || new RegExp(`^(?:${inner})$`).test('')
  return simple.length !== pattern.split(')?').length - 1 || simple.some(mayBeEmpty)
}

/** Undefined where the engine might match otherwise, or backtracking might take long. */
function matchesOf(pattern: string, text: string): RegExpExecArray[] | undefined {
  if (pattern.length > 200 || !SHARED_SYNTAX.test(pattern) || /[^\t\n -~]/.test(pattern + text)) return undefined
  const countOf = (signs: RegExp): number => pattern.match(signs)?.length ?? 0
  if ((text.length + 1) ** (countOf(/[*+{]/g) + 1) * 2 ** countOf(/[|?]/g) > MOST_STEPS) return undefined
  try {
    if (DISPUTED.test(pattern) || mayOptOut(pattern)) return undefined
    const matches = [...text.matchAll(new RegExp(pattern.replaceAll('(?P<', '(?<'), 'g'))]
    // Go passes over an empty match that follows another.
    return matches.some(([whole]) => whole === '') ? undefined : matches
  } catch {
    return undefined
  }
}

function resultOf(match: RegExpExecArray): Json {
  if (match.groups) return Object.fromEntries(Object.entries(match.groups).map(([name, text]) => [name, text ?? null]))
  return match.length === 1 ? match[0] : match.slice(1).map((text) => text ?? null)
}

export function regexall(pattern: string, text: string): Json[] | undefined {
  // The engine rejects named groups beside unnamed ones.
  const isMixed = /\(\?P?</.test(pattern) && /\((?!\?)/.test(pattern)
  return isMixed ? undefined : matchesOf(pattern, text)?.map(resultOf)
}

function withTextNulls(value: Value): Value {
  if (isCollection(value)) return withItems(value, itemsOf(value).map(withTextNulls), value.kind)
  return isNull(value) ? { ...value, type: STRING } : value
}

/** A group that takes no part in a match is a null of the type string, and all matches make a list. */
export function typedMatches(name: string, pattern: string, result: Collection): Value {
  if (name === 'regex') return withTextNulls(result)
  // Any match has the shape of them all, and this one is always there.
  const sample = new RegExp(`${pattern.replaceAll('(?P<', '(?<')}|`).exec('')
  const element = sample ? typeOf(withTextNulls(fromJson(resultOf(sample)))) : UNKNOWN
  return withItems(result, itemsOf(result).map(withTextNulls), 'list', listType(element))
}

export function replaceMatches(text: string, pattern: string, by: string): string | undefined {
  const matches = matchesOf(pattern, text)
  // In Go, `$1x` names a group `1x`.
  if (!matches || /\$(?![1-9]\b)/.test(by)) return undefined
  let result = ''
  let done = 0
  for (const match of matches) {
    result += text.slice(done, match.index) + by.replace(/\$(\d)/g, (_, group) => match[Number(group)] ?? '')
    done = match.index + match[0].length
  }
  return result + text.slice(done)
}
