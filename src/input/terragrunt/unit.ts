import { dirname, join, resolve, sep } from 'node:path'
import type { JsonSchema } from '../../hcl/json.ts'
import { literalOf, textAt } from '../../hcl/literal.ts'
import { type Expression, expressionsOf, expressionsWithin, traversalOf } from '../../hcl/syntax.ts'
import { isObject, type Json, type JsonObject } from '../../values/json.ts'
import { pathWithin } from '../files.ts'
import { type ParsedFile, parseFile } from '../source/files.ts'
import type { Location, SourceAttribute, SourceBlock } from '../source/model.ts'
import { evaluate, type UnitScope } from './evaluate.ts'
import { isInStackFolder, STACK_FOLDER, UNIT_FILES, unitFileIn } from './paths.ts'

/** `dependency.NAME.outputs.OUTPUT`. With no `output`, all of them are read. */
export interface OutputReference {
  dependency: string
  output?: string
}

export interface Dependency {
  /** The other unit's absolute folder. */
  folder?: string
  mocks: JsonObject
  /** Under `skip_outputs` or `enabled = false`, the other unit's outputs are never read. */
  isAlwaysMocked: boolean
}

/** What a unit's `terragrunt.hcl` and its includes say, as far as that can be worked out without running Terragrunt. */
export interface Unit {
  /** Absolute. */
  folder: string
  /** Where the repository declares it. */
  location?: Location
  /** Its `terraform.source`: `.` if it has none, and undefined if that is not known. */
  source?: string
  dependencies: ReadonlyMap<string, Dependency>
  references: OutputReference[]
  /** By the variable that each sets. */
  inputs: ReadonlyMap<string, SourceAttribute>
  /** Those that the unit's own file in the repository sets to literals. */
  ownInputs: Map<string, SourceAttribute>
}

const UNIT_SCHEMA: JsonSchema = { blocks: { terraform: {}, locals: {}, dependency: { labels: 1 } } }

interface UnitFile extends ParsedFile {
  scope: UnitScope
}

const blocksOf = (file: ParsedFile | undefined, type: string): SourceBlock[] =>
  file?.blocks.filter((block) => block.type === type) ?? []

const localsOf = (file: ParsedFile): Map<string, SourceAttribute> =>
  new Map(blocksOf(file, 'locals').flatMap(({ attributes }) => [...attributes]))

function parse(path: string | undefined, repositoryRoot: string): ParsedFile | undefined {
  if (!path || pathWithin(repositoryRoot, path) === undefined) return undefined
  const reading = { root: dirname(path), repositoryRoot, engine: undefined, problems: [] }
  return parseFile(path, reading, { schema: UNIT_SCHEMA })
}

/** The unit's own file comes last, as it outranks what it includes. An include that was not read is undefined. */
function readFiles(unit: string, repositoryRoot: string): (UnitFile | undefined)[] {
  const own = parse(unitFileIn(unit), repositoryRoot)
  if (!own) return [undefined]
  const values = parse(join(unit, 'terragrunt.values.hcl'), repositoryRoot)?.attributes
  const included = new Map<string, UnitFile | undefined>()

  function withScope(file: ParsedFile, parent: string): UnitFile {
    const locals = localsOf(file)
    const known = new Map<string, Json | undefined>()
    const lookUp = (root: string, name: string): Json | undefined => {
      if (root === 'values') return literalOf(values?.get(name)?.value)
      if (root === 'include') return exposed(included.get(name))
      if (root !== 'local') return undefined
      // Set first, so that a local which reads itself is merely unknown.
      if (!known.has(name)) known.set(name, undefined).set(name, evaluate(locals.get(name)?.value, scope))
      return known.get(name)
    }
    const scope = { unit, parent, repositoryRoot, lookUp }
    return { ...file, scope }
  }

  const { scope } = withScope(own, unit)
  for (const { labels, attributes } of blocksOf(own, 'include')) {
    const written = evaluate(attributes.get('path')?.value, scope)
    const path = typeof written === 'string' ? resolve(unit, written) : undefined
    const file = parse(path, repositoryRoot)
    included.set(labels[0] ?? '', path && file ? withScope(file, dirname(path)) : undefined)
  }
  const [first] = included.values()
  return [...included.values(), withScope(own, first?.scope.parent ?? unit)]
}

