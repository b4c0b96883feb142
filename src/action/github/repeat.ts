import { statusOf } from './api-errors.ts'
import { RETRIES } from './client.ts'

export function backOff(attempt: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, 2000 * 2 ** attempt))
}

/** A POST that failed may have been stored all the same, so this looks for it before sending it again. */
export async function postOnce<T>(
  post: (request: { retries: 0 }) => Promise<T>,
  findStored: () => Promise<T | undefined>,
): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await post({ retries: 0 })
    } catch (error) {
      if ((statusOf(error) ?? 0) < 500) throw error
      await backOff(attempt)
      const stored = await findStored()
      if (stored !== undefined) return stored
      if (attempt === RETRIES) throw error
    }
  }
}
