import type { Obstacle } from '../evidence/obstacle.ts'
import type { Diagnostic } from '../evidence/stack.ts'
import type { Import } from './imports.ts'

// An error can quote a secret, even in its title. So only its kind is kept.
const SIGNS: [Obstacle, RegExp][] = [
  ['crashed', /plugin did not respond|plugin crashed|request cancelled|engine crashed/i],
  ['no-import', /(?:doesn't|does not) support import|import not implemented/i],
  ['not-found', /cannot import non-existent/i],
  ['variable', /no value for required variable/i],
  ['not-installed', /module not installed|dependency lock file|required plugins|plugin schemas|source has changed/i],
  ['denied', /credential|access ?denied|unauthori[sz]ed|forbidden|expired ?token|(?:status ?code:?|error) 40[13]\b/i],
  ['wrong-id', /(?:format|invalid|unexpected|pars).{0,40}\b(?:id|identifier|identity)\b|import id/i],
]

export function obstacleIn(errors: Diagnostic[]): Obstacle {
  return SIGNS.find(([, sign]) => errors.some(({ title, detail }) => sign.test(`${title} ${detail}`)))?.[0] ?? 'failed'
}

function mentions(text: string, name: string): boolean {
  const around = text.split(name)
  return around.slice(1).some((after, at) => !/^[\w-]/.test(after) && !/[\w-]$/.test(around[at] ?? ''))
}

/** The engine gives most errors of an import no address, but their text names the address, the id or the type. */
export function isAbout(error: Diagnostic, { to, handle, target }: Import): boolean {
  const text = `${error.title} ${error.detail}`
  if (error.address) return error.address === to
  if (obstacleIn([error]) === 'no-import') return mentions(text, target.resource.type)
  return mentions(text, to) || ('id' in handle && mentions(text, handle.id.replace(/@[\w-]+$/, '')))
}
