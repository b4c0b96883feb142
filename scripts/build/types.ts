// Writes types/index.d.ts: the compiler's declarations of the library, bundled into one file that imports nothing.
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { generateDtsBundle } from 'dts-bundle-generator'
import ts from 'typescript'

const INFERRED = ['report/schema', 'history/format']

const { options } = ts.parseJsonConfigFileContent(
  ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
  ts.sys,
  '.',
)

/** The module's types as the compiler resolves them. They are inferred by zod, which users do not install. */
function resolvedTypes(program: ts.Program, file: string): string {
  const checker = program.getTypeChecker()
  const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile) as ts.Symbol
  const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias
  const types = checker
    .getExportsOfModule(module)
    .map((symbol) => ({ name: symbol.name, type: checker.getDeclaredTypeOfSymbol(symbol) }))
    .filter(({ type }) => !(type.flags & ts.TypeFlags.Any))
    .map(({ name, type }) => ({ name, text: checker.typeToString(type, undefined, flags) }))
    .sort((left, right) => right.text.length - left.text.length)
  // The compiler spells out a type wherever it is nested. The longest are named first, since they hold the others.
  const declarations = types.map(({ name, text }, at) => {
    const named = types.slice(at + 1).reduce((whole, inner) => whole.replaceAll(inner.text, inner.name), text)
    return `export type ${name} = ${named}`
  })
  return declarations.join('\n')
}

// Inside the repository, so that the declarations' imports resolve.
const scratch = resolve(mkdtempSync('.declarations-'))
try {
  const emit = { noEmit: false, declaration: true, emitDeclarationOnly: true, rootDir: 'src', outDir: scratch }
  const program = ts.createProgram(['src/index.ts'], { ...options, ...emit })
  program.emit()
  for (const module of INFERRED) {
    const types = resolvedTypes(program, `src/${module}.ts`)
    writeFileSync(`${scratch}/${module}.d.ts`, `import type { Json } from '../values/json.ts'\n${types}`)
  }
  appendFileSync(`${scratch}/index.d.ts`, "export type { Json } from './values/json.ts'\n")
  const [bundle] = generateDtsBundle(
    [{ filePath: `${scratch}/index.d.ts`, output: { noBanner: true, exportReferencedTypes: false } }],
    { preferredConfigPath: 'tsconfig.json' },
  )
  if (/^import |\bz\./m.test(bundle ?? ''))
    throw new Error('The declarations need a package that users do not install.')
  mkdirSync('types', { recursive: true })
  writeFileSync('types/index.d.ts', `// Written by \`npm run types\`.\n\n${bundle}`)
} finally {
  rmSync(scratch, { recursive: true })
}
