import { type Equivalence, foldCase, fromWord } from './equivalence.ts'

const PARTS = /^([a-z]+):\/\/([^\s/?#@\\]*@)?([\w.-]+|\[[\da-f:.]+\])(?::(\d+))?([/?#]\S*)?$/i

/** In other schemes, such as `s3`, what stands in the host's place need not be a host. */
const DEFAULT_PORTS = new Map([
  ['ftp', '21'],
  ['http', '80'],
  ['https', '443'],
  ['ldap', '389'],
  ['ldaps', '636'],
  ['ws', '80'],
  ['wss', '443'],
])

/** Not the `URL` class, which also rewrites the path: that is for the server to read. */
export const url: Equivalence = {
  id: 'url',
  means: 'the same URL',
  source: 'https://www.rfc-editor.org/rfc/rfc3986#section-6.2.3',
  canonical: fromWord((word) => {
    const [, scheme = '', user = '', host = '', port, rest = ''] = PARTS.exec(word) ?? []
    const usual = DEFAULT_PORTS.get(foldCase(scheme))
    if (!usual) return undefined
    const authority = `${user}${foldCase(host)}${port && port !== usual ? `:${port}` : ''}`
    return `${foldCase(scheme)}://${authority}/${rest.replace(/^\//, '')}`
  }),
}
