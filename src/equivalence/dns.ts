import { type Equivalence, foldCase, fromWord } from './equivalence.ts'

const NAME = /^[\w*\\/\P{ASCII}-]+(?:\.[\w*\\/\P{ASCII}-]+)*\.?$/u
/** Only a reverse zone has a slash in a name (RFC 2317). Elsewhere it starts a path, whose case matters. */
const HAS_PATH = /^(?!.*\.in-addr\.arpa\.?$).*\//i

function readName(text: string): string | undefined {
  if (text === '.') return text
  return NAME.test(text) && !HAS_PATH.test(text) ? foldCase(text).replace(/\.$/, '') : undefined
}

/** For a service that takes a name as absolute, with or without its last dot. */
export const dnsName: Equivalence = {
  id: 'dns-name',
  means: 'the same DNS name',
  source: 'https://www.rfc-editor.org/rfc/rfc4343',
  canonical: fromWord(readName),
}

/** The data of a CNAME, NS, PTR, MX or SRV record: no, one or three numbers, and then a name. */
export const dnsRecord: Equivalence = {
  id: 'dns-record',
  means: 'the same DNS record',
  source: 'https://www.rfc-editor.org/rfc/rfc1035#section-3.3',
  canonical: fromWord((word) => {
    const numbers = word.trim().split(/[ \t]+/)
    const name = readName(numbers.pop() ?? '')
    if (!name || ![0, 1, 3].includes(numbers.length)) return undefined
    return numbers.every((field) => /^\d{1,5}$/.test(field)) ? [...numbers.map(Number), name].join(' ') : undefined
  }),
}
