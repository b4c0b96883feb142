import { summarise } from '../report/summary.ts'
import { collectReports } from './collect.ts'
import type { Job } from './job.ts'
import { fail } from './problems.ts'

/** Fails the step if the plan needs a review that it has not had. */
export async function runVerify(job: Job, errors: string[]): Promise<void> {
  const collected = await collectReports(job, errors)
  if (collected.errors.length > 0) fail(...collected.errors)
  else if (summarise(collected).needsReview) fail('The plan needs review, and there is nothing to compare it with.')
}
