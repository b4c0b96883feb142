import { unescape as percentDecode } from 'node:querystring'

const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' }
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }

function unescapeBackslashes(text: string): string {
  return text.replace(/\\(?:u([\da-fA-F]{4})|(.))/gs, (_, code, letter) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (CONTROLS[letter] ?? letter),
  )
}

function unescapeEntities(text: string): string {
  return text.replace(/&(?:#(\d{1,5}|x[\da-fA-F]{1,4})|(amp|lt|gt|quot|apos));/g, (whole, code, name) =>
    code ? String.fromCharCode(Number(`0${code}`)) : (ENTITIES[name] ?? whole),
  )
}

/** A run may begin with letters that are not part of the encoding, so it is read from each of four offsets. */
function base64Readings(text: string): string[] {
  if (!/[A-Z]/.test(text)) return []
  const runs = (text.match(/[\w+/-][\w+/\r\n-]{6,}/g) ?? []).filter(couldEncodeText)
  return runs.flatMap((run) => [0, 1, 2, 3].map((offset) => Buffer.from(run.slice(offset), 'base64').toString()))
}

/** Spares the decoding of names: lower case, `UPPER_CASE` or `CamelCase`. */
function couldEncodeText(run: string): boolean {
  return /[A-Z]/.test(run) && (run.length > 64 || !/^(?:[A-Z_]+|(?:[A-Z][a-z]{2,})+)$/.test(run))
}

/** What a text would be with one layer of escaping or encoding taken off. */
export function decodingsOf(text: string): string[] {
  const readings = base64Readings(text)
  if (text.includes('\\')) readings.push(unescapeBackslashes(text))
  if (text.includes('%')) readings.push(percentDecode(text))
  if (text.includes('+') && !text.includes('\ufffd')) readings.push(percentDecode(text.replaceAll('+', ' ')))
  if (text.includes('&')) readings.push(unescapeEntities(text))
  return readings.filter((reading) => reading !== text)
}
