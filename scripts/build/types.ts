// Writes types/index.d.ts. The report's types are inferred by zod, which users do not install, so all are spelt out.
import { mkdirSync, writeFileSync } from 'node:fs'
import ts from 'typescript'

const ENTRY = 'src/index.ts'
const JSON_TYPE = 'string | number | boolean | null | Json[] | { [key: string]: Json }'

const { options } = ts.parseJsonConfigFileContent(
  ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
  ts.sys,
  '.',
)
const program = ts.createProgram([ENTRY], options)
const checker = program.getTypeChecker()
const exported = checker
  .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRY) as ts.SourceFile) as ts.Symbol)
  .map((alias) => checker.getAliasedSymbol(alias))
  .sort((left, right) => (left.name < right.name ? -1 : 1))
const isType = ({ flags }: ts.Symbol): boolean => (flags & (ts.SymbolFlags.TypeAlias | ts.SymbolFlags.Interface)) > 0
const names = new Map(exported.filter(isType).map((symbol) => [checker.getDeclaredTypeOfSymbol(symbol), symbol.name]))

function commentOn(symbol: ts.Symbol, indent: string): string {
  const text = ts.displayPartsToString(symbol.getDocumentationComment(checker))
  return text && `${indent}/** ${text} */\n`
}

function member(symbol: ts.Symbol, indent: string): string {
  const declaration = symbol.valueDeclaration
  const isParameter = declaration !== undefined && ts.isParameter(declaration)
  const isOptional = isParameter ? checker.isOptionalParameter(declaration) : symbol.flags & ts.SymbolFlags.Optional
  const type = checker.getTypeOfSymbol(symbol)
  const name = isParameter && !ts.isIdentifier(declaration.name) ? 'options' : symbol.name
  return `${name}${isOptional ? '?' : ''}: ${refer(isOptional ? checker.getNonNullableType(type) : type, indent)}`
}

function callOf(signature: ts.Signature, arrow: string, indent: string): string {
  const parameters = signature.parameters.map((parameter) => member(parameter, indent))
  return `(${parameters.join(', ')})${arrow} ${refer(signature.getReturnType(), indent)}`
}

function spell(type: ts.Type, indent: string): string {
  const plain = checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias)
  const [inner] = type.flags & ts.TypeFlags.Object ? checker.getTypeArguments(type as ts.TypeReference) : []
  if (inner && checker.isArrayType(type)) return `${type.symbol.name}<${refer(inner, indent)}>`
  if (inner && type.symbol.name === 'Promise') return `Promise<${refer(inner, indent)}>`
  if (!(type.flags & ts.TypeFlags.Object)) return plain
  const [signature] = type.getCallSignatures()
  if (signature) return callOf(signature, ' =>', indent)
  const deeper = `${indent}  `
  const lines = type.getProperties().map((one) => `${commentOn(one, deeper)}${deeper}${member(one, deeper)}\n`)
  return `{\n${lines.join('')}${indent}}`
}

function refer(type: ts.Type, indent: string): string {
  return type.aliasSymbol?.name === 'Json' ? 'Json' : (names.get(type) ?? spell(type, indent))
}

function declare(symbol: ts.Symbol): string {
  if (isType(symbol)) return `export type ${symbol.name} = ${spell(checker.getDeclaredTypeOfSymbol(symbol), '')}`
  if (symbol.flags & ts.SymbolFlags.Class) return `export declare class ${symbol.name} extends Error {}`
  const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures() as [ts.Signature]
  return `export declare function ${symbol.name}${callOf(signature, ':', '')}`
}

const declarations = exported.map((symbol) => commentOn(symbol, '') + declare(symbol))
mkdirSync('types', { recursive: true })
writeFileSync(
  'types/index.d.ts',
  `${['// Written by `npm run types`.', `export type Json = ${JSON_TYPE}`, ...declarations].join('\n\n')}\n`,
)
