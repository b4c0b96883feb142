import { namedSecretsInText } from './named.ts'
import type { Redactor } from './redactor.ts'

/** Source is quoted whole or not at all. It may hold secrets that no plan shows, which only their names give away. */
export function canQuote(lines: readonly string[], redactor: Redactor): boolean {
  const text = lines.join('\n')
  return redactor.isClean(text) && !namedSecretsInText(text).some((value) => text.includes(`"${value}`))
}
