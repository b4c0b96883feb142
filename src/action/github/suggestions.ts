import * as z from 'zod'
import type { Edit } from '../../fix/model.ts'
import type { Finding } from '../../report/schema.ts'
import { codeSpan, fenceFor } from '../../values/words.ts'
import { withApiErrors } from './api-errors.ts'
import type { GitHub } from './client.ts'
import { ownComments } from './comment.ts'
import { digestOf } from './digest.ts'
import type { Pull } from './pull.ts'
import { postOnce } from './repeat.ts'

/** Lines of the head's copy of a file, both ends included, and what replaces them. */
export interface Placement {
  file: string
  startLine: number
  endLine: number
  newLines: string[]
}

/**
 * A pull request is planned as merged with its base, but comments attach to its head. Where the base changed the same
 * file, the two copies number their lines differently.
 */
export interface Copies {
  head: string[]
  /** Undefined in a job with no checkout. */
  planned?: string[]
}

const withoutReturn = (line: string): string => line.replace(/\r$/, '')

function standsAt(lines: string[], wanted: string[], line: number): boolean {
  return wanted.every((text, offset) => lines[line - 1 + offset] === withoutReturn(text))
}

function agreeUpTo({ head, planned }: Copies, line: number): boolean {
  return planned !== undefined && standsAt(head, planned.slice(0, line), 1)
}

/** Where the head has the `wanted` lines, which start at `line` in the planned copy. Undefined if that is in doubt. */
export function lineInHead(copies: Copies, wanted: string[], line: number): number | undefined {
  if (agreeUpTo(copies, line) && standsAt(copies.head, wanted, line)) return line
  const found = copies.head.flatMap((_, index) => (standsAt(copies.head, wanted, index + 1) ? [index + 1] : []))
  return found.length === 1 ? found[0] : undefined
}

/** A suggestion can only replace lines, so an insertion takes in the line before it (or, at the top, after it). */
function asReplacement(edit: Edit, planned: string[] = []): Edit | undefined {
  if (edit.oldLines.length > 0) return edit
  const line = Math.max(edit.startLine - 1, 1)
  const neighbour = planned[line - 1]
  if (neighbour === undefined) return undefined
  const newLines = edit.startLine === 1 ? [...edit.newLines, neighbour] : [neighbour, ...edit.newLines]
  return { ...edit, startLine: line, endLine: line, oldLines: [neighbour], newLines }
}

/** GitHub refuses the whole review if one range is not within a single hunk of the diff. */
function isInOneHunk(patch: string, startLine: number, endLine: number): boolean {
  return [...patch.matchAll(/^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/gm)].some(
    ([, first, count = 1]) => Number(first) <= startLine && endLine < Number(first) + Number(count),
  )
}

/** Where an edit can be suggested, given its file's `patch` in the pull request. */
export function place(edit: Edit, copies: Copies, patch: string): Placement | undefined {
  const replacement = asReplacement(edit, copies.planned)
  const startLine = replacement && lineInHead(copies, replacement.oldLines, replacement.startLine)
  if (!replacement || !startLine) return undefined
  const endLine = startLine + replacement.oldLines.length - 1
  if (!isInOneHunk(patch, startLine, endLine)) return undefined
  return { file: edit.file, startLine, endLine, newLines: replacement.newLines.map(withoutReturn) }
}

const MARKER = '<!-- plan-triage-suggestion:v1 '
const MOST_SUGGESTIONS = 30
const LONGEST_SUGGESTION = 10_000
const REVIEW = 'Plan Triage suggests these edits. Each removes a planned change that alters nothing.'
/** Edits may come from a stored report, which must not get to suggest a change to a workflow or a script. */
const SOURCE_FILE = /\.(?:tf|tofu|tfvars)(?:\.json)?$/

const filesSchema = z.array(z.object({ filename: z.string(), patch: z.string().optional() }))

type CopiesOf = (file: string) => Promise<Copies | undefined>

interface Suggestion extends Placement {
  address: string
  marker: string
}

/** It holds no line number, so a suggestion is still known after the lines above it change. Posted comments store it. */
function markerOf({ address }: Finding, { file, oldLines, newLines }: Edit): string {
  return `${MARKER}${digestOf([address.replace(/\[[^[\]]*\]/g, ''), file, oldLines, newLines], 16)} -->`
}

