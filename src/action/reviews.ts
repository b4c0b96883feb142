import { codeSpan } from '../values/words.ts'
import type { Review, ReviewedStack } from '../verify/review.ts'
import { ApiError } from './github/api-errors.ts'
import { type Comment, findMarkedComments, isAsWritten } from './github/comment.ts'
import { MARKER_START, markerPrefix, readMarker } from './github/marker.ts'
import { branchOf, findMergedPulls } from './github/merged.ts'
import { isClosed, type Pull, readPull } from './github/pull.ts'
import { readReview } from './github/review.ts'
import { identityOf } from './identity.ts'
import type { Job } from './job.ts'

/** Of the pull requests in one push, the last few are told. */
export const MOST_TOLD = 10

/** Who asks: the step's `id`, and the names of its stacks. */
interface Asker {
  id: string
  names: readonly string[]
  /** Whether the `name` input named them. */
  isNamed: boolean
}

type CheckedComment = Pick<Comment, 'body'> & { isEdited?: boolean }

const titleOf = ({ number }: Pull): string => `pull request ${number}`
const short = (commit: string): string => codeSpan(commit.slice(0, 7))

function readComment({ body, isEdited }: CheckedComment, pull: Pull): { stacks: ReviewedStack[]; problem?: string } {
  const commit = readMarker(body)?.current.commit
  const stacks = readReview(body)
  const unusable = (why: string): ReturnType<typeof readComment> => {
    const problem = `Plan Triage's comment on ${titleOf(pull)} ${why}.`
    // Its stacks keep their names, so that another comment's stack of such a name is not taken for them.
    return { stacks: (stacks ?? []).map(({ name }) => ({ name, problem })), problem }
  }
  if (isEdited) return unusable('was edited by someone else')
  if (commit && commit !== pull.head.sha)
    return unusable(`is for an older commit, ${short(commit)}, and not for its last, ${short(pull.head.sha)}`)
  if (!commit || !stacks) return unusable('is from an earlier release, or another that this one cannot read')
  return stacks.length > 0 ? { stacks } : unusable('holds no plan: that run failed, or had too many stacks to record')
}

/**
 * What our comments on a pull request say was reviewed. Jobs of a matrix may plan one folder for several environments,
 * so a stack comes from the comments under the asker's own `id` if it can, and from another's only if its name was set.
 */
function reviewIn(comments: readonly CheckedComment[], pull: Pull, { id, names, isNamed }: Asker): Review {
  const title = titleOf(pull)
  if (comments.length === 0) {
    const problem = `Plan Triage has no comment on ${title}. Only one that the same account wrote counts.`
    return { title, stacks: [], problems: [problem] }
  }
  const isUnder = (wanted: string, { body }: CheckedComment): boolean => body.startsWith(markerPrefix(wanted))
  const hasOwn = id !== '' && comments.some((comment) => isUnder(id, comment))
  const usable = comments.filter((comment) => {
    if (isUnder(id, comment) || isUnder('', comment)) return true
    return !hasOwn && (id === '' || isNamed)
  })
  if (usable.length === 0) {
    const problem = `No comment on ${title} has the \`id\` ${codeSpan(id)}. Give both steps the same \`id\`, or the same \`name\`.`
    return { title, stacks: [], problems: [problem] }
  }
  const read = usable.map((comment) => ({ ...readComment(comment, pull), isOwn: isUnder(id, comment) }))
  const own = new Set(read.flatMap(({ stacks, isOwn }) => (isOwn ? stacks.map(({ name }) => name) : [])))
  const stacks = read.flatMap(({ stacks, isOwn }) => stacks.filter(({ name }) => isOwn || !own.has(name)))
  const isWhole = names.every((wanted) => stacks.some(({ name }) => name === wanted))
  return { title, stacks, problems: isWhole ? [] : read.flatMap(({ problem }) => problem ?? []) }
}

async function readReviewOf({ github }: Job, pull: Pull, asker: Asker): Promise<Review> {
  if (isClosed(pull) && !pull.merged_at) {
    const problem = `Nothing in ${titleOf(pull)} counts, as it was closed without merging.`
    return { title: titleOf(pull), stacks: [], problems: [problem] }
  }
  const comments: CheckedComment[] = []
  for (const comment of await findMarkedComments(github, pull.number, MARKER_START)) {
    // One that has none of the stacks passes nothing, whoever edited it.
    const isUsed = readReview(comment.body)?.some(({ name }) => asker.names.includes(name))
    comments.push({ body: comment.body, isEdited: isUsed && !(await isAsWritten(github, comment)) })
  }
  return reviewIn(comments, pull, asker)
}

/** The pull requests behind this run, the last first. A direct push has none. */
export async function findPulls({ github, event, inputs, target }: Job, shouldWait: boolean): Promise<Pull[]> {
  const { pull_request: pull, issue, repository } = event.payload
  const named = inputs['pr-number'] ?? pull?.number ?? (issue?.pull_request && issue.number)
  const number = named || (target.isQueued && target.pullNumber)
  if (number) return [await readPull(github, number)]
  // Anyone can open a pull request from the default branch, and that makes no push to it a reviewed one.
  const open = branchOf(event) === repository?.default_branch ? undefined : target.pull
  const merged = await findMergedPulls(github, event, shouldWait && !open)
  return merged.length === 0 && open ? [open] : merged
}

const unread = (problem: string): Review => ({ title: '', stacks: [], problems: [problem] })

/** What GitHub will not say becomes a review that holds nothing, and names the cause. */
function orUnread(error: unknown): Review {
  if (error instanceof ApiError) return unread(error.message)
  throw error
}

/** The pull requests behind this run, and what was reviewed on each. */
export async function findReviews(
  job: Job,
  names: readonly string[],
  isNeeded: boolean,
): Promise<{ pulls: Pull[]; reviews: Review[] }> {
  const asker = { id: identityOf(job.inputs).id, names, isNamed: job.inputs.name !== undefined }
  const pulls = await findPulls(job, isNeeded).catch(orUnread)
  if (!Array.isArray(pulls)) return { pulls: [], reviews: [pulls] }
  const reviews: Review[] = []
  for (const pull of pulls) reviews.push(await readReviewOf(job, pull, asker).catch(orUnread))
  const directPush = `No pull request brought the commit ${short(job.target.sha ?? job.event.sha)}, so it looks like a direct push.`
  return { pulls, reviews: pulls.length > 0 ? reviews : [unread(directPush)] }
}
