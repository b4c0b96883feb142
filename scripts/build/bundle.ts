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

const PARSERS = { yaml: 'yaml', xmldom: '@xmldom/xmldom' }

/** What `require` loads late goes in a file of its own, or every run would still pay to scan it. */
const parsers: Plugin = {
  name: 'parsers',
  setup(bundler) {
    for (const [file, name] of Object.entries(PARSERS)) {
      bundler.onResolve({ filter: new RegExp(`^${name}$`) }, () => ({ path: `./${file}.cjs`, external: true }))
    }
  },
}

const common = {
  outdir: OUT,
  bundle: true,
  minify: true,
  metafile: true,
  legalComments: 'none',
  platform: 'node',
  target: 'node20',
} as const

rmSync(OUT, { recursive: true, force: true })
const late = await build({ ...common, entryPoints: PARSERS, format: 'cjs', outExtension: { '.js': '.cjs' } })
const main = await build({
  ...common,
  entryPoints: { index: 'src/action.ts', cli: 'src/cli.ts', library: 'src/index.ts' },
  format: 'esm',
  // In one file, a dynamic import would wait for ever on the HCL parser's top-level await.
  splitting: true,
  loader: { '.wasm': 'file' },
  assetNames: '[name]',
  // Some dependencies are CommonJS, and call `require` for Node's own modules.
  banner: {
    js: "import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);",
  },
  plugins: [catalogue, parsers],
})
writeFileSync(`${OUT}/package.json`, '{ "type": "module" }\n')
writeFileSync(`${OUT}/licenses.txt`, licencesOf([late, main].flatMap(({ metafile }) => Object.keys(metafile.inputs))))
