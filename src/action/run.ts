import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import * as core from '@actions/core'
import type { context } from '@actions/github'
import { renderText } from '../render/text.ts'
import { decide } from '../report/decide.ts'
import type { Report } from '../report/schema.ts'
import { annotate } from './annotations.ts'
import { findRepositoryRoot } from './checkout.ts'
import { collectReports } from './collect.ts'
import { gate } from './gate.ts'
import { connect } from './github/client.ts'
import { readEvent } from './github/event.ts'
import { identifyUse } from './identity.ts'
import { readInputs } from './inputs.ts'
import type { Job } from './job.ts'
import { writeOutputs, writeSummary } from './outputs.ts'
import { describeError, fail, warn } from './problems.ts'
import { publish } from './publish.ts'
import { resolveTarget } from './resolve-target.ts'

async function start(runner: typeof context, environment: NodeJS.ProcessEnv): Promise<{ job: Job; errors: string[] }> {
  const { inputs, errors } = readInputs(core.getInput)
  const event = readEvent(runner, environment)
  const onWait = (seconds: number): void => core.info(`Waiting ${seconds} s for GitHub's rate limit to lift.`)
  const github = connect({ token: inputs.token, apiUrl: runner.apiUrl, repo: runner.repo, onWait })
  const workspace = resolve(environment.GITHUB_WORKSPACE ?? '')
  const folder = mkdtempSync(join(environment.RUNNER_TEMP ?? tmpdir(), 'plan-triage-'))
  const repositoryRoot = findRepositoryRoot(workspace, inputs, event)
  const { target, errors: aimErrors } = await resolveTarget(github, event, repositoryRoot, inputs['pr-number'])
  return {
    job: {
      inputs,
      event,
      github,
      target,
      workspace,
      repositoryRoot,
      folder,
      ...identifyUse(inputs, event, environment),
    },
    errors: [...errors, ...aimErrors],
  }
}

/** What needs no token. It comes first, so that it is there whatever GitHub then refuses. */
function writeRunnerOutput(job: Job, report: Report, summaryFile: string | undefined): void {
  writeOutputs(job, report)
  core.info(renderText(report))
  if (!job.inputs.publish) {
    for (const error of report.errors) warn(error)
    return
  }
  if (report.conclusion === 'fail') fail(...(report.errors.length > 0 ? report.errors : report.reasons))
  if (summaryFile) writeSummary(job, report, summaryFile)
  annotate(job, report)
}

/** Whatever goes wrong becomes a failing report, so that no earlier green comment or status outlives it. */
async function work(job: Job, errors: string[], summaryFile: string | undefined): Promise<void> {
  try {
    const gathered = await collectReports(job, errors)
    const report = await gate(job, gathered)
    writeRunnerOutput(job, report, summaryFile)
    await publish(job, report, gathered.variables)
  } catch (error) {
    const report = decide([], { failOn: [], errors: [...errors, describeError(error)] })
    try {
      writeRunnerOutput(job, report, summaryFile)
    } finally {
      await publish(job, report)
    }
  }
}

export async function run(runner: typeof context, environment: NodeJS.ProcessEnv): Promise<void> {
  try {
    const { job, errors } = await start(runner, environment)
    await work(job, errors, environment.GITHUB_STEP_SUMMARY)
  } catch (error) {
    fail(describeError(error))
  }
}
