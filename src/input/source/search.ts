import { join } from 'node:path'
import { memoised } from '../../values/memoised.ts'
import type { Plan } from '../plan.ts'
import { readText } from './files.ts'
import { matchesPlan } from './match.ts'
import type { Source } from './model.ts'
import { configurationFiles } from './module.ts'
import { readSource } from './read.ts'

/** Parsing is the slow part, and so many folders with the same names are copies of one another. */
const MAX_PARSED = 25
const MAX_CHARACTERS = 50_000_000

/** The text of each folder's configuration, or nothing if there is too much to read. */
function readTexts(folders: readonly string[]): Map<string, string> {
  const byFolder = new Map<string, string>()
  let size = 0
  for (const folder of folders) {
    const texts = configurationFiles(folder, undefined).map((name) => readText(join(folder, name)) ?? '')
    const text = texts.join('\n')
    size += text.length
    if (size > MAX_CHARACTERS) return new Map()
    byFolder.set(folder, text)
  }
  return byFolder
}

function namesOf({ rootModule = {} }: Plan): string[] {
  const { resources = [], module_calls = {}, variables = {}, outputs = {} } = rootModule
  const blocks = [...resources.flatMap(({ type, name }) => [type, name]), ...Object.keys(module_calls)]
  return blocks.length > 0 ? [...blocks, ...Object.keys(variables), ...Object.keys(outputs)] : []
}

/** Finds a plan's source, if exactly one of the folders matches its configuration. */
export function createSourceSearch(
  repositoryRoot: string,
  folders: () => readonly string[],
): (plan: Plan) => { source: Source; folder: string } | undefined {
  const textsOf = memoised(readTexts)
  return (plan) => {
    const names = namesOf(plan)
    if (names.length === 0) return undefined
    const likely = [...textsOf(folders())].filter(([, text]) => names.every((name) => text.includes(name)))
    if (likely.length > MAX_PARSED) return undefined
    const read = likely.flatMap(([folder]) => {
      const source = readSource(folder, { repositoryRoot, engine: plan.engine })
      return source ? [{ source, folder }] : []
    })
    // A folder that could not all be read may be the one that was planned.
    if (read.some(({ source }) => source.modules.get('')?.isIncomplete)) return undefined
    const [found, rival] = read.filter(({ source }) => matchesPlan(source, plan))
    return rival ? undefined : found
  }
}
