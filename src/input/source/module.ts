import { join } from 'node:path'
import type { JsonSchema } from '../../hcl/json.ts'
import { literalOf } from '../../hcl/literal.ts'
import type { Expression } from '../../hcl/syntax.ts'
import { type Copy, listFiles, parseFile, relativePath, type SourceReadOptions } from './files.ts'
import type { ProviderRequirement, SourceBlock, SourceModule } from './model.ts'
import { overrideBlock } from './override.ts'

const body: JsonSchema = {}
const dynamic = { labels: 1, expressions: ['iterator'], blocks: { content: body } }
body.blocks = { dynamic }

const resource = {
  labels: 2,
  expressions: ['depends_on', 'provider'],
  blocks: {
    dynamic,
    lifecycle: { expressions: ['ignore_changes', 'replace_triggered_by'] },
    provisioner: { labels: 1 },
    connection: {},
  },
}

/** The parts of the language that `.tf.json` files are read for. A provider's own blocks are read as attributes. */
const CONFIGURATION_SCHEMA: JsonSchema = {
  isLiteral: true,
  blocks: {
    resource,
    data: resource,
    module: { labels: 1, expressions: ['depends_on'] },
    variable: { labels: 1, expressions: ['type'], isLiteral: true, blocks: { validation: {} } },
    output: { labels: 1, expressions: ['depends_on'] },
    locals: {},
    provider: { labels: 1 },
    check: { labels: 1 },
    import: { expressions: ['to'] },
    moved: { expressions: ['from', 'to'] },
    terraform: { isLiteral: true, blocks: { required_providers: { isLiteral: true } } },
  },
}

export const CONFIGURATION_FILE = /^[^.].*\.(?:tf|tofu)(?:\.json)?$/s
const OTHER_BLOCKS = new Set(['provider', 'check', 'import', 'moved', 'action'])
const OVERRIDE_FILE = /(?:^|_)override\.(?:tf|tofu)(?:\.json)?$/

/** Terraform reads no `.tofu` file, and OpenTofu reads it in place of the `.tf` file of the same name. */
export function configurationFiles(directory: string, engine: SourceReadOptions['engine'], copy?: Copy): string[] {
  const names = new Set(listFiles(directory, copy).filter((name) => CONFIGURATION_FILE.test(name)))
  return [...names].filter((name) => {
    const twin = name.replace(/\.tf(\.json)?$/, '.tofu$1')
    return engine === 'terraform' ? twin !== name : twin === name || !names.has(twin)
  })
}

/** Either a version alone, as in 0.12, or an object that may also hold references. */
function readRequirement(expression: Expression): ProviderRequirement {
  if (expression.kind !== 'object') return { version: literalOf(expression)?.toString() }
  const field = (name: string): string | undefined =>
    literalOf(expression.entries.find(({ key }) => literalOf(key) === name)?.value)?.toString()
  return { source: field('source'), version: field('version') }
}

function addBlock(module: SourceModule, block: SourceBlock, isOverride: boolean): void {
  const put = (blocks: Map<string, SourceBlock>, prefix = ''): void => {
    const name = prefix + block.labels.join('.')
    const base = isOverride ? blocks.get(name) : block
    if (base) blocks.set(name, isOverride ? overrideBlock(base, block) : block)
  }
  if (block.type === 'resource') put(module.resources)
  if (block.type === 'data' || block.type === 'ephemeral') put(module.resources, `${block.type}.`)
  if (block.type === 'module') put(module.calls)
  if (block.type === 'variable') put(module.variables)
  if (block.type === 'output') put(module.outputs)
  if (OTHER_BLOCKS.has(block.type)) module.others.push(block)
  if (block.type === 'locals') for (const [name, local] of block.attributes) module.locals.set(name, local)
  for (const { attributes } of block.type === 'terraform' ? block.blocks.filter(isRequirements) : []) {
    for (const [name, { value }] of attributes) module.requiredProviders.set(name, readRequirement(value))
  }
}

function isRequirements({ type }: SourceBlock): boolean {
  return type === 'required_providers'
}

/** A module of which nothing is known. */
export function unreadModule(directory: string, reading: SourceReadOptions): SourceModule {
  return {
    path: relativePath(reading.root, directory),
    files: [],
    resources: new Map(),
    calls: new Map(),
    variables: new Map(),
    outputs: new Map(),
    locals: new Map(),
    others: [],
    requiredProviders: new Map(),
    isIncomplete: true,
  }
}

export function readModule(
  directory: string,
  isDownloaded: boolean,
  reading: SourceReadOptions,
): SourceModule | undefined {
  const names = configurationFiles(directory, reading.engine, reading.copy)
  if (names.length === 0) return undefined
  const module = { ...unreadModule(directory, reading), isIncomplete: false }
  if (reading.copy && reading.copy.home !== reading.copy.unit) module.isShared = true
  for (const isOverride of [false, true]) {
    for (const name of names.filter((each) => OVERRIDE_FILE.test(each) === isOverride)) {
      const parsed = parseFile(join(directory, name), reading, { schema: CONFIGURATION_SCHEMA, isDownloaded })
      // An override may change any block, so without it none can be trusted.
      if (!parsed && isOverride) return unreadModule(directory, reading)
      if (parsed) module.files.push(parsed.file)
      else module.isIncomplete = true
      for (const block of parsed?.blocks ?? []) addBlock(module, block, isOverride)
    }
  }
  return module
}
