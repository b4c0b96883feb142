import * as z from 'zod'
import { countRisks } from '../../report/decide.ts'
import type { Report } from '../../report/schema.ts'
import { summarise } from '../../report/summary.ts'
import { counted } from '../../values/words.ts'
import { unlessMissing, withApiErrors } from './api-errors.ts'
import type { GitHub } from './client.ts'
import { type Coverage, readShortCoverage, writeShortCoverage } from './coverage.ts'
import { type CommitResults, commitResultsOf, resultSchema, type UseResult } from './results.ts'

// GitHub shows only the last status of each name, but keeps them all, in order. Each of ours carries its use's result
// after the `#` of its link, so the list is a record that uses add to and never overwrite.

const LONGEST_DESCRIPTION = 140
const MOST_CORRECTIONS = 5
const PURPOSE = 'set the commit status'
const PERMISSION = 'statuses: write'
const FRAGMENT = '#plan-triage-1='
/** The order is stored, and the run's coverage follows: add only after that. */
const FIELDS = [
  'id',
  'use',
  'workflow',
  'attempt',
  'thread',
  'findings',
  'variables',
  'conclusion',
  'label',
] as const satisfies (keyof UseResult)[]

const statusesSchema = z.array(
  z.object({
    context: z.string(),
    state: z.string(),
    description: z.string().nullish(),
    target_url: z.string().nullish(),
  }),
)

function describe(report: Report): string {
  const risks = countRisks(report.plans.flatMap(({ findings }) => findings)).map((clause) => `${clause}.`)
  const reasons = [...new Set([...report.reasons, ...risks])].join(' ')
  if (report.acceptedByLabel) return `Accepted by label. ${reasons}`
  if (report.conclusion === 'fail') return reasons
  const { verdicts, needsReview } = summarise(report)
  const counts = Object.entries(verdicts).flatMap(([verdict, count]) => {
    const words = verdict.replace('-', ' ')
    return count > 0 ? [counted(count, words, words)] : []
  })
  return (
    [...risks, counts.join(', ')].join(' ') ||
    (needsReview ? 'No resource changes, but something to review.' : 'No changes.')
  )
}

interface Status {
  sha: string
  name: string
  url: string
  coverage: Coverage
}

interface Shown {
  state: 'success' | 'failure' | 'pending'
  description: string
  url: string
}

type Posted = UseResult & Pick<Shown, 'description' | 'url'>

async function listStatuses({ api, repo }: GitHub, sha: string): Promise<z.output<typeof statusesSchema>> {
  const request = api.paginate(api.repos.listCommitStatusesForRef, { ...repo, ref: sha, per_page: 100 })
  return statusesSchema.parse((await unlessMissing(request)) ?? [])
}

function readLink(link: string | null | undefined): { url: string; result?: UseResult; coverage?: Coverage } {
  const [url = '', fragment = ''] = (link ?? '').split(FRAGMENT)
  const values = fragment.split(',')
  const result = resultSchema.safeParse(Object.fromEntries(FIELDS.map((key, at) => [key, values[at]]))).data
  return { url, result, coverage: readShortCoverage(values[FIELDS.length]) }
}

/** The last coverage that each use recorded on a commit, under any name. */
export function readCoverages(github: GitHub, sha: string): Promise<{ use: string; coverage: Coverage }[]> {
  return withApiErrors('tell what the accept label covers', 'statuses: read', async () => {
    const last = new Map<string, { use: string; coverage: Coverage }>()
    for (const { target_url: link } of (await listStatuses(github, sha)).toReversed()) {
      const { result, coverage } = readLink(link)
      if (result && coverage) last.set(result.use + result.variables, { use: result.use, coverage })
    }
    return [...last.values()]
  })
}

/** The results under this name, with `own` among them, and the state that the commit now shows. */
async function readResults(
  github: GitHub,
  { sha, name }: Status,
  own: Posted,
): Promise<CommitResults<Posted> & { state?: string }> {
  const newestFirst = (await listStatuses(github, sha)).filter(
    ({ context }) => context.toLowerCase() === name.toLowerCase(),
  )
  // A result is posted again to correct the state, and keeps its first place and words.
  const byId = new Map<string, Posted>()
  for (const { target_url: link, description } of newestFirst.toReversed()) {
    const { url, result } = readLink(link)
    if (result && byId.get(result.id)?.conclusion !== result.conclusion) {
      byId.set(result.id, { ...result, url, description: description ?? '' })
    }
  }
  byId.set(own.id, own)
  return { ...commitResultsOf([...byId.values()]), state: newestFirst[0]?.state }
}

function sumUp(latest: readonly Posted[], own: Posted): Shown {
  const failures = latest.filter(({ conclusion }) => conclusion === 'fail')
  const failure = failures.at(-1)
  if (failure) return { state: 'failure', description: failure.description, url: failure.url }
  const description = latest.length > 1 ? `All ${latest.length} results pass.` : own.description
  return { state: 'success', description, url: own.url }
}

async function post(
  { api, repo }: GitHub,
  { sha, name, coverage }: Status,
  own: UseResult,
  shown: Shown,
): Promise<void> {
  await api.repos.createCommitStatus({
    ...repo,
    sha,
    context: name,
    state: shown.state,
    description: shown.description.slice(0, LONGEST_DESCRIPTION),
    target_url: shown.url + FRAGMENT + [...FIELDS.map((key) => own[key]), writeShortCoverage(coverage)].join(),
  })
}

/**
 * Records the result, and leaves the status failing while any use's latest result fails. Whoever writes last has read
 * the list after every other write, so uses that finish together end on the right state.
 */
export function setStatus(github: GitHub, status: Status, report: Report, result: UseResult): Promise<CommitResults> {
  const own = { ...result, url: status.url, description: describe(report) }
  const read = async (): ReturnType<typeof readResults> => {
    try {
      return await readResults(github, status, own)
    } catch (error) {
      if (own.conclusion === 'pass') {
        const description = "Other uses' results could not be read. Run the job again."
        await post(github, status, own, { state: 'pending', description, url: own.url })
      }
      throw error
    }
  }
  return withApiErrors(PURPOSE, PERMISSION, async () => {
    let shown = sumUp(own.conclusion === 'fail' ? [own] : (await read()).latest, own)
    for (let corrections = 0; ; corrections++) {
      await post(github, status, own, shown)
      const { state = shown.state, ...standing } = await read()
      shown = sumUp(standing.latest, own)
      if (shown.state === state || corrections === MOST_CORRECTIONS) return standing
    }
  })
}
