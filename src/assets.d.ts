declare module 'virtual:catalogue' {
  /** Each provider's entries, as JSON text. */
  const providers: ReadonlyMap<string, string>
  export default providers
}

declare module '*.wasm' {
  /** The file's address, to resolve against `import.meta.url`. */
  const address: string
  export default address
}
