declare module 'virtual:catalogue' {
  /** Loads each provider's entries. */
  const providers: ReadonlyMap<string, () => import('./catalogue/entry.ts').Entry[]>
  export default providers
  /** Loads each provider's blocks, by resource type. */
  export const blocks: ReadonlyMap<string, () => Record<string, string>>
}

declare module '*.wasm' {
  /** The file's address, to resolve against `import.meta.url`. */
  const address: string
  export default address
}
