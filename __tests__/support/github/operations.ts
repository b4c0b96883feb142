import { createHash } from 'node:crypto'
import { REPOSITORY } from './state.ts'

export const refusal = (status, message, headers = {}) => ({ status, data: { message }, headers })

const NOT_FOUND = refusal(404, 'Not Found')
const MAX_COMMENT_BYTES = 65_535

const ok = (data, status = 200) => (data === undefined ? NOT_FOUND : { status, data })
const pullOf = (state, number) => state.pulls.find((pull) => pull.number === number)
const issueOf = (state, number) => state.issues.find((issue) => issue.number === number)
const threadOf = (state, number) => pullOf(state, number) ?? issueOf(state, number)

function page({ query, url }, items, key?) {
  const { per_page: size = 30, page: number = 1 } = query
  const slice = items.slice((number - 1) * Math.min(size, 100), number * Math.min(size, 100))
  const next = new URL(url)
  next.searchParams.set('page', number + 1)
  const headers = number * Math.min(size, 100) < items.length ? { link: `<${next}>; rel="next"` } : {}
  return { status: 200, data: key ? { total_count: items.length, [key]: slice } : slice, headers }
}

export const artifactsOf = (state) => state.artifacts.map((artifact, index) => ({ id: index + 1, ...artifact }))

function describeArtifact({ id, name, expired, base64, digest, size, headSha, run }) {
  const bytes = Buffer.from(base64, 'base64')
  return {
    id,
    name,
    expired,
    size_in_bytes: size ?? bytes.length,
    digest: digest ?? `sha256:${createHash('sha256').update(bytes).digest('hex')}`,
    workflow_run: {
      id: run?.id,
      head_sha: headSha ?? run?.head_sha,
      head_branch: run?.head_branch,
      repository_id: run?.repository.id,
      head_repository_id: run?.head_repository.id,
    },
  }
}

function written(state, fields) {
  const id = state.nextId++
  return {
    id,
    node_id: `IC_${id}`,
    html_url: `https://github.test/acme/infra/pull/7#comment-${id}`,
    user: { login: state.login },
    ...fields,
  }
}

function refuseComment(state, number, body) {
  if (threadOf(state, number).locked) return refusal(403, 'Unable to create comment because issue is locked.')
  return Buffer.byteLength(body) > MAX_COMMENT_BYTES ? refusal(422, 'Body is too long') : undefined
}

/** For each line on the right side of a file's diff, the hunk that shows it. */
function hunkOfLine(state, path) {
  const hunks = new Map()
  let [hunk, line] = [0, 0]
  for (const text of state.files.find(({ filename }) => filename === path)?.patch?.split('\n') ?? []) {
    if (text.startsWith('@@')) [hunk, line] = [hunk + 1, Number(/\+(\d+)/.exec(text)[1])]
    else if (/^[ +]/.test(text)) hunks.set(line++, hunk)
  }
  return hunks
}

/** GraphQL gives an app's login without `[bot]`. */
const actorOf = (login) =>
  login ? { __typename: login.endsWith('[bot]') ? 'Bot' : 'User', login: login.replace('[bot]', '') } : null

/** The GraphQL queries that the stand-in answers. A comment's `editor` is null once that account is deleted. */
export const QUERIES = {
  '{ viewer { login } }': (state) => ({ viewer: { login: state.login } }),
  'query($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt author { __typename login } editor { __typename login } } } }':
    (state, { id }) => {
      const comment = state.comments.find(({ node_id }) => node_id === id)
      if (!comment) return { node: null }
      const lastEditedAt = comment.editor === undefined ? null : '2026-01-01T11:00:00Z'
      return { node: { lastEditedAt, author: actorOf(comment.user?.login), editor: actorOf(comment.editor) } }
    },
}