function bodyOf({ marker, address, newLines }: Suggestion): string {
  const fence = fenceFor(newLines.join('\n'))
  const subject = codeSpan(address.replace(/\s+/g, ' ').slice(0, 300))
  return [marker, `Part of the fix for ${subject}.`, '', `${fence}suggestion`, ...newLines, fence].join('\n')
}

async function postedMarkers(github: GitHub, { number }: Pull): Promise<Set<string>> {
  const { api, repo } = github
  const all = await api.paginate(api.pulls.listReviewComments, { ...repo, pull_number: number, per_page: 100 })
  const ours = await ownComments(github, all, MARKER)
  return new Set(ours.map(({ body }) => body.slice(0, body.indexOf('-->') + 3)))
}

async function patchesOf({ api, repo }: GitHub, { number }: Pull): Promise<Map<string, string | undefined>> {
  const files = await api.paginate(api.pulls.listFiles, { ...repo, pull_number: number, per_page: 100 })
  return new Map(filesSchema.parse(files).map(({ filename, patch }) => [filename, patch]))
}

/** All of a finding's edits or none: half a fix may be worse than no fix. */
async function suggestionsFor(
  finding: Finding,
  patches: Map<string, string | undefined>,
  copiesOf: CopiesOf,
): Promise<Suggestion[] | undefined> {
  const suggestions: Suggestion[] = []
  for (const edit of finding.edits ?? []) {
    const patch = patches.get(edit.file)
    if (!patch || !SOURCE_FILE.test(edit.file) || edit.newLines.join('\n').length > LONGEST_SUGGESTION) return undefined
    const copies = await copiesOf(edit.file)
    const placement = copies && place(edit, copies, patch)
    if (!placement) return undefined
    suggestions.push({ ...placement, address: finding.address, marker: markerOf(finding, edit) })
  }
  return suggestions
}

async function postReview(github: GitHub, pull: Pull, suggestions: Suggestion[]): Promise<void> {
  const comments = suggestions.map((each) => ({
    path: each.file,
    body: bodyOf(each),
    line: each.endLine,
    side: 'RIGHT',
    ...(each.startLine < each.endLine && { start_line: each.startLine, start_side: 'RIGHT' }),
  }))
  const review = { ...github.repo, pull_number: pull.number, commit_id: pull.head.sha, body: REVIEW, comments }
  await postOnce<unknown>(
    (request) => github.api.pulls.createReview({ ...review, event: 'COMMENT', request }),
    async () => {
      const posted = await postedMarkers(github, pull)
      return suggestions.find(({ marker }) => posted.has(marker))
    },
  )
}

/** Posts one review with the fixes that are new. Returns every edit that is now a suggestion. */
export async function suggest(github: GitHub, pull: Pull, findings: Finding[], copiesOf: CopiesOf): Promise<Edit[]> {
  const fixable = findings.filter(({ edits }) => edits?.length)
  if (fixable.length === 0) return []
  return withApiErrors('suggest changes', 'pull-requests: write', async () => {
    const patches = await patchesOf(github, pull)
    const posted = await postedMarkers(github, pull)
    const suggested: Edit[] = []
    // Keyed by place, since many instances and stacks share one line of source.
    const byPlace = new Map<string, Suggestion>()
    const fresh = (): Suggestion[] => [...byPlace.values()].filter(({ marker }) => !posted.has(marker))
    for (const finding of fixable) {
      const suggestions = await suggestionsFor(finding, patches, copiesOf)
      if (!suggestions) continue
      const keyed = suggestions.map(
        (each) => [JSON.stringify([each.file, each.startLine, each.newLines]), each] as const,
      )
      const unseen = keyed.filter(([key]) => !byPlace.has(key))
      if (fresh().length + unseen.length > MOST_SUGGESTIONS) continue
      for (const [key, suggestion] of unseen) byPlace.set(key, suggestion)
      suggested.push(...(finding.edits ?? []))
    }
    if (fresh().length > 0) await postReview(github, pull, fresh())
    return suggested
  })
}
