// A loader hook for scripts that import the sources. It gives them what the bundler does: a .wasm file's address.
export function load(url, context, nextLoad) {
  if (!url.endsWith('.wasm')) return nextLoad(url, context)
  return { format: 'module', source: `export default ${JSON.stringify(url)}`, shortCircuit: true }
}
