import { entrySchema } from '../../src/catalogue/entry.ts'

export const A = 'acme_net.a'
export const [OLD, RESPELLED, OTHER] = ['2001:db8:0::/64', '2001:db8::/64', '2001:db8::/48']
export const SPURIOUS = 'spurious-replacement'

export const block = (address, body = '', ignored = '') =>
  `resource "${address.replace('.', '" "')}" {\n${body}\n${ignored && `lifecycle {\nignore_changes = ${ignored}\n}\n`}}\n`

/** A config file whose catalogue holds these entries for `acme_net`. */
export const knowing = (...entries) => ({
  catalogue: entries.map((entry, at) => entrySchema.parse({ id: `own-${at}`, types: 'acme_net', ...entry })),
})

/** The plan's own record of a block, which is all that is known of it without source. */
export function declared(address, expressions) {
  const [type, name] = address.split('.')
  return { address, mode: 'managed', type, name, expressions }
}
