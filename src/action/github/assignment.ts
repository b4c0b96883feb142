import type { Comment } from './comment.ts'
import { type MarkerState, readMarker } from './marker.ts'
import { type CommitResults, commitResultsOf, type Numbered, type UseResult } from './results.ts'

/** Which of the comments under one `id` a result is written to. */
export interface CommentAssignment {
  result: Numbered
  /** The comment to edit, if there is one. */
  earlier?: Comment
  /** What that comment recorded, unless it was about other plans. */
  before?: MarkerState
  /** Comments that it makes redundant. */
  extra: Comment[]
  /** The latest result of each use, this one included. */
  latest: UseResult[]
  hasOthers: boolean
}

type Marked = Comment & { state?: MarkerState }

function ownedBy(comments: readonly Marked[], { use, leg }: Numbered): Marked[] {
  return comments.filter(({ state }) => state?.result?.use === use && state.result.leg === leg)
}

/** Without a commit status, the comments are the only record. */
function standingIn(comments: readonly Marked[], commit: string, result: UseResult): CommitResults {
  const known = comments.flatMap(({ state }) => (state?.current.commit === commit && state.result) || [])
  const own = known.find(({ id }) => id === result.id)
  return own ? { history: known, latest: known } : commitResultsOf([result], known)
}

/**
 * Comments that a use with none may adopt, and the use that does. The order of the results picks it, so two that
 * finish together never write to one comment.
 */
function findAdoption(
  comments: readonly Marked[],
  commit: string,
  result: UseResult,
  history: readonly Numbered[],
): { adopter?: Numbered; left: Marked[] } {
  const commenting = history.filter(({ thread }) => thread === result.thread)
  const unowned = comments.filter(({ state }) => !state?.result)
  if (unowned.length > 0) return { adopter: commenting[0], left: unowned }
  // A workflow's one comment, once it has nothing to say of this commit, outlasts a renamed job or a corrected path.
  const outdated = comments.filter(({ state }) => {
    if (state?.result?.workflow !== result.workflow || state.result.attempt === result.attempt) return false
    return state.current.commit !== commit || state.result.label === 'no-changes'
  })
  return outdated.length === 1
    ? { adopter: commenting.find(({ attempt }) => attempt === result.attempt), left: outdated }
    : { left: [] }
}

/** `recorded` is what the commit's statuses hold, if they could be read. */
export function assign(
  all: readonly Comment[],
  commit: string,
  own: UseResult,
  recorded?: CommitResults,
): CommentAssignment {
  const comments = all.map((comment): Marked => ({ ...comment, state: readMarker(comment.body) }))
  const { history, latest } = recorded ?? standingIn(comments, commit, own)
  const result = { ...own, leg: history.find(({ id }) => id === own.id)?.leg ?? 0 }
  const { adopter, left } = findAdoption(comments, commit, own, history)
  const taken = adopter && ownedBy(comments, adopter).length === 0 ? left : []
  const isAdopter = adopter?.use === result.use && adopter.leg === result.leg
  const [earlier, ...duplicates] =
    isAdopter && taken.length > 0 ? taken : ownedBy(comments, result).filter((comment) => !taken.includes(comment))
  const isReplaced = ({ id, use, leg }: Numbered): boolean =>
    use === result.use &&
    leg !== result.leg &&
    history.some((one) => one.id === id) &&
    !latest.some((one) => one.use === use && one.leg === leg)
  const replaced = comments.filter(({ id, state }) => id !== earlier?.id && state?.result && isReplaced(state.result))
  const extra = [...duplicates, ...replaced]
  const hasOthers = latest.length > 1 || comments.length > extra.length + (earlier ? 1 : 0)
  const hasLegs = comments.some(({ state }) => state?.result?.use === own.use && state.result.leg > 0)
  const { use, variables } = earlier?.state?.result ?? own
  const before = use === own.use && (!hasLegs || variables === own.variables) ? earlier?.state : undefined
  return { result, earlier, before, extra, latest, hasOthers }
}
