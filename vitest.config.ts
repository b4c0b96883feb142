import { pathToFileURL } from 'node:url'
import { defineConfig } from 'vitest/config'
import { CATALOGUE_MODULE, catalogueModule, compileCatalogue } from './scripts/build/catalogue.ts'

export default defineConfig({
  plugins: [
    {
      // Gives the sources what the bundler gives them: the compiled catalogue, and a .wasm file's address.
      name: 'bundled-assets',
      enforce: 'pre',
      resolveId: (id) => (id === CATALOGUE_MODULE ? id : undefined),
      load(id) {
        if (id === CATALOGUE_MODULE)
          return catalogueModule(
            compileCatalogue().map(([provider, json]) => [provider, `JSON.parse(${JSON.stringify(json)})`]),
          )
        return id.endsWith('.wasm') ? `export default ${JSON.stringify(pathToFileURL(id))}` : undefined
      },
    },
  ],
  test: { include: ['__tests__/**/*.test.ts'], testTimeout: 120_000, server: { deps: { inline: [/\.wasm$/] } } },
})
