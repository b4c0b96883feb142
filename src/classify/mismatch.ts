import { blockAddress } from '../input/source/locate.ts'
import type { Stack } from '../input/stack.ts'
import { sourceContradiction } from '../input/staleness.ts'
import { counted } from '../values/words.ts'

/** Source is evidence only if it is the tree that was planned, and a block that it lacks puts that in doubt. */
export function sourceMismatch({ plan, source }: Stack): string[] {
  const root = source?.modules.get('')
  if (!root || root.isIncomplete) return []
  // A data source may stand inside a `check` block.
  const planned = (plan?.rootModule?.resources ?? []).filter(({ mode }) => mode === 'managed')
  const missing = planned.map(blockAddress).filter((block) => !root.resources.has(block))
  // A contradiction has a warning of its own.
  if (!plan || missing.length === 0 || sourceContradiction(plan, source)) return []
  return [
    `The source lacks ${counted(missing.length, 'block')} that the plan has, such as \`${missing[0]}\`, so it may not be the tree that was planned.`,
  ]
}
