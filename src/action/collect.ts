import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../errors.ts'
import { checkPlanCount } from '../input/limits.ts'
import { withUniqueNames } from '../input/names.ts'
import type { Stack } from '../input/stack.ts'
import type { PlanReport } from '../report/schema.ts'
import { type TriageOptions, triagePlans } from '../triage.ts'
import { own } from '../values/json.ts'
import { codeSpan } from '../values/words.ts'
import { artifactRunId, type Delivery, fetchArtifacts } from './artifacts.ts'
import { readConfig } from './config.ts'
import { describeMissing, expectsNone } from './expected.ts'
import { digestOf } from './github/digest.ts'
import { isFromFork, isPrivileged } from './github/event.ts'
import { createHistorySource } from './history/index.ts'
import type { Job } from './job.ts'
import { describeError } from './problems.ts'
import { chooseSource } from './source.ts'

const FORK_NOTE =
  "This report was made by a fork's own workflow run, so it is the fork's own word. Plan again before you apply."

/** All that the decision rests on. */
export interface CollectedReports {
  plans: PlanReport[]
  errors: string[]
  notes: string[]
  /** A digest of the plans' variables, which tells apart two jobs that give the same inputs. */
  variables?: string
}

type CollectOptions = Omit<TriageOptions, 'plans'>

/** A file by itself is taken for a plan, whatever it is called. */
function everyPlanIn({ folder, files: [first, second] }: Delivery): string[] {
  return [first && !second && !first.endsWith('.log') ? join(folder, first) : folder]
}

/** A fresh reading that cannot be taken fails the run, and the plans are reported all the same. */
async function triageFiles(job: Job, options: TriageOptions): Promise<Omit<CollectedReports, 'notes'>> {
  const errors = job.inputs.observe ? await (await import('./observe.ts')).observePlans(job, options) : []
  return { plans: await triagePlans(options), errors }
}

async function fromArtifacts(
  job: Job,
  patterns: string[],
  options: CollectOptions,
): Promise<Omit<CollectedReports, 'notes'>> {
  const root = join(job.folder, 'artifacts')
  // Reading a binary plan runs its providers, and another run's artifact is not known to be ours.
  const allowBinary = options.allowBinary && artifactRunId(job) === job.event.runId
  try {
    const { deliveries, errors } = await fetchArtifacts(job, patterns, root)
    const plans: PlanReport[] = []
    for (const delivery of deliveries) {
      const { folder, name } = delivery
      try {
        const inside = { plans: job.inputs.plan ?? everyPlanIn(delivery), cwd: folder, namePrefix: name, allowBinary }
        const found = await triageFiles(job, { ...options, ...inside })
        plans.push(...found.plans)
        errors.push(...found.errors.filter((error) => !errors.includes(error)))
      } catch (error) {
        errors.push(`${name ? `In the artifact ${codeSpan(name)}: ` : ''}${describeError(error)}`)
      }
      checkPlanCount(plans.length, 'The `artifact` input')
    }
    return { plans, errors }
  } finally {
    // A plan holds secrets in clear, and a self-hosted runner may keep its disk.
    rmSync(root, { recursive: true, force: true })
  }
}

function digestVariables({ plan }: Stack): string {
  const declared = plan?.rootModule?.variables
  const open = Object.entries(plan?.variables ?? {}).filter(([name]) => !own(declared, name)?.sensitive)
  return digestOf(open, 16)
}

async function triageAll(job: Job, onStack: CollectOptions['onStack']): Promise<CollectedReports> {
  const { inputs, event, workspace, repositoryRoot } = job
  const { plan, artifact, log, baseline, observed, name } = inputs
  if (!plan && !artifact) {
    throw new InputError('Set the `plan` input to the file that `terraform show -json` wrote, or set `artifact`.')
  }
  const { config, notes: configNotes } = await readConfig(job)
  const { source, notes: sourceNotes } = chooseSource(job)
  const notes = [...configNotes, ...sourceNotes]
  const allowBinary = !isPrivileged(event)
  const { historyFor, withCause } = createHistorySource(job)
  const options = { source, log, baseline, observed, name, config, repositoryRoot, allowBinary, onStack, historyFor }
  const found = await (artifact
    ? fromArtifacts(job, artifact, options)
    : triageFiles(job, { ...options, plans: plan ?? [], cwd: workspace }))
  return { ...found, plans: found.plans.map(withCause), notes }
}

/** `workflow_run` fires however the first run ended, and a cancelled one may have uploaded only its green stacks. */
function describeResult({ inputs, event }: Job, plans: PlanReport[]): string | undefined {
  const result = inputs['plan-result'] ?? event.payload.workflow_run?.conclusion ?? 'success'
  // A matrix cannot be empty, so a job with no stack to plan is skipped.
  const passing = expectsNone(inputs['expect-plans']) ? ['success', 'skipped'] : ['success']
  if (passing.includes(result.toLowerCase()) || plans.some(({ status }) => status === 'failed')) return undefined
  return `Planning ended with ${codeSpan(result)}, so a plan may be missing or out of date. See the job's log.`
}

/** Never throws: whatever stops it is one of the errors. */
export async function collectReports(job: Job, earlierErrors: string[]): Promise<CollectedReports> {
  const digests: string[] = []
  const { plans, errors, notes } = await triageAll(job, (stack) => digests.push(digestVariables(stack))).catch(
    (error): CollectedReports => ({ plans: [], errors: [describeError(error)], notes: [] }),
  )
  const { inputs, event } = job
  const expected = inputs['expect-plans']
  const names = plans.map(({ name }) => name)
  const shortfalls = [describeResult(job, plans), expected === undefined ? undefined : describeMissing(expected, names)]
  const isForksWord = isFromFork(event) && (event.name !== 'pull_request_target' || artifactRunId(job) !== event.runId)
  return {
    plans: withUniqueNames(plans),
    errors: [...earlierErrors, ...errors, ...shortfalls.flatMap((error) => error ?? [])],
    notes: isForksWord ? [FORK_NOTE, ...notes] : notes,
    // One byte, so that it confirms no guess at a secret that nothing marks.
    variables: digestOf([names, digests], 2),
  }
}
