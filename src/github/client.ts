import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'
import { Octokit } from '@octokit/rest'
import { fetchWhole } from './transport.ts'

export const RETRIES = 2
const API_VERSION = '2022-11-28'
/** A limit that lifts later than this is reported, not waited for. */
const LONGEST_WAIT_SECONDS = 120

export interface GitHub {
  api: Octokit
  repo: { owner: string; repo: string }
  /** Who the token writes as, once that has been asked. */
  login?: string
}

interface Connection {
  token: string
  apiUrl: string
  repo: GitHub['repo']
  onWait: (seconds: number) => void
}

export function connect({ token, apiUrl, repo, onWait }: Connection): GitHub {
  const shouldWait = (seconds: number, _request: unknown, _api: unknown, retries: number): boolean => {
    if (seconds > LONGEST_WAIT_SECONDS || retries >= RETRIES) return false
    onWait(seconds)
    return true
  }
  const quiet = (): void => {}
  const api = new (Octokit.plugin(retry, throttling))({
    auth: token,
    baseUrl: apiUrl,
    userAgent: 'plan-triage',
    request: { fetch: fetchWhole },
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    // 429 is added to the plugin's list: only the throttling plugin knows how long to wait.
    retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    throttle: { onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait },
  })
  // Without a token, a private repository answers 404, and its config file would seem not to exist.
  api.hook.before('request', ({ headers }) => {
    if (!token) throw new Error('the `token` input is empty')
    headers['x-github-api-version'] = API_VERSION
  })
  return { api, repo }
}
