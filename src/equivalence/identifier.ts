import type { Equivalence } from './equivalence.ts'
import { foldCase, fromText } from './reading.ts'

const MAC = /^(?:[\da-f]{2}([:-])(?:[\da-f]{2}\1){4}[\da-f]{2}|(?:[\da-f]{4}\.){2}[\da-f]{4}|[\da-f]{12})$/i
const GUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i

export const mac: Equivalence = {
  id: 'mac',
  means: 'the same MAC address',
  source: 'https://pkg.go.dev/net#ParseMAC',
  canonical: fromText((text) => (MAC.test(text) ? foldCase(text).match(/\w\w/g)?.join(':') : undefined)),
}

export const guid: Equivalence = {
  id: 'guid',
  means: 'the same GUID',
  source: 'https://www.rfc-editor.org/rfc/rfc9562#section-4',
  canonical: fromText((text) => {
    const bare = text.startsWith('{') && text.endsWith('}') ? text.slice(1, -1) : text
    return GUID.test(bare) ? foldCase(bare) : undefined
  }),
}
