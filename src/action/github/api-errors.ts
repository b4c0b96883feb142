import * as z from 'zod'

/** GitHub did not do what was asked. The message names the cause, and quotes nothing from a plan. */
export class ApiError extends Error {
  override name = 'Refusal'
}

const word = z.string().optional()

/** A 422 says only "Validation Failed", and gives its causes as sentences, or by field and code. */
const cause = z.union([
  z.string(),
  z
    .object({ message: word, field: word, code: word })
    .transform(({ message, field, code }) => message ?? [field, code].filter(Boolean).join(' ')),
])
const reply = z.object({ message: z.string(), errors: z.array(cause).catch([]) })

const failure = z.object({
  status: z.number(),
  response: z.object({ data: reply.catch({ message: '', errors: [] }) }).optional(),
})

/** What a request takes, as a workflow's `permissions` name it. */
type Permissions = string | readonly string[]

export function statusOf(error: unknown): number | undefined {
  return failure.safeParse(error).data?.status
}

function causeOf(error: unknown, permissions: Permissions): string {
  const names = [permissions].flat().map((name) => `\`${name}\``)
  const lacking = `the token lacks the permission ${names.join(' or ')}.`
  const { status, response } = failure.safeParse(error).data ?? {}
  const { message } = error as Error
  if (error instanceof z.ZodError) return 'the reply is not what the GitHub API sends.'
  if (status === undefined) return `${message}.`
  if (!response) return `GitHub did not answer (${message}).`
  const said = [response.data.message, response.data.errors.join('; ')].filter(Boolean).join(': ').slice(0, 300)
  if (status === 429 || /rate limit/i.test(said)) return "GitHub's rate limit was reached. Run the job again later."
  if (/\blocked\b/i.test(said)) return 'the pull request is locked.'
  if (status === 401) return 'GitHub does not accept the `token` input.'
  if (/not accessible|not have permission/i.test(said)) return lacking
  if (status === 404) return `it does not exist, or ${lacking}`
  return `GitHub answered ${status}${said && ` (${said})`}.`
}

/** Runs some requests, and turns their failure into a Refusal: "Could not `purpose`: …". */
export async function withApiErrors<T>(
  purpose: string,
  permissions: Permissions,
  requests: () => Promise<T>,
): Promise<T> {
  try {
    return await requests()
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(`Could not ${purpose}: ${causeOf(error, permissions)}`)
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
