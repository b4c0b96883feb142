import { HttpClient } from '@actions/http-client'
import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'
import { Octokit } from '@octokit/rest'
import { fetch, Headers, type RequestInit, Response } from 'undici'
import { parseJson } from '../../values/json.ts'

/** GitHub ends a request after ten seconds, so a longer silence is a lost connection. */
const API_TIMEOUT_MS = 20_000

/** Goes through the proxy that the runner's environment names for this host, if any. */
export function send(url: string, init: RequestInit, timeoutMs: number): Promise<Response> {
  const dispatcher = new HttpClient().getAgentDispatcher(url)
  return fetch(url, { ...init, dispatcher, signal: AbortSignal.timeout(timeoutMs) })
}

/** GitHub's advice for a limit that does not say when it lifts. */
const USUAL_WAIT_SECONDS = 60

/** The throttling plugin knows a limit only by its wording or by these headers, so any other is given them. */
function withLimit({ status, headers }: Response): Headers {
  const isLimit = status === 429 || (status === 403 && headers.has('retry-after'))
  if (!isLimit || headers.get('x-ratelimit-remaining') === '0') return headers
  const seconds = Number(headers.get('retry-after')) || USUAL_WAIT_SECONDS
  const marked = new Headers(headers)
  marked.set('x-ratelimit-remaining', '0')
  marked.set('x-ratelimit-reset', String(Math.ceil(Date.now() / 1000 + seconds)))
  return marked
}

/**
 * Reads the whole reply before Octokit sees it. Left alone, Octokit takes a reply that is cut off for an empty one,
 * and an empty page of comments would earn a second comment. Thrown from here, it is retried like any lost connection.
 */
async function fetchWhole(url: string, init: RequestInit): Promise<Response> {
  const response = await send(url, init, API_TIMEOUT_MS)
  const { status, statusText } = response
  const headers = withLimit(response)
  const text = await response.text()
  if ((status === 200 || status === 201) && parseJson(text) === undefined)
    throw new Error('the reply was cut off, or is not JSON')
  return Object.defineProperty(new Response(text || null, { status, statusText, headers }), 'url', { value: url })
}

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
