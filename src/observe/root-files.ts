import { join } from 'node:path'
import { parse, stringify } from 'lossless-json'
import { InputError } from '../errors.ts'
import { type Block, parseHcl } from '../hcl/index.ts'
import { type JsonSchema, parseHclJson } from '../hcl/json.ts'
import { readText } from '../input/source/files.ts'
import { configurationFiles } from '../input/source/module.ts'
import { isObject } from '../values/json.ts'

/** A file of the root module, as the scratch copy gets it. */
export interface RootFile {
  name: string
  text: string
  providers: Block[]
}

/** These speak of the real state's objects, which the scratch state may lack. */
const ABOUT_OBJECTS = ['import', 'moved', 'removed', 'check', 'output']
/** In a `terraform` block, these say where and how the real state is kept. */
const ABOUT_STATE = ['backend', 'cloud', 'state_store', 'encryption']
/** In a `provider` block, this would keep tags out of the reading, as it keeps them out of the state. */
const HIDES_TAGS = 'ignore_tags'

const PROVIDERS: JsonSchema = { isLiteral: true, blocks: { provider: { labels: 1 } } }

function detachedNative(text: string, blocks: Block[]): string {
  const unwanted = blocks.flatMap((block) => {
    if (block.type === 'terraform') return block.blocks.filter(({ type }) => ABOUT_STATE.includes(type))
    if (block.type === 'provider') return block.blocks.filter(({ type }) => type === HIDES_TAGS)
    return ABOUT_OBJECTS.includes(block.type) ? [block] : []
  })
  // Line breaks stay, so that the engine's errors name the lines of the real file.
  return unwanted.reduceRight(
    (rest, { start, end }) => rest.slice(0, start) + rest.slice(start, end).replace(/[^\n]/g, '') + rest.slice(end),
    text,
  )
}

/** In JSON, a body is an object or a list of them. */
function bodiesIn(value: unknown): Record<string, unknown>[] {
  return [value].flat().filter(isObject)
}

function detachedJson(text: string): string | undefined {
  try {
    const file = parse(text)
    for (const body of bodiesIn(file)) {
      for (const type of ABOUT_OBJECTS) delete body[type]
      for (const named of bodiesIn(body.provider))
        for (const settings of Object.values(named).flatMap(bodiesIn)) delete settings[HIDES_TAGS]
      for (const settings of bodiesIn(body.terraform)) for (const type of ABOUT_STATE) delete settings[type]
    }
    return stringify(file)
  } catch {
    return undefined
  }
}

function readRootFile(folder: string, name: string): RootFile {
  const original = readText(join(folder, name))
  const isJson = name.endsWith('.json')
  const body = original === undefined ? undefined : isJson ? parseHclJson(original, PROVIDERS) : parseHcl(original)
  const text = body && (isJson ? detachedJson(original ?? '') : detachedNative(original ?? '', body.blocks))
  if (body && text !== undefined)
    return { name, text, providers: body.blocks.filter(({ type }) => type === 'provider') }
  throw new InputError(
    `${name} could not be parsed, so a backend in it could not be kept out of the scratch copy. Check its syntax.`,
  )
}

/** The files that either engine would read, cut loose from the real state. */
export function readRootFiles(folder: string): RootFile[] {
  const names = new Set([...configurationFiles(folder, 'terraform'), ...configurationFiles(folder, 'opentofu')])
  return [...names].map((name) => readRootFile(folder, name))
}
