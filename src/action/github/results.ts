import * as z from 'zod'

// A use is one step that runs the Action: in one workflow and job, on one set of plans. Several may share a status
// and a pull request, so each records its result, and all work out the same answer from the same records.

const token = z.string().regex(/^[\w.-]{0,40}$/)

/** What one use found, once. Texts are short digests, or empty where unknown. */
export const resultSchema = z.object({
  id: token,
  use: token,
  workflow: token,
  attempt: token,
  /** Of the `id` input, under which it comments. Empty if it does not comment. */
  thread: token,
  findings: token,
  variables: token,
  conclusion: z.enum(['pass', 'fail']),
  /** The kind of label that is true of it. Empty if it failed to plan. */
  label: token,
})

export type UseResult = z.output<typeof resultSchema>

/** Jobs of a matrix that calls a workflow can look like one use. They are numbered, to keep a comment each. */
export type Numbered<Each extends UseResult = UseResult> = Each & { leg: number }

/** Which leg ran again, if its findings or its variables tell. A guess could clear another leg's failure. */
function findRerun<Each extends UseResult>(earlier: readonly Each[], result: UseResult): Each | undefined {
  const alike = result.variables ? earlier.filter(({ variables }) => variables === result.variables) : earlier
  const same = alike.filter(({ findings }) => findings === result.findings)
  if (same.length > 0) return same.find(({ conclusion }) => conclusion === 'fail') ?? same[0]
  if (!result.variables) return undefined
  if (alike.length > 0) return alike.length === 1 ? alike[0] : undefined
  // A leg that failed to plan had no variables to record.
  return earlier.find(({ variables }) => !variables)
}

/** One use's latest results, once `result` is added to its `history`. */
function add<Each extends UseResult>(
  latest: readonly Numbered<Each>[],
  history: readonly Numbered<Each>[],
  result: Each,
  legs: number,
): Numbered<Each>[] {
  const siblings = history.filter(({ attempt }) => attempt === result.attempt)
  const others = latest.filter(({ attempt }) => attempt !== result.attempt)
  // An attempt that has run every leg replaces all that came before it. A failure from a run beside it still counts.
  const isWhole = siblings.length + 1 >= legs
  const sinceStart = siblings[0] ? history.slice(history.indexOf(siblings[0])) : []
  const isUnfinished = ({ attempt }: UseResult): boolean =>
    history.filter((one) => one.attempt === attempt).length < legs
  const failures = others.filter((one) => one.conclusion === 'fail' && sinceStart.includes(one) && isUnfinished(one))
  const rerun = findRerun(others, result)
  const current = siblings.filter(({ leg }) => failures.every((failure) => failure.leg !== leg))
  const kept = isWhole ? [...current, ...failures] : latest.filter((one) => one !== rerun)
  const isFree = (leg: number): boolean => kept.every((one) => one.leg !== leg)
  let leg = !isWhole && rerun ? rerun.leg : 0
  while (!isFree(leg)) leg++
  return [...kept, { ...result, leg }]
}

export interface CommitResults<Each extends UseResult = UseResult> {
  /** Every result on the commit, oldest first. */
  history: Numbered<Each>[]
  /** Those that no later one has replaced. */
  latest: Numbered<Each>[]
}

/** Takes one commit's results, oldest first, on top of any that are known to be the latest. */
export function commitResultsOf<Each extends UseResult>(
  results: readonly Each[],
  known: readonly Numbered<Each>[] = [],
): CommitResults<Each> {
  const history = [...known]
  let latest = [...known]
  for (const result of results) {
    const isOfUse = ({ use }: UseResult): boolean => use === result.use
    const before = history.filter(isOfUse)
    const counts = new Map<string, number>()
    for (const { attempt } of before) counts.set(attempt, (counts.get(attempt) ?? 0) + 1)
    const legs = Math.max(known.filter(isOfUse).length, ...counts.values())
    const ofUse = add(latest.filter(isOfUse), before, result, legs)
    history.push(...ofUse.slice(-1))
    latest = [...latest.filter((one) => !isOfUse(one)), ...ofUse]
  }
  return { history, latest }
}
