import { execFile, execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { startGitHub } from '../github/server.ts'
import { events } from './events.ts'

const ROOT = join(import.meta.dirname, '../../..')
const PRELOAD = pathToFileURL(join(import.meta.dirname, 'preload.mjs')).href
const EXPRESSIONS = { '${{ github.token }}': 'test-token', '${{ toJSON(matrix) }}': 'null' }

export const metadata = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'))

function inputVariables(inputs) {
  expect(Object.keys(metadata.inputs)).toEqual(expect.arrayContaining(Object.keys(inputs)))
  return Object.fromEntries(
    Object.entries(metadata.inputs).map(([name, { default: fallback = '' }]) => [
      `INPUT_${name.toUpperCase()}`,
      String(inputs[name] ?? EXPRESSIONS[fallback] ?? fallback),
    ]),
  )
}

/** The lines that the runner would obey, in either syntax. */
function commandsIn(log) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, properties = '', message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)/s.exec(line) ?? /##\[(.*?)\]()(.*)/s.exec(line) ?? []
    return name ? [{ name, properties, message }] : []
  })
}

function outputsIn(text) {
  return Object.fromEntries(
    [...text.matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  )
}

/** A repository, a GitHub and a runner for one test. */
function createWorld(folder, github) {
  const workspace = join(folder, 'workspace')
  mkdirSync(workspace)
  let runs = 0

  function write(files) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(workspace, path)), { recursive: true })
      writeFileSync(join(workspace, path), content)
    }
  }

  function git(...args) {
    const settings = ['-c', 'user.name=test', '-c', 'user.email=test@example.test', '-c', 'commit.gpgsign=false']
    return execFileSync('git', [...settings, ...args], { cwd: workspace, encoding: 'utf8', stdio: 'pipe' }).trim()
  }

  /** `path` is as `actions/checkout` takes it. */
  function commit(files, path = '.') {
    write(Object.fromEntries(Object.entries(files).map(([name, content]) => [join(path, name), content])))
    git('-C', path, 'init', '-b', 'main')
    git('-C', path, 'add', '.')
    git('-C', path, 'commit', '-m', 'Change')
    return git('-C', path, 'rev-parse', 'HEAD')
  }

  /** Runs the built Action as the runner does. With `files`, `plan` defaults to the first of them. */
  async function run({ files = {}, event = events.pullRequest(), env = {}, ...inputs } = {}) {
    write(files)
    const temp = join(folder, `run-${++runs}`)
    const path = (name) => join(temp, name)
    mkdirSync(temp)
    for (const name of ['output', 'summary', 'waits']) writeFileSync(path(name), '')
    writeFileSync(path('event.json'), JSON.stringify(event.payload))
    const environment = {
      PATH: process.env.PATH,
      GITHUB_API_URL: github.url,
      GITHUB_SERVER_URL: 'https://github.test',
      GITHUB_REPOSITORY: 'acme/infra',
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: path('event.json'),
      GITHUB_SHA: event.sha,
      GITHUB_REF: event.ref ?? 'refs/heads/feature',
      GITHUB_WORKFLOW: 'Plan',
      GITHUB_WORKFLOW_REF: 'acme/infra/.github/workflows/plan.yml@refs/pull/7/merge',
      GITHUB_JOB: 'plan',
      GITHUB_ACTION: '__acme_plan-triage',
      GITHUB_RUN_ID: String(100 + runs),
      GITHUB_RUN_ATTEMPT: '1',
      GITHUB_WORKSPACE: workspace,
      GITHUB_OUTPUT: path('output'),
      GITHUB_STEP_SUMMARY: path('summary'),
      RUNNER_NAME: `runner ${runs}`,
      RUNNER_TEMP: temp,
      TEST_WAITS_FILE: path('waits'),
      ...inputVariables({ plan: Object.keys(files)[0], ...inputs }),
      ...env,
    }
    const earlier = github.state.requests.length
    const { code, log } = await new Promise((done) => {
      const options = { cwd: workspace, env: environment, maxBuffer: 2 ** 28 }
      execFile(process.execPath, ['--import', PRELOAD, join(ROOT, metadata.runs.main)], options, (error, out, errors) =>
        done({ code: error?.code ?? 0, log: out + errors }),
      )
    })
    const read = (name) => readFileSync(path(name), 'utf8')
    const outputs = outputsIn(read('output'))
    const commands = commandsIn(log)
    const said = (level) => commands.flatMap(({ name, message }) => (name === level ? message : [])).join('\n')
    expect(github.state.violations).toEqual([])
    return {
      code,
      log,
      commands,
      errors: said('error'),
      warnings: said('warning'),
      outputs,
      temp,
      report: outputs.report && JSON.parse(readFileSync(outputs.report, 'utf8')),
      summary: read('summary'),
      waits: read('waits').split('\n').filter(Boolean).map(Number),
      requests: github.state.requests.slice(earlier),
      comment: github.state.comments.at(-1)?.body,
      status: github.state.statuses.at(-1),
    }
  }

  return { github: github.state, url: github.url, workspace, write, git, commit, run }
}

/** A test whose `world` is cleared away after it. */
export const scenario = test.extend({
  prefix: '',
  world: async ({ prefix }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'plan-triage-test-'))
    const github = await startGitHub({}, { prefix })
    await use(createWorld(folder, github))
    github.stop()
    rmSync(folder, { recursive: true, force: true })
  },
})
