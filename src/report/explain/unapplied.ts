import type { UnappliedEntry } from '../../diff/unapplied.ts'
import { code } from './words.ts'

function versionsOf({ entry: { versions, fixedIn } }: UnappliedEntry): string {
  return [versions && code(versions), fixedIn && `before ${fixedIn}`].filter(Boolean).join(' and ')
}

/** Why an entry left a difference real. It quotes the entry and the provider's version, and no value of the plan's. */
export function describeUnapplied(unapplied: UnappliedEntry): string {
  const holds = `It holds for provider versions ${versionsOf(unapplied)}`
  switch (unapplied.why) {
    case 'other-version':
      return `${holds}, and this one is ${code(unapplied.version)}.`
    case 'unknown-version':
      return `${holds}, and no lock file says which is in use. Give the source, with its \`.terraform.lock.hcl\`.`
    case 'condition':
      return `Its condition on ${code(unapplied.path)} is not met.`
    case 'values':
      return 'It names this attribute, but does not cover these two values.'
  }
}
