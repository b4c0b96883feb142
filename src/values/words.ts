export const numeral = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',')

/** `1 change`, `1,200 changes`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`
}

/** `a, b and c`. */
export function joinedWithAnd(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('')
}

/** A CommonMark code span that no text can end early. */
export function codeSpan(text: string): string {
  if (!text.includes('`'))
    return text.startsWith(' ') && text.endsWith(' ') && text.trim() ? `\` ${text} \`` : `\`${text || ' '}\``
  const fence = '`'.repeat(longestBacktickRun(text) + 1)
  return `${fence} ${text} ${fence}`
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0)
}

/** The marks of a fence that no line of the text can close. */
export function fenceFor(text: string): string {
  return '`'.repeat(Math.max(3, longestBacktickRun(text) + 1))
}
