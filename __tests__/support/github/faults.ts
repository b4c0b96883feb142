import { refusal } from './operations.ts'

const reset = (seconds) => String(Math.ceil(Date.now() / 1000) + seconds)

/** Each takes the fault's own fields, and a function that really serves the request. It returns the reply, if any. */
const KINDS = {
  refuse: ({ status, message = 'Refused', errors, headers }) => ({ status, data: { message, errors }, headers }),
  'server-error': () => refusal(502, 'Server Error'),
  'stored-then-error': (_, serve) => serve() && refusal(500, 'Server Error'),
  'no-answer': () => undefined,
  'stored-then-no-answer': (_, serve) => serve() && undefined,
  'cut-off': (_, serve) => ({ ...serve(), isCutOff: true }),
  'wrong-shape': () => ({ status: 200, data: { message: 'Sign in to continue' } }),
  'primary-limit': ({ seconds = 30, status = 403 }) =>
    refusal(status, 'API rate limit exceeded', { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset(seconds) }),
  'secondary-limit': ({ seconds, status = 403 }) =>
    refusal(status, 'You have exceeded a secondary rate limit.', seconds ? { 'retry-after': String(seconds) } : {}),
}

/**
 * A fault strikes its `operation` (an OpenAPI id, `graphql`, `download` or `*`) `times` times, after letting `skip`
 * requests through. `before` changes the state behind the Action's back.
 */
export function serveWithFaults(state, operation, serve) {
  const fault = state.faults.find((each) => [operation, '*'].includes(each.operation) && (each.times ?? 1) > 0)
  if (!fault || fault.skip-- > 0) return serve()
  fault.times = (fault.times ?? 1) - 1
  fault.before?.(state)
  return fault.kind ? KINDS[fault.kind](fault, serve) : serve()
}
