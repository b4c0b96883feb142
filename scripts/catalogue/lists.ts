import { existsSync, readFileSync } from 'node:fs'

/** The lines of a file in the repository, without blanks and comments. A file that is not there has none. */
export function readList(path: string): string[] {
  const file = new URL(`../../${path}`, import.meta.url)
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []
  return lines.map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'))
}

export function examinedTypes(provider: string): string[] {
  return readList(`src/catalogue/providers/${provider}.examined.txt`)
}
