import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file))
  if (!license && files.length === 0) throw new Error(`${name} states no licence.`)
  const texts = files.sort().map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim())
  return [`${name} ${version} (${license})`, ...texts].join('\n\n')
}

/** The licence of each package that has a file among these. */
export function licencesOf(bundledFiles: string[]): string {
  const folders = new Set(bundledFiles.flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []))
  return `${[...folders]
    .map(noticeOf)
    .sort()
    .join(`\n\n${'-'.repeat(80)}\n\n`)}\n`
}
