import type { ResourceChange } from '../input/plan.ts'
import { blockAddress } from '../input/source/locate.ts'
import type { Location } from '../input/source/model.ts'
import { childOf, isEqual, type Json } from '../values/json.ts'
import { lastMemoised, memoised } from '../values/memoised.ts'
import { hasMark, maskAt, type Path, type Step } from '../values/path.ts'
import { asBareReference, isPresent, knownPart, shapedLike } from './configured.ts'
import { triggersOf } from './lifecycle.ts'
import type { Declaration, IgnoredPath, Read, Replay } from './model.ts'
import { replayValue, withoutUnseenType } from './replay.ts'
import type { BlockScope } from './scope/block.ts'
import { fromChange, type Instance } from './scope/instances.ts'
import type { ModuleScope } from './scope/module.ts'
import { mayBeBlock, oneOf, select, stepInto } from './scope/select.ts'
import { partialOf } from './value/partial.ts'
import { factsOf, readsOn } from './value/provenance.ts'
import { flatten, type Value } from './value/value.ts'
import type { Written } from './written.ts'

/** Where an instance stands: its module's instance, and its own key. */
export type Locate = (resource: ResourceChange) => { scope: ModuleScope; key: Step | undefined }

export type Declare = (resource: ResourceChange, written: Written) => Declaration

interface InstanceScope extends ReturnType<Locate> {
  block: BlockScope
  body: Value
  instance: Instance
}

class InstanceDeclaration implements Declaration {
  readonly location: Location | undefined
  readonly hasSource: boolean
  readonly isUnreadable: boolean
  readonly ignoredPaths: IgnoredPath[]

  constructor(
    private readonly resource: ResourceChange,
    private readonly written: Written,
    private readonly placeOf: (resource: ResourceChange) => InstanceScope,
  ) {
    this.location = written.location
    this.hasSource = written.hasSource
    this.isUnreadable = written.isUnreadable
    this.ignoredPaths = written.ignoredPaths
  }

  isSet(path: Path): boolean | undefined {
    const name = path[0]
    if (name !== undefined && !this.written.names.includes(String(name))) {
      return this.hasSource || !mayBeBlock(stepInto(fromChange(this.resource), name)) ? false : undefined
    }
    if (path.length === 1 && this.written.literals.has(String(name))) return true
    const answers = this.candidates(path).map(isPresent)
    return answers.every((answer) => answer === answers[0]) ? answers[0] : undefined
  }

  isWrittenAsBlock(keys: readonly string[]): boolean | undefined {
    return this.written.isWrittenAsBlock(keys)
  }

  attributeNames(): string[] {
    return this.written.names
  }

  visibleNames(): string[] {
    return this.written.visibleNames
  }

  configuredValue(name: string): Json | undefined {
    const { before, after } = this.resource.change
    const json = this.written.literals.get(name) ?? knownPart(this.valueAt([name]))
    return json === undefined ? json : shapedLike(json, childOf(after, name) ?? childOf(before, name))
  }

  partialValue(path: Path): Json {
    return partialOf(this.valueAt(path))
  }

  matchesReference(name: string): boolean {
    const json = knownPart(asBareReference(this.valueAt([name])))
    const planned = childOf(this.resource.change.after, name)
    return json !== undefined && isEqual(shapedLike(json, planned), planned)
  }

  reads(path: Path): Read[] {
    return readsOn(flatten(this.valueAt(path)).provenance)
  }

  readsSecret(name: string): boolean {
    return !this.written.literals.has(name) && flatten(this.valueAt([name])).provenance.isSecret
  }

  unmarksSecret(path: Path): boolean {
    const name = String(path[0])
    if (!this.written.unmarkingNames.includes(name)) return false
    // Without source, a mark within the attribute accounts for the secret that it reads.
    if (!this.hasSource) return !hasMark(maskAt(this.resource.change.after_sensitive, name))
    const { provenance } = flatten(this.valueAt(path))
    return provenance.isSecret && factsOf(provenance, { throughSettled: true }).some(({ kind }) => kind === 'unmarked')
  }

  replay(path: Path, old: Json | undefined): Replay {
    const isUnknown = hasMark(path.reduce(maskAt, this.resource.change.after_unknown))
    const replay = replayValue(this.valueAt(path), old, isUnknown)
    return isUnknown ? withoutUnseenType(replay, this.resource, path) : replay
  }

  triggers(): Read[] | undefined {
    const { scope, key, block } = this.placeOf(this.resource)
    const { source } = block.definition
    return source && triggersOf(source, scope.instance(), block.environment(key))
  }

  private candidates(path: Path): Value[] {
    const { body, instance } = this.placeOf(this.resource)
    return select(body, instance, path, this.hasSource)
  }

  private valueAt(path: Path): Value {
    return oneOf(this.candidates(path))
  }
}

export function createDeclare(locate: Locate): Declare {
  const place = (resource: ResourceChange): InstanceScope => {
    const { scope, key } = locate(resource)
    const block = scope.resource(blockAddress(resource)) as BlockScope
    return { scope, key, block, body: block.body(key), instance: fromChange(resource) }
  }
  // Every stage asks about what is unknown. Questions about the rest come in runs, so only the latest is kept.
  const placeOfUnknown = memoised(place)
  const placeOf = lastMemoised((resource: ResourceChange) =>
    hasMark(resource.change.after_unknown) ? placeOfUnknown(resource) : place(resource),
  )
  return (resource, written) => new InstanceDeclaration(resource, written, placeOf)
}
