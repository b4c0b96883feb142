import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import * as core from '@actions/core'
import type { context } from '@actions/github'
import { findRepositoryRoot } from './checkout.ts'
import { connect } from './github/client.ts'
import { readEvent } from './github/event.ts'
import { identifyUse } from './identity.ts'
import { type Inputs, readInputs } from './inputs.ts'
import type { Job } from './job.ts'
import { describeError, fail } from './problems.ts'
import { resolveTarget } from './resolve-target.ts'
import { runTriage } from './triage.ts'
import { runVerify } from './verify.ts'

/** `errors` are what has gone wrong so far, such as a wrong input. Each must fail the step. */
type ActionCommand = (job: Job, errors: string[], summaryFile: string | undefined) => Promise<void>

const COMMANDS: Record<Inputs['command'], ActionCommand> = {
  triage: runTriage,
  verify: runVerify,
  record: async (...given) => (await import('./record/index.ts')).runRecord(...given),
}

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

export async function run(runner: typeof context, environment: NodeJS.ProcessEnv): Promise<void> {
  try {
    const { job, errors } = await start(runner, environment)
    await COMMANDS[job.inputs.command](job, errors, environment.GITHUB_STEP_SUMMARY)
  } catch (error) {
    fail(describeError(error))
  }
}
