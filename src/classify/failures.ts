import { posix } from 'node:path'
import type { EntryOf } from '../catalogue/entry.ts'
import { holdsInVersion } from '../catalogue/versions.ts'
import { regexOf } from '../diff/conditions.ts'
import type { Diagnostic, Stack } from '../input/stack.ts'
import { parseAddress } from '../values/address.ts'
import type { RawError } from './model.ts'
import type { PlanContext } from './plan-context.ts'
import { linksOf } from './result.ts'

function crashesLike(
  { address, title, detail }: Diagnostic,
  { catalogue, configuration }: PlanContext,
): EntryOf<'crash'>[] {
  const text = `${title} ${detail}`.replace(/\s+/g, ' ')
  const type = parseAddress(address ?? '')?.type
  if (type === undefined) return []
  const version = configuration.providerVersion({ type })
  return catalogue(type)
    .entries('crash')
    .filter((entry) => holdsInVersion(entry, version) && regexOf(entry.error).test(text))
}

/** The log's errors, each with what the catalogue knows of it. */
export function classifyFailures({ errors = [], source }: Stack, context: PlanContext): RawError[] {
  return errors.map((diagnostic) => {
    const { file, line } = diagnostic
    const entries = crashesLike(diagnostic, context)
    return {
      diagnostic,
      location: file && line ? { file: posix.join(source?.directory ?? '', file), line } : undefined,
      entries,
      links: linksOf(entries),
    }
  })
}
