import type { ResourceChange } from '../input/plan.ts'
import type { Location } from '../input/source/model.ts'
import type { ModuleStep } from '../values/address.ts'
import type { Json } from '../values/json.ts'
import type { MoveStatement } from '../values/move-statement.ts'
import type { Path } from '../values/path.ts'

/** An attribute of a managed resource instance. The path is empty for the object as a whole. */
export interface Read {
  address: string
  path: Path
}

/** What an unknown value would be if every unknown that it reads came back as it was. */
export interface Replay {
  /** Present only when the source gives all of it. */
  value?: Json
  /** The unknown attributes whose old values were put in, or which it may read where the expression cannot be seen. */
  assumed: Read[]
  /** The deferred data sources on the way, each with the changed resources that defer it. */
  deferred: { address: string; waitsFor: string[] }[]
  /** Without a value: why it cannot be the old one whatever the unevaluated parts hold, as in "it calls `uuid()`". Quotes no value. */
  edit?: string
  /** Without a value: what stood in the way, as in "its source was not given". Quotes no value. */
  obstacle?: string
  /** With an obstacle: a part of the expression is out of sight (a local, a `dynamic` block), so it may read more than is listed. */
  isPartial?: boolean
}

export interface IgnoredPath {
  /** Empty for `all`. */
  path: Path
  location?: Location
}

/** What the configuration says of one resource instance. Paths are those of the planned value. */
export interface Declaration {
  /** Absent without source, and in a downloaded module. */
  location?: Location
  /** Whether its block was read from the source. If not, `lifecycle`, locals and `dynamic` blocks are out of sight. */
  hasSource: boolean
  /** Whether source was given, but a file that may bear on this block could not be read. */
  isUnreadable: boolean
  ignoredPaths: IgnoredPath[]
  /** Whether the user sets the attribute, to anything but `null`; undefined where the files cannot tell. */
  isSet(path: Path): boolean | undefined
  /** By a path without indexes: false where it is written as an argument; undefined where the files show neither. */
  isWrittenAsBlock(keys: readonly string[]): boolean | undefined
  /** The top-level attributes and blocks that the user writes. */
  attributeNames(): string[]
  /** Those of them whose expressions are in sight, so that their values may be worked out. */
  visibleNames(): string[]
  /** The configured value of a top-level attribute, or of a block as a list of what it sets. Keys that cannot be worked out are left out. */
  configuredValue(name: string): Json | undefined
  /**
   * What is configured at a path, with old values for unknowns that have one, and a placeholder such as
   * `${aws_sqs_queue.jobs.arn}` for each other gap, also within a document. Null if nothing is. It may hold secrets.
   */
  partialValue(path: Path): Json
  /** Without source: whether a top-level attribute refers to one value alone, and the plan gives it that very value. */
  matchesReference(name: string): boolean
  /** All that feeds an attribute, known or not, through locals, variables, outputs and deferred data sources. */
  reads(path: Path): Read[]
  /** Whether a top-level attribute's configured value comes from a sensitive variable, `sensitive()` or a marked attribute. */
  readsSecret(name: string): boolean
  /** Whether the value at a path is made of a secret whose mark `nonsensitive()` took off. */
  unmarksSecret(path: Path): boolean
  /** `old` is the value that the attribute has now. */
  replay(path: Path, old: Json | undefined): Replay
  /** What `replace_triggered_by` names; undefined without source, or if any of it cannot be resolved. */
  triggers(): Read[] | undefined
}

export interface ChangedValue {
  readonly path: Path
  readonly before?: Json
  readonly after?: Json
}

export interface Configuration {
  /** Where the repository calls the downloaded module that a resource is in: at the argument that feeds the changes, if one does. */
  callLocationOf(address: string, changes: readonly ChangedValue[]): Location | undefined
  /** The `module` block that calls the module at an address, if it is in the repository. */
  locateCall(modules: readonly ModuleStep[]): Location | undefined
  /** Whether the module at an address is still called. With `anyKey`, its last key is not looked at. */
  isCalled(modules: readonly ModuleStep[], anyKey: boolean): boolean
  /** Whether a `moved` block could be wrong in another workspace, or with other variables. */
  dependsOnVariables(move: MoveStatement): boolean
  /** Undefined when neither the plan nor the source declares the resource. */
  declarationOf(resource: ResourceChange): Declaration | undefined
  /** The same, where a renamed object's old values are those at its former address. Each is asked for when first read. */
  afterRenames(formerValues: (address: string) => Json | undefined): Configuration['declarationOf']
  /** The exact version of the resource's provider, or else a semver range for its constraints; `*` if nothing says. */
  providerVersion(resource: Pick<ResourceChange, 'type' | 'provider_name'>): string
}
