export interface Location {
  /** Relative to the repository, with forward slashes. */
  file: string
  line: number
}

export interface Source {
  /** The root module's folder, relative to the repository. */
  directory: string
  /** From the lock file: a provider's full address, to its version. */
  lockedVersions: ReadonlyMap<string, string>
  /** A sentence for each file or module that could not be read. */
  problems: string[]
}
