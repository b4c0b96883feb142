import * as z from 'zod'

/** GitHub did not do what was asked. The message names the cause, and quotes nothing from a plan. */
export class Refusal extends Error {
  override name = 'Refusal'
}

const failure = z.object({
  status: z.number(),
  response: z.object({ data: z.object({ message: z.string() }).catch({ message: '' }) }).optional(),
})

export function statusOf(error: unknown): number | undefined {
  return failure.safeParse(error).data?.status
}

function causeOf(error: unknown, permission: string): string {
  const { status, response } = failure.safeParse(error).data ?? {}
  const { message } = error as Error
  if (error instanceof z.ZodError) return 'the reply is not what the GitHub API sends.'
  if (status === undefined) return `${message}.`
  if (!response) return `GitHub did not answer (${message}).`
  const said = response.data.message.slice(0, 200)
  if (status === 429 || /rate limit/i.test(said)) return "GitHub's rate limit was reached. Run the job again later."
  if (/\blocked\b/i.test(said)) return 'the pull request is locked.'
  if (status === 401) return 'GitHub does not accept the `token` input.'
  if (/not accessible/i.test(said)) return `the token lacks the permission \`${permission}\`.`
  if (status === 404) return `it does not exist, or the token lacks the permission \`${permission}\`.`
  return `GitHub answered ${status}${said && ` (${said})`}.`
}

/** Runs some requests, and turns their failure into a Refusal: "Could not `purpose`: …". */
export async function ask<T>(purpose: string, permission: string, requests: () => Promise<T>): Promise<T> {
  try {
    return await requests()
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`Could not ${purpose}: ${causeOf(error, permission)}`)
  }
}

export async function unlessMissing<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request
  } catch (error) {
    if (statusOf(error) === 404) return undefined
    throw error
  }
}
