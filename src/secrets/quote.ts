import type { Redactor } from './redactor.ts'

/** Source is quoted whole or not at all. Its lines are read together: a name may give away the value on the next. */
export function canQuote(lines: readonly string[], redactor: Redactor): boolean {
  return redactor.isClean(lines.join('\n'))
}
