import type { Attribute, Block, Body } from '../../hcl/syntax.ts'
import type { Json } from '../../values/json.ts'

export interface Location {
  /** Relative to the repository, with forward slashes. */
  file: string
  line: number
}

export interface SourceFile {
  /** Relative to the repository, with forward slashes. */
  path: string
  /** Decoded, with no byte order mark. Offsets in the syntax tree index it. */
  text: string
  syntax: 'native' | 'json'
  /** Part of a module that `init` installed, and so no part of the repository. */
  isDownloaded: boolean
  /** Written by Terragrunt or one of its hooks, and so no part of the repository either. */
  isGenerated?: true
}

export interface SourceAttribute extends Attribute {
  file: SourceFile
}

/** A block with its overrides merged in, so each of its parts names its own file. */
export interface SourceBlock extends Block {
  file: SourceFile
  attributes: Map<string, SourceAttribute>
  blocks: SourceBlock[]
}

export interface SourceBody extends Body {
  attributes: Map<string, SourceAttribute>
  blocks: SourceBlock[]
}

export interface ProviderRequirement {
  source?: string
  version?: string
}

export interface SourceModule {
  /** The value of `path.module`: its folder, relative to the root module. */
  path: string
  files: SourceFile[]
  /** By address within the module, as in `aws_vpc.main` or `data.aws_region.current`. */
  resources: Map<string, SourceBlock>
  calls: Map<string, SourceBlock>
  variables: Map<string, SourceBlock>
  outputs: Map<string, SourceBlock>
  locals: Map<string, SourceAttribute>
  /** Its `provider`, `check`, `import`, `moved` and `action` blocks. */
  others: SourceBlock[]
  /** By the provider's local name. */
  requiredProviders: Map<string, ProviderRequirement>
  /** Whether any of its files could not be read. */
  isIncomplete: boolean
  /** Other Terragrunt units may have it as their source too. */
  isShared?: boolean
}

export interface VariableFile {
  values: Map<string, SourceAttribute>
  /** Whether the engine reads it without being told to. Of those, a later one outranks an earlier. */
  isAutomatic: boolean
}

export interface Source {
  /** The root module's folder, relative to the repository. */
  directory: string
  /** By the names of the calls that lead to each, joined with dots. The root is `""`. One that is not installed is absent. */
  modules: ReadonlyMap<string, SourceModule>
  /** Whether it is a Terragrunt unit's, and was not read from a working copy. */
  lacksGeneratedFiles: boolean
  variableFiles: VariableFile[]
  /** The text of the files that expressions name, by normalised path from the root module. */
  namedFiles: ReadonlyMap<string, string>
  /** The literal values that the source gives to sensitive variables. Without a plan, nothing else says what is secret. */
  sensitiveDefaults: Json[]
  /** From the lock file: a provider's full address, to its version. */
  lockedVersions: ReadonlyMap<string, string>
  /** A sentence for each file or module that could not be read. */
  problems: string[]
}
