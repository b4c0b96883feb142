import type * as z from 'zod'
import { builtInIds } from '../catalogue/built-in.ts'
import { InputError } from '../errors.ts'
import { formatPath, type Path } from '../values/path.ts'
import type { Config } from './model.ts'
import { configSchema } from './schema.ts'
import { readYaml } from './yaml.ts'

const REMEDY = 'See docs/configuration.md.'

interface Fault {
  path: Path
  cause: string
}

/** An unknown key comes first: it is often the misspelling of one that is missing. */
function describeIssues(issues: z.core.$ZodIssue[], has: (path: Path) => boolean): Fault {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]
  const path = (issue?.path ?? []) as Path
  if (issue?.code === 'unrecognized_keys')
    return { path: [...path, ...issue.keys.slice(0, 1)], cause: 'is not a known key' }
  return { path, cause: has(path) ? `is wrong: ${issue?.message.replace(/^Invalid \w+: /, '')}` : 'is missing' }
}

function findIdFault({ catalogue, disable }: Config): Fault | undefined {
  const known = disable.length > 0 ? builtInIds() : new Set()
  const unknown = disable.findIndex((id) => !known.has(id))
  if (unknown >= 0)
    return { path: ['disable', unknown], cause: 'is not the id of a built-in entry (--explain shows ids)' }
  const ids = catalogue.map(({ id }) => id)
  const repeat = ids.findIndex((id, at) => ids.indexOf(id) < at)
  return repeat < 0 ? undefined : { path: ['catalogue', repeat, 'id'], cause: 'is the id of an earlier entry too' }
}

function toConfig(file: z.output<typeof configSchema>): Config {
  const today = new Date().toISOString().slice(0, 10)
  return {
    catalogue: file.catalogue ?? [],
    disable: file.disable ?? [],
    alwaysReal: file['always-real'] ?? [],
    mask: (file.mask ?? []).map((pattern) => new RegExp(pattern)),
    values: file.values,
    accept: (file.accept ?? []).map((one) => ({ ...one, hasExpired: one.until !== undefined && one.until < today })),
  }
}

export function parseConfig(bytes: Uint8Array, fileName: string): Config {
  const { data, has, lineOf } = readYaml(bytes, fileName)
  const refuse = ({ path, cause }: Fault): never => {
    throw new InputError(`${fileName}, line ${lineOf(path)}: ${formatPath(path) || 'the file'} ${cause}. ${REMEDY}`)
  }
  const parsed = configSchema.safeParse(data ?? {})
  if (!parsed.success) return refuse(describeIssues(parsed.error.issues, has))
  const config = toConfig(parsed.data)
  const fault = findIdFault(config)
  return fault ? refuse(fault) : config
}
