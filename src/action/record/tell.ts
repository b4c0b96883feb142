import * as core from '@actions/core'
import { renderAppliesMarkdown } from '../../render/apply.ts'
import { code, link } from '../../render/markdown/inline.ts'
import { writeSection } from '../github/section.ts'
import { identityOf } from '../identity.ts'
import type { Job } from '../job.ts'
import { linksOf } from '../outputs.ts'
import { orWarn } from '../problems.ts'
import { findPulls, MOST_TOLD } from '../reviews.ts'
import type { RecordedStacks } from './stacks.ts'

/** Other jobs' sections may share the comment. */
const MAX_SECTION_BYTES = 16_000

const COMPLETE = '<!-- complete -->\n'

export function hasPassed({ outcomes, errors }: RecordedStacks): boolean {
  return errors.length === 0 && outcomes.every(({ status }) => status === 'complete')
}

export function describeApplies(job: Job, { outcomes, errors }: RecordedStacks, maxBytes: number): string {
  const footer = `<sub>Commit ${code(linksOf(job).commit.slice(0, 7))} · ${link("The apply's run", job.event.runUrl)}</sub>`
  return renderAppliesMarkdown(outcomes, { errors, footer, maxBytes })
}

/** Puts what the apply did below the review, on each pull request that brought the commit. */
export async function tellPulls(job: Job, recorded: RecordedStacks): Promise<void> {
  const { github, inputs, event } = job
  const { names, outcomes } = recorded
  // A scheduled apply is not the doing of whichever pull request was merged last.
  if (inputs.comment === 'never' || !inputs.publish || event.name === 'schedule' || names.length === 0) return
  const isEmpty = hasPassed(recorded) && outcomes.every(({ resources }) => resources.length === 0)
  const render = (room: number, earlier: string | undefined): string | undefined => {
    // A second run, with nothing left to do, must not wipe out what the first one did.
    if (isEmpty && (earlier === undefined ? inputs.comment === 'changes' : earlier.startsWith(COMPLETE)))
      return undefined
    const start = `${hasPassed(recorded) ? COMPLETE : ''}\n---\n\n`
    return start + describeApplies(job, recorded, Math.min(room, MAX_SECTION_BYTES) - start.length)
  }
  for (const pull of ((await orWarn(findPulls(job, !isEmpty))) ?? []).slice(0, MOST_TOLD)) {
    const url = await orWarn(
      writeSection(github, { pullNumber: pull.number, id: identityOf(inputs).id, names }, render),
    )
    if (url) core.setOutput('comment-url', url)
  }
}
