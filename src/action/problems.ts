import * as core from '@actions/core'
import { InputError } from '../errors.ts'
import { defuse } from '../render/terminal.ts'
import { ApiError } from './github/api-errors.ts'

/** Only our own errors are worded to quote no value. Any other's message might hold part of a plan. */
export function describeError(error: unknown): string {
  if (error instanceof InputError || error instanceof ApiError) return error.message
  const { name, code } = Object(error) as NodeJS.ErrnoException
  const kind = [name, code].filter((word) => /^\w{1,40}$/.test(word ?? '')).join(' ')
  return `Plan Triage failed unexpectedly (${kind}). Its message is withheld, as it might quote a plan.`
}

export function warn(message: string): void {
  core.warning(defuse(message))
}

export function fail(...messages: string[]): void {
  core.setFailed(messages.map(defuse).join('\n'))
}

/** For what the conclusion does not rest on: GitHub's refusal is a warning, and the run goes on. */
export async function orWarn<T>(request: Promise<T>, consequence = ''): Promise<T | undefined> {
  try {
    return await request
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    warn(`${error.message} ${consequence}`.trim())
    return undefined
  }
}
