import { strToU8, zipSync } from 'fflate'

export const REPOSITORY = {
  id: 1,
  name: 'infra',
  full_name: 'acme/infra',
  owner: { login: 'acme' },
  default_branch: 'main',
}
export const FORK = { id: 2, name: 'infra', full_name: 'visitor/infra', owner: { login: 'visitor' } }
export const BOT = 'github-actions[bot]'
export const HEAD = 'a'.repeat(40)
export const BASE = 'b'.repeat(40)

export function pull({ number = 7, sha = HEAD, repo = REPOSITORY, ref = 'feature', ...rest } = {}) {
  const base = { ref: 'main', sha: BASE, repo: REPOSITORY }
  return { number, state: 'open', locked: false, head: { ref, sha, repo }, base, labels: [], ...rest }
}

/** `content` is the files of a zipped artifact by path, or the text or bytes of an unzipped one. */
export function artifact(name, content, rest = {}) {
  const bytesOf = (data) => (typeof data === 'string' ? strToU8(data) : data)
  const isZipped = typeof content === 'object' && !(content instanceof Uint8Array)
  const bytes = isZipped
    ? zipSync(Object.fromEntries(Object.entries(content).map(([path, data]) => [path, bytesOf(data)])))
    : bytesOf(content)
  return { name, isZipped, base64: Buffer.from(bytes).toString('base64'), expired: false, ...rest }
}

/** The `run` of an artifact. By default, a push to the default branch. */
export function workflowRun(id, fields = {}) {
  const where = { head_branch: 'main', head_sha: BASE, repository: REPOSITORY, head_repository: REPOSITORY }
  return { id, event: 'push', path: '.github/workflows/apply.yml', ...where, ...fields }
}

/** One repository with one open pull request. All of it but a fault's `before` is JSON. */
export function createState(overrides = {}) {
  return {
    /** Who the token writes as, and what it may do. Undefined permissions allow everything. */
    login: BOT,
    permissions: undefined,
    pulls: [pull()],
    /** By ref, then by path. */
    contents: {},
    /** Of the pull request's diff: `{ filename, patch }`. */
    files: [],
    /** As `artifact()` makes them. Without a `runId`, every run has it. */
    artifacts: [],
    /** The default branch, oldest first. */
    mainCommits: [BASE],
    runs: [],
    issues: [],
    /** How many lists leave a new issue out. */
    issueLag: 0,
    issueEvents: [],
    comments: [],
    statuses: [],
    reviews: [],
    reviewComments: [],
    /** `{ operation, kind?, before?, times?, skip? }`: see faults.ts. */
    faults: [],
    /** The operation of each API request, in order. */
    requests: [],
    /** Requests that GitHub's description does not allow, and tokens sent to the download host. */
    violations: [],
    nextId: 1000,
    ...overrides,
  }
}
