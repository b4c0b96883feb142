import { isUtf8 } from 'node:buffer'
import { posix, resolve } from 'node:path'
import { literalOf } from '../../hcl/literal.ts'
import { type Expression, expressionsOf, expressionsWithin } from '../../hcl/syntax.ts'
import { pathWithin } from '../files.ts'
import { readBytes, realPath, type SourceReadOptions } from './files.ts'
import type { SourceModule } from './model.ts'

/** The expressions that stand for a file's path. */
function fileNamesIn(module: SourceModule): (Expression | undefined)[] {
  const blocks = [...module.resources.values(), ...module.calls.values(), ...module.outputs.values()]
  const names = [...module.resources]
    .filter(([address]) => address.startsWith('data.local_file.'))
    .map(([, { attributes }]) => attributes.get('filename')?.value)
  for (const expression of expressionsOf({ attributes: module.locals, blocks }).flatMap(expressionsWithin)) {
    if (expression.kind === 'call' && /^(?:template)?file(?:base64|md5|sha\d+)*$/.test(expression.name))
      names.push(expression.operands[0])
  }
  return names
}

/** A path made of text, `path.module` and `path.root`. */
function simplePath(expression: Expression | undefined, module: SourceModule): string | undefined {
  if (expression?.kind === 'template') {
    const parts = expression.parts.map((part) => simplePath(part, module))
    return parts.includes(undefined) ? undefined : parts.join('')
  }
  if (expression?.kind !== 'index') return literalOf(expression)?.toString()
  if (expression.target.kind !== 'variable' || expression.target.name !== 'path') return undefined
  const name = literalOf(expression.key)
  return name === 'module' ? module.path : name === 'root' ? '.' : undefined
}

/** Only the repository's own files count: not what a link leads out to, nor Git's settings, which can hold a token. */
function readRepositoryFile(path: string, reading: SourceReadOptions): string | undefined {
  const repository = realPath(reading.repositoryRoot)
  const real = realPath(resolve(reading.root, path))
  const within = repository && real && pathWithin(repository, real)
  if (!real || !within) return undefined
  const bytes = within.split('/').includes('.git') ? undefined : readBytes(real)
  // As for the engine, every byte counts, a byte order mark too.
  return bytes && isUtf8(bytes) ? bytes.toString() : undefined
}

export function readNamedFiles(modules: SourceModule[], reading: SourceReadOptions): Map<string, string> {
  const paths = modules.flatMap((module) => fileNamesIn(module).flatMap((name) => simplePath(name, module) ?? []))
  const files = new Map<string, string>()
  for (const path of new Set(paths.map(posix.normalize))) {
    const text = readRepositoryFile(path, reading)
    if (text !== undefined) files.set(path, text)
  }
  return files
}
