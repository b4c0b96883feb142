import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { serveWithFaults } from './faults.ts'
import { loadChecker } from './openapi.ts'
import { artifactsOf, OPERATIONS, QUERIES, refusal } from './operations.ts'
import { createState, REPOSITORY } from './state.ts'

const check = loadChecker(Object.keys(OPERATIONS))

function allows({ permissions }, needed) {
  return !permissions || permissions.some((granted) => [needed, needed.replace('read', 'write')].includes(granted))
}

function send(response, reply) {
  if (!reply) return
  const { status, data, headers, isCutOff } = reply
  const body = Buffer.isBuffer(data) ? data : Buffer.from(data === undefined ? '' : JSON.stringify(data))
  response.writeHead(status, { 'content-type': 'application/json', 'content-length': body.length, ...headers })
  if (isCutOff) response.write(body.subarray(0, body.length / 2), () => response.destroy())
  else response.end(body)
}

async function serveApi(state, request, { prefix, downloadUrl }) {
  const url = new URL(request.url, `http://${request.headers.host}`)
  const body = JSON.parse((await text(request)) || 'null')
  if (url.pathname === '/_state') return { status: 200, data: Object.assign(state, body) }
  if (!request.headers.authorization) return refusal(401, 'Requires authentication')
  if (request.headers['x-github-api-version'] !== '2022-11-28') state.violations.push('no API version was sent')
  if (url.pathname === (prefix ? '/api/graphql' : '/graphql')) {
    state.requests.push('graphql')
    if (!QUERIES[body.query]) state.violations.push(`unknown query: ${body.query}`)
    return serveWithFaults(state, 'graphql', () => ({
      status: 200,
      data: { data: QUERIES[body.query]?.(state, body.variables) },
    }))
  }
  const pathname = url.pathname.startsWith(prefix) ? url.pathname.slice(prefix.length) : url.href
  const { id, problems, ...parts } = check(request.method, pathname, url.searchParams, body)
  state.violations.push(...problems)
  if (problems.length > 0) return refusal(422, problems.join('; '))
  state.requests.push(id)
  if (`${parts.path.owner}/${parts.path.repo}` !== (state.repository ?? REPOSITORY.full_name))
    return refusal(404, 'Not Found')
  const [usual, operate] = OPERATIONS[id]
  // The same operations serve the comments of pull requests and of issues.
  const isOnIssue = state.issues.some(({ number }) => number === parts.path.issue_number)
  const permission = isOnIssue ? usual.replace('pull-requests', 'issues') : usual
  if (!allows(state, permission)) {
    const accepted = permission.replace('-', '_').replace(': ', '=')
    return refusal(403, 'Resource not accessible by integration', { 'x-accepted-github-permissions': accepted })
  }
  return serveWithFaults(state, id, () => operate(state, { ...parts, url, downloadUrl }))
}

function serveDownload(state, request) {
  if (request.headers.authorization) state.violations.push('the token was sent to the download host')
  const { base64, isZipped } = artifactsOf(state).find(({ id }) => request.url.startsWith(`/${id}?`))
  const headers = { 'content-type': isZipped ? 'application/zip' : 'application/octet-stream' }
  return serveWithFaults(state, 'download', () => ({ status: 200, data: Buffer.from(base64, 'base64'), headers }))
}

async function listen(serve, port = 0) {
  const server = createServer(async (request, response) => send(response, await serve(request)))
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return { server, url: `http://127.0.0.1:${server.address().port}` }
}

/** Starts a stand-in for GitHub's API, and another for its download host. `prefix` is `/api/v3` for Enterprise Server. */
export async function startGitHub(overrides = {}, { prefix = '', port = 0 } = {}) {
  const state = createState(overrides)
  const downloads = await listen((request) => serveDownload(state, request))
  const api = await listen((request) => serveApi(state, request, { prefix, downloadUrl: downloads.url }), port)
  const stop = () => {
    for (const { server } of [api, downloads]) server.close().closeAllConnections()
  }
  return { state, url: api.url + prefix, stop }
}
