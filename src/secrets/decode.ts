import { unescape as percentDecode } from 'node:querystring'
import { decodeXML } from 'entities/decode'
import { unescapeTags } from '../values/escapes.ts'

// V8 keeps a stack entry for each character that `x{6,}` matches, and none for `x*`. A run may have millions.

const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' }

function unescapeBackslashes(text: string): string {
  return text.replace(/\\(?:u([\da-fA-F]{4})|(.))/gs, (_, code, letter) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (CONTROLS[letter] ?? letter),
  )
}

/** Spares the decoding of names: lower case, `UPPER_CASE` or `CamelCase`. */
function couldEncodeText(run: string): boolean {
  return /[A-Z]/.test(run) && (run.length > 64 || !/^(?:[A-Z_]+|(?:[A-Z][a-z]{2,})+)$/.test(run))
}

/** What is text in a run of base64. Most readings are wrong ones, and would be costly to decode further. */
function textIn(run: string): string[] {
  // PowerShell takes its commands in UTF-16.
  const rules = Buffer.from(run, 'base64').toString().replaceAll('\0', '')
  return rules.includes('\ufffd') ? (rules.match(/[\t\n\r -\ufffc]{6}[\t\n\r -\ufffc]*/g) ?? []) : [rules]
}

/** A run may begin with letters that are not part of the encoding, so it is read from each of four offsets. */
function decodeBase64(text: string): string {
  const runs = [...new Set(text.match(/[\w+/-][\w+/\r\n-]{5}[\w+/\r\n-]*/g)?.filter(couldEncodeText))]
  return runs.flatMap((run) => [0, 1, 2, 3].flatMap((offset) => textIn(run.slice(offset)))).join('\n')
}

const DECODERS: [sign: RegExp, decode: (text: string) => string][] = [
  [/[A-Z]/, decodeBase64],
  [/\\/, unescapeBackslashes],
  [/%[\da-f]{2}/i, percentDecode],
  [/&[#a-z]/, decodeXML],
  [/\$\$\{|%%\{/, unescapeTags],
]

/** Enough for base64 of a document that holds an escaped URL. */
const LAYERS = 3

/** All that a text would be with its layers of escaping and encoding taken off. */
export function* decodingsOf(original: string): Generator<string> {
  const seen = ['', original]
  let layer = [original]
  for (let depth = 0; depth < LAYERS && layer.length > 0; depth++) {
    const start = seen.length
    for (const text of layer) {
      for (const [sign, decode] of DECODERS) {
        const rules = sign.test(text) ? decode(text) : ''
        if (seen.includes(rules)) continue
        seen.push(rules)
        yield rules
      }
    }
    layer = seen.slice(start)
  }
}
