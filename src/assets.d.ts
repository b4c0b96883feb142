declare module 'virtual:catalogue' {
  /** Loads each provider's entries. */
  const providers: ReadonlyMap<string, () => import('./catalogue/entry.ts').Entry[]>
  export default providers
}

declare module '*.wasm' {
  /** The file's address, to resolve against `import.meta.url`. */
  const address: string
  export default address
}
