import type { Document } from 'yaml'
import type * as z from 'zod'
import { builtInIds } from '../catalogue/built-in.ts'
import { InputError } from '../errors.ts'
import { decodeText } from '../input/files.ts'
import { loadYaml } from '../values/parsers.cjs'
import { formatPath, type Path } from '../values/path.ts'
import type { Config } from './model.ts'
import { configSchema } from './schema.ts'

const { isMap, isNode, isScalar, LineCounter, parseDocument, visit } = loadYaml()

const MAX_BYTES = 1024 * 1024

/** The parser's own messages can quote the file, whose patterns may spell out a secret. */
const CAUSES: Record<string, string> = {
  BAD_ALIAS: 'Put text that starts with * in quotes.',
  BAD_DQ_ESCAPE: 'Put text that holds a backslash in single quotes.',
  DUPLICATE_KEY: 'Give each key once.',
  MULTIPLE_DOCS: 'Keep to one document.',
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
}

export interface Yaml {
  data: unknown
  has(path: Path): boolean
  lineOf(path: Path): number
}

/** Where a path's last key or item starts, or else the nearest thing above it that is written. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return document.contents?.range?.[0] ?? 0
  const parent = document.getIn(path.slice(0, -1), true)
  const keys = isMap(parent) ? parent.items.map(({ key }) => key) : []
  const node = keys.find((key) => isScalar(key) && String(key.value) === path.at(-1)) ?? document.getIn(path, true)
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1))
}

/** The parser takes a bare `*.name` for an alias, and would complain only later, with no line. */
function findFault(document: Document): { code: string; offset: number } | undefined {
  const [error] = document.errors
  let fault = error && { code: error.code, offset: error.pos[0] }
  visit(document, {
    Alias(_key, alias) {
      if (!fault && !alias.resolve(document)) fault = { code: 'BAD_ALIAS', offset: alias.range?.[0] ?? 0 }
    },
  })
  return fault
}

function toData(document: Document, fileName: string): unknown {
  try {
    // An alias may point into itself, which JSON cannot hold.
    return JSON.parse(JSON.stringify(document.toJS()))
  } catch {
    throw new InputError(`${fileName} has aliases that cannot be expanded. Write their values out.`)
  }
}

function readYaml(bytes: Uint8Array, fileName: string): Yaml {
  if (bytes.length > MAX_BYTES)
    throw new InputError(`${fileName} is larger than a config's limit of 1 MB. Check the path.`)
  const lineCounter = new LineCounter()
  const document = parseDocument(decodeText(bytes), { lineCounter, merge: true, logLevel: 'error' })
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line
  const fault = findFault(document)
  if (fault) {
    const remedy = CAUSES[fault.code] ?? 'Check its indentation, quotes and brackets.'
    throw new InputError(`${fileName}, line ${lineAt(fault.offset)}: this is not valid YAML. ${remedy}`)
  }
  return {
    data: toData(document, fileName),
    has: (path) => path.length === 0 || document.hasIn(path),
    lineOf: (path) => lineAt(offsetOf(document, path)),
  }
}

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
