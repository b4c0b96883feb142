import { rmSync } from 'node:fs'
import { build, type Plugin } from 'esbuild'
import { CATALOGUE_MODULE, compileCatalogue } from './catalogue.ts'

const catalogue: Plugin = {
  name: 'catalogue',
  setup(bundler) {
    const filter = new RegExp(`^${CATALOGUE_MODULE}$`)
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'virtual' }))
    bundler.onLoad({ filter, namespace: 'virtual' }, () => ({ contents: compileCatalogue() }))
  },
}

rmSync('dist', { recursive: true, force: true })
await build({
  entryPoints: { index: 'src/action.ts', cli: 'src/cli.ts', library: 'src/index.ts' },
  outdir: 'dist',
  bundle: true,
  minify: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  loader: { '.wasm': 'file' },
  assetNames: '[name]',
  // Some dependencies are CommonJS, and call `require` for Node's own modules.
  banner: {
    js: "import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);",
  },
  plugins: [catalogue],
})
