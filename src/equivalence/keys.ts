import { type Equivalence, fromText, fromWord } from './equivalence.ts'

const PEM_BLOCK = /-----BEGIN ([A-Z\d ]+)-----([A-Za-z\d+/=\s]+)-----END \1-----\s*/gy
const SSH_KEY = /^((?:ssh|ecdsa|sk)-[\w@.-]+)[ \t]+([A-Za-z\d+/]+={0,2})(?:[ \t].*)?$/

/** The order of blocks matters, as in a certificate chain. */
export const pem: Equivalence = {
  id: 'pem',
  means: 'the same PEM data, wrapped differently',
  source: 'https://www.rfc-editor.org/rfc/rfc7468#section-2',
  canonical: fromText((text) => {
    const trimmed = text.trim()
    const blocks = [...trimmed.matchAll(PEM_BLOCK)]
    const read = blocks.reduce((length, [block]) => length + block.length, 0)
    if (read === 0 || read < trimmed.length) return undefined
    return blocks
      .map(([, label, body = '']) => `-----BEGIN ${label}-----\n${body.replace(/\s+/g, '')}\n-----END ${label}-----\n`)
      .join('')
  }),
}

/** One key on one line. A second line, or options before the key, would grant something else. */
export const sshKey: Equivalence = {
  id: 'ssh-key',
  means: 'the same SSH key',
  source: 'https://man.openbsd.org/sshd#AUTHORIZED_KEYS_FILE_FORMAT',
  canonical: fromWord((word) => SSH_KEY.exec(word.trim())?.slice(1).join(' ')),
}
