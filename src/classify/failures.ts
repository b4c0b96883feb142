import { posix } from 'node:path'
import type { Catalogue } from '../catalogue/catalogue.ts'
import type { EntryOf } from '../catalogue/entry.ts'
import { holdsInVersion } from '../catalogue/versions.ts'
import { regexOf } from '../diff/conditions.ts'
import type { Configuration } from '../eval/model.ts'
import type { Diagnostic, Stack } from '../input/stack.ts'
import { parseAddress } from '../values/address.ts'
import { saidBy, wayOut } from './explain/entries.ts'
import type { RawError } from './model.ts'

function crashesLike(
  { address, title, detail }: Diagnostic,
  catalogue: Catalogue,
  configuration: Configuration,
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
export function explainFailures(
  { errors = [], source }: Stack,
  catalogue: Catalogue,
  configuration: Configuration,
): RawError[] {
  return errors.map((diagnostic) => {
    const { file, line } = diagnostic
    const known = crashesLike(diagnostic, catalogue, configuration)
    const advice = [...saidBy(known, 'note'), ...wayOut(known)].join(' ')
    return {
      diagnostic,
      location: file && line ? { file: posix.join(source?.directory ?? '', file), line } : undefined,
      advice: advice || undefined,
      links: saidBy(known, 'source'),
    }
  })
}
