import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { relative, sep } from 'node:path'
import { type Body, parseHcl } from '../../hcl/index.ts'
import { type JsonSchema, parseHclJson } from '../../hcl/json.ts'
import { decodeText } from '../files.ts'
import type { SourceBody, SourceFile } from './model.ts'

/** What one reading of a source tree shares. */
export interface SourceReadOptions {
  root: string
  repositoryRoot: string
  engine: 'terraform' | 'opentofu' | undefined
  /** Never quotes the source, which can hold secrets. */
  problems: string[]
}

const MAX_MEGABYTES = 10

export function relativePath(from: string, to: string): string {
  return relative(from, to).split(sep).join('/') || '.'
}

/** Source is optional evidence, so whatever the file system refuses is merely absent. */
function ifReadable<Found>(read: () => Found): Found | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

export function realPath(path: string): string | undefined {
  return ifReadable(() => realpathSync(path))
}

export function listFiles(directory: string): string[] {
  const entries = ifReadable(() => readdirSync(directory, { withFileTypes: true })) ?? []
  return entries.flatMap((entry) => (entry.isDirectory() ? [] : [entry.name])).sort()
}

export function readBytes(path: string): Buffer | undefined {
  const status = ifReadable(() => statSync(path))
  return status?.isFile() && status.size <= MAX_MEGABYTES * 2 ** 20 ? ifReadable(() => readFileSync(path)) : undefined
}

export function readText(path: string): string | undefined {
  const bytes = readBytes(path)
  return bytes && decodeText(bytes)
}

function inFile({ attributes, blocks }: Body, file: SourceFile): SourceBody {
  return {
    attributes: new Map([...attributes].map(([name, attribute]) => [name, { file, ...attribute }])),
    blocks: blocks.map((block) => ({ file, ...block, ...inFile(block, file) })),
  }
}

export interface ParsedFile extends SourceBody {
  file: SourceFile
}

export function parseFile(
  location: string,
  reading: SourceReadOptions,
  { schema = { isLiteral: true }, isDownloaded = false }: { schema?: JsonSchema; isDownloaded?: boolean } = {},
): ParsedFile | undefined {
  const path = relativePath(reading.repositoryRoot, location)
  const text = readText(location)
  if (text === undefined) {
    reading.problems.push(`${path} could not be read, or is over ${MAX_MEGABYTES} MB.`)
    return undefined
  }
  const file: SourceFile = { path, text, syntax: path.endsWith('.json') ? 'json' : 'native', isDownloaded }
  const body = file.syntax === 'json' ? parseHclJson(text, schema) : parseHcl(text)
  if (!body) reading.problems.push(`${path} could not be parsed.`)
  return body && { file, ...inFile(body, file) }
}
