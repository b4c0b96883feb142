import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { build, type Plugin } from 'esbuild'
import { CATALOGUE_MODULE, catalogueModule, compileCatalogue } from './catalogue.ts'
import { licencesOf } from './licences.ts'

const OUT = 'dist'

/** A provider's entries stay in a file of their own until a plan uses them, which keeps the catalogue out of start-up. */
const catalogue: Plugin = {
  name: 'catalogue',
  setup(bundler) {
    const providers = compileCatalogue()
    mkdirSync(`${OUT}/catalogue`, { recursive: true })
    for (const [provider, json] of providers) writeFileSync(`${OUT}/catalogue/${provider}.json`, json)
    const contents = catalogueModule(providers.map(([name]) => [name, `require('./catalogue/${name}.json')`]))
    const filter = new RegExp(`^${CATALOGUE_MODULE}$`)
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'virtual' }))
    bundler.onResolve({ filter: /\.json$/, namespace: 'virtual' }, ({ path }) => ({ path, external: true }))
    bundler.onLoad({ filter, namespace: 'virtual' }, () => ({ contents }))
  },
}

rmSync(OUT, { recursive: true, force: true })
const { metafile } = await build({
  entryPoints: { index: 'src/action.ts', cli: 'src/cli.ts', library: 'src/index.ts' },
  outdir: OUT,
  bundle: true,
  // Also needed for more than size: in one file, a dynamic import would wait for ever on the top-level await.
  splitting: true,
  minify: true,
  metafile: true,
  legalComments: 'none',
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
writeFileSync(`${OUT}/package.json`, '{ "type": "module" }\n')
writeFileSync(`${OUT}/licenses.txt`, licencesOf(Object.keys(metafile.inputs)))
