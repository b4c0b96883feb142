import type { Json } from '../../values/json.ts'

/** What Go and JavaScript read alike. No group is repeated, so the time that a match takes can be told beforehand. */
const SHARED_SYNTAX =
  /^(?:\\[dswDSWbnt!-/:-@[-`{-~]|\[\^?(?:\\[dswnt!-/:-@[-`{-~]|[^\\[\]])+\]|\((?:\?(?::|P?<\w+>)|(?!\?))|\)(?![*+{])|[^\\[()])*$/
const MOST_STEPS = 1e8

/** Undefined where the engine might match otherwise, or backtracking might take long. */
function matchesOf(pattern: string, text: string): RegExpExecArray[] | undefined {
  if (pattern.length > 200 || !SHARED_SYNTAX.test(pattern) || /[^\t\n -~]/.test(pattern + text)) return undefined
  const countOf = (signs: RegExp): number => pattern.match(signs)?.length ?? 0
  if ((text.length + 1) ** (countOf(/[*+{]/g) + 1) * 2 ** countOf(/[|?]/g) > MOST_STEPS) return undefined
  try {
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
  return matchesOf(pattern, text)?.map(resultOf)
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