function exposed(file: UnitFile | undefined): Json | undefined {
  if (!file) return undefined
  const locals = [...localsOf(file).keys()].map((name) => [name, file.scope.lookUp('local', name)])
  return { locals: Object.fromEntries(locals.filter(([, value]) => value !== undefined)) }
}

export function referencesIn(whole: Expression): OutputReference[] {
  const all = expressionsWithin(whole)
  const inner = new Set(all.flatMap((each) => (each.kind === 'index' ? [each.target] : [])))
  return all.flatMap((each) => {
    const { root, keys } = traversalOf(each)
    if (inner.has(each) || root.kind !== 'variable' || root.name !== 'dependency') return []
    const [dependency, field = 'outputs', output] = keys.map((key) => literalOf(key)?.toString())
    return dependency && field === 'outputs' ? [{ dependency, output }] : []
  })
}

/** The members of `inputs`, and of each object that it merges. */
function inputsIn({ file }: ParsedFile, expression: Expression | undefined): SourceAttribute[] {
  const objects = expression?.kind === 'call' && expression.name === 'merge' ? expression.operands : [expression]
  return objects
    .flatMap((object) => (object?.kind === 'object' ? object.entries : []))
    .flatMap(({ key, value }) => {
      const name = literalOf(key)
      return typeof name === 'string' ? [{ file, name, value, start: key.start, end: value.end, line: key.line }] : []
    })
}

function readDependency(unit: string, { attributes }: SourceBlock, scope: UnitScope): Dependency {
  const valueAt = (name: string): Json | undefined => evaluate(attributes.get(name)?.value, scope)
  const [path, mocks] = [valueAt('config_path'), valueAt('mock_outputs')]
  const target = typeof path === 'string' ? resolve(unit, path) : undefined
  return {
    folder: target && UNIT_FILES.some((name) => target.endsWith(sep + name)) ? dirname(target) : target,
    mocks: isObject(mocks) ? mocks : {},
    isAlwaysMocked: valueAt('skip_outputs') === true || valueAt('enabled') === false,
  }
}

/** A generated unit is declared by a block of the outermost `terragrunt.stack.hcl`. */
function locateInStack(unit: string, repositoryRoot: string): Location | undefined {
  const [outside = '', within = ''] = unit.split(sep + STACK_FOLDER + sep)
  const stack = parse(join(outside, 'terragrunt.stack.hcl'), repositoryRoot)
  const block = stack?.blocks.find((each) => join(textAt(each, 'path') ?? '') === within)
  return stack && { file: stack.file.path, line: block?.line ?? 1 }
}

export function readUnit(folder: string, repositoryRoot: string): Unit {
  const all = readFiles(folder, repositoryRoot)
  const [own, files] = [all.at(-1), all.filter((file) => !!file)]
  const sourceIn = (file: UnitFile | undefined): SourceAttribute | undefined =>
    blocksOf(file, 'terraform')[0]?.attributes.get('source')
  const giver = files.findLast(sourceIn)
  const source = giver ? evaluate(sourceIn(giver)?.value, giver.scope) : !all.includes(undefined) && '.'
  const inputs = files.flatMap((file) => inputsIn(file, file.attributes.get('inputs')?.value))
  const isGenerated = isInStackFolder(folder)
  const isPlain = !isGenerated && own?.attributes.get('inputs')?.value.kind === 'object'
  const literal = inputs.filter(({ file, value }) => isPlain && file === own.file && literalOf(value) !== undefined)
  const dependencies = files.flatMap((file) =>
    blocksOf(file, 'dependency').map(
      (block) => [block.labels[0] ?? '', readDependency(folder, block, file.scope)] as const,
    ),
  )
  return {
    folder,
    location: isGenerated
      ? locateInStack(folder, repositoryRoot)
      : own && { file: own.file.path, line: sourceIn(own)?.line ?? 1 },
    source: typeof source === 'string' ? source : undefined,
    dependencies: new Map(dependencies),
    references: files.flatMap(expressionsOf).flatMap(referencesIn),
    inputs: new Map(inputs.map((input) => [input.name, input])),
    ownInputs: new Map(literal.map((input) => [input.name, input])),
  }
}
