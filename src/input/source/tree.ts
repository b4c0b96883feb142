import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { textAt } from '../../hcl/literal.ts'
import { childOf, type Json } from '../../values/json.ts'
import { entryOf } from '../../values/memoised.ts'
import { readText, realPath, relativePath, type SourceReadOptions } from './files.ts'
import type { SourceModule } from './model.ts'
import { readModule, unreadModule } from './module.ts'

interface Visit {
  path: string
  directory: string
  isDownloaded: boolean
  /** The real folders of the modules that lead to it. */
  callers: string[]
}

/** Modules that each call the next twice would otherwise double without end. */
const MAX_MODULES = 20_000

/** The folder into which `init` put each module, by its path of calls. */
function readManifest(reading: SourceReadOptions): Map<Json | undefined, string> {
  const location = join(reading.root, '.terraform', 'modules', 'modules.json')
  if (!existsSync(location)) return new Map()
  try {
    const records: Json[] = JSON.parse(readText(location) ?? '').Modules
    return new Map(records.map((each) => [childOf(each, 'Key'), resolve(reading.root, String(childOf(each, 'Dir')))]))
  } catch {
    reading.problems.push(`${relativePath(reading.repositoryRoot, location)} could not be parsed.`)
    return new Map()
  }
}

/** Reads the root module and all that it calls. A folder is parsed once, however often it is called. */
export function readModuleTree(reading: SourceReadOptions): Map<string, SourceModule> {
  const installed = readManifest(reading)
  const byDirectory = new Map<string, SourceModule | undefined>()
  const modules = new Map<string, SourceModule>()
  const visits: Visit[] = [{ path: '', directory: reading.root, isDownloaded: false, callers: [] }]

  function load({ path, directory, isDownloaded, callers }: Visit, real: string): SourceModule | undefined {
    if (callers.includes(real)) return void reading.problems.push(`The module ${path} calls itself.`)
    const module = entryOf(byDirectory, directory, () => readModule(directory, isDownloaded, reading))
    return module ?? void reading.problems.push(`The files of the module ${path} were not found.`)
  }

  for (const visit of visits) {
    if (modules.size === MAX_MODULES) {
      reading.problems.push(`Only the first ${MAX_MODULES} module calls were read.`)
      break
    }
    const real = realPath(visit.directory) ?? visit.directory
    const module = load(visit, real) ?? unreadModule(visit.directory, reading)
    const callers = [...visit.callers, real]
    modules.set(visit.path, module)
    for (const [name, call] of module.calls) {
      const path = visit.path ? `${visit.path}.${name}` : name
      const source = textAt(call, 'source')?.replaceAll('\\', '/') ?? ''
      const isLocal = /^\.\.?\//.test(source)
      const directory = isLocal ? resolve(visit.directory, source) : installed.get(path)
      if (directory) visits.push({ path, directory, isDownloaded: visit.isDownloaded || !isLocal, callers })
      else reading.problems.push(`The source of the module ${path} was not read, as it is not installed.`)
    }
  }
  return modules
}