/** By the id in GitHub's description: the permission that it takes, and what it does. */
export const OPERATIONS = {
  'pulls/get': ['pull-requests: read', (state, { path }) => ok(pullOf(state, path.pull_number))],
  'pulls/list': [
    'pull-requests: read',
    (state, request) =>
      page(
        request,
        state.pulls.filter(({ head }) => `${head.repo.owner.login}:${head.ref}` === request.query.head),
      ),
  ],
  'repos/list-pull-requests-associated-with-commit': [
    'pull-requests: read',
    (state, request) =>
      page(
        request,
        state.pulls.filter(
          ({ head, base, commits = [] }) =>
            commits.includes(request.path.commit_sha) ||
            (head.sha === request.path.commit_sha && head.repo.id === base.repo.id),
        ),
      ),
  ],
  'pulls/list-files': ['pull-requests: read', (state, request) => page(request, state.files)],
  'pulls/list-review-comments': ['pull-requests: read', (state, request) => page(request, state.reviewComments)],
  'pulls/create-review': [
    'pull-requests: write',
    (state, { body }) => {
      const isInDiff = ({ path, line, start_line: start = line }) => {
        const hunks = hunkOfLine(state, path)
        return hunks.has(line) && hunks.get(line) === hunks.get(start)
      }
      if (!body.comments.every(isInDiff)) return refusal(422, 'Line could not be resolved')
      state.reviews.push(body)
      state.reviewComments.push(...body.comments.map((comment) => written(state, comment)))
      return ok(written(state, {}))
    },
  ],
  'issues/list-events': ['pull-requests: read', (state, request) => page(request, state.issueEvents)],
  'issues/list-comments': [
    'pull-requests: read',
    (state, request) =>
      page(
        request,
        state.comments.filter(({ issue }) => issue === request.path.issue_number),
      ),
  ],
  'issues/create-comment': [
    'pull-requests: write',
    (state, { path, body }) => {
      const refused = threadOf(state, path.issue_number)
        ? refuseComment(state, path.issue_number, body.body)
        : NOT_FOUND
      if (refused) return refused
      state.comments.push(written(state, { issue: path.issue_number, ...body }))
      return ok(state.comments.at(-1), 201)
    },
  ],
  'issues/update-comment': [
    'pull-requests: write',
    (state, { path, body }) => {
      const comment = state.comments.find(({ id }) => id === path.comment_id)
      return comment
        ? (refuseComment(state, comment.issue, body.body) ?? ok(Object.assign(comment, body, { editor: state.login })))
        : NOT_FOUND
    },
  ],
  'issues/delete-comment': [
    'pull-requests: write',
    (state, { path }) => {
      state.comments = state.comments.filter(({ id }) => id !== path.comment_id)
      return { status: 204 }
    },
  ],
  'issues/list-for-repo': [
    'issues: read',
    (state, request) => {
      const { creator, state: wanted = 'open', direction = 'desc' } = request.query
      // An issue with a `lag` is left out of that many lists.
      const issues = state.issues.filter(
        (issue) =>
          !(issue.lag-- > 0) && ['all', issue.state].includes(wanted) && (!creator || issue.user?.login === creator),
      )
      return page(request, direction === 'desc' ? issues.reverse() : issues)
    },
  ],
  'issues/create': [
    'issues: write',
    (state, { body }) => {
      if (Buffer.byteLength(body.body) > MAX_COMMENT_BYTES || body.title.length > 256) return refusal(422, 'Too long')
      const number = state.nextId
      const html_url = `https://github.test/acme/infra/issues/${number}`
      state.issues.push(written(state, { number, html_url, state: 'open', lag: state.issueLag, ...body }))
      return ok(state.issues.at(-1), 201)
    },
  ],
  'issues/update': [
    'issues: write',
    (state, { path, body }) => {
      const issue = issueOf(state, path.issue_number)
      if (!issue) return refusal(410, 'This issue was deleted')
      return Buffer.byteLength(body.body) > MAX_COMMENT_BYTES
        ? refusal(422, 'Too long')
        : ok(Object.assign(issue, body))
    },
  ],
  'issues/add-labels': [
    'pull-requests: write',
    (state, { path, body }) => {
      if (body.labels.some((name) => [...name].length > 50)) return refusal(422, 'Validation Failed')
      if (state.permissions?.includes('issues: write') === false) {
        return refusal(403, 'You do not have permission to create labels on this repository.')
      }
      const { labels } = pullOf(state, path.issue_number)
      labels.push(...body.labels.map((name) => ({ name })))
      return ok(labels)
    },
  ],
  'issues/remove-label': [
    'pull-requests: write',
    (state, { path }) => {
      const pull = pullOf(state, path.issue_number)
      if (!pull.labels.some(({ name }) => name === path.name)) return NOT_FOUND
      pull.labels = pull.labels.filter(({ name }) => name !== path.name)
      return ok(pull.labels)
    },
  ],
  'repos/create-commit-status': [
    'statuses: write',
    (state, { path, body }) => {
      if (body.description?.length > 140) return refusal(422, 'Description is too long (maximum is 140 characters)')
      state.statuses.push({ sha: path.sha, ...body })
      return ok(state.statuses.at(-1), 201)
    },
  ],
  'repos/list-commit-statuses-for-ref': [
    'statuses: read',
    (state, request) => page(request, state.statuses.filter(({ sha }) => sha === request.path.ref).reverse()),
  ],
  'repos/get-content': [
    'contents: read',
    (state, { path, query }) => {
      const text = state.contents[query.ref ?? 'main']?.[path.path]
      return text === undefined
        ? NOT_FOUND
        : ok({ type: 'file', encoding: 'base64', content: Buffer.from(text).toString('base64') })
    },
  ],
  'actions/list-workflow-runs-for-repo': [
    'actions: read',
    (state, request) =>
      page(
        request,
        state.runs.filter((run) => run.head_branch === request.query.branch),
        'workflow_runs',
      ),
  ],
  'actions/list-workflow-run-artifacts': [
    'actions: read',
    (state, request) => {
      const ofRun = artifactsOf(state).filter(({ runId = request.path.run_id }) => runId === request.path.run_id)
      return page(request, ofRun.map(describeArtifact).reverse(), 'artifacts')
    },
  ],
  'actions/list-artifacts-for-repo': [
    'actions: read',
    (state, request) => {
      const named = artifactsOf(state)
        .filter(({ name }) => name === request.query.name)
        .map(describeArtifact)
      return page(request, state.listsOldestFirst ? named : named.reverse(), 'artifacts')
    },
  ],
  'actions/get-workflow-run': [
    'actions: read',
    (state, { path }) => ok(state.artifacts.find(({ run }) => run?.id === path.run_id)?.run),
  ],
  'repos/get': ['contents: read', () => ok(REPOSITORY)],
  'repos/get-branch': [
    'contents: read',
    (state, { path }) => (path.branch === 'main' ? ok({ commit: { sha: state.mainCommits.at(-1) } }) : NOT_FOUND),
  ],
  'repos/compare-commits': [
    'contents: read',
    ({ mainCommits }, { path }) => {
      const [base, head] = [path.base, path.head].map((sha) => mainCommits.indexOf(sha))
      const status = base < 0 || head < 0 ? 'diverged' : ['behind', 'identical', 'ahead'][Math.sign(head - base) + 1]
      return ok({ status })
    },
  ],
  'actions/download-artifact': [
    'actions: read',
    (state, { path, downloadUrl }) => {
      const artifact = artifactsOf(state).find(({ id }) => id === path.artifact_id)
      if (!artifact) return NOT_FOUND
      if (artifact.expired) return refusal(410, 'Artifact has expired')
      return { status: 302, headers: { location: `${downloadUrl}/${artifact.id}?sig=download-signature` } }
    },
  ],
}
