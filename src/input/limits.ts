import { InputError } from '../errors.ts'

const MAX_MEGABYTES = 400
const MAX_PLANS = 1000
const MAX_NESTING = 200

export const MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024

export function checkSize(bytes: number, fileName: string): void {
  if (bytes <= MAX_FILE_BYTES) return
  throw new InputError(
    `${fileName} is larger than the limit of ${MAX_MEGABYTES} MB. Split the stack into smaller ones.`,
  )
}

export function checkPlanCount(count: number, fileName: string): void {
  if (count <= MAX_PLANS) return
  throw new InputError(`${fileName} takes this run past the limit of 1,000 plans. Triage them in several runs.`)
}

export function checkNesting(depth: number, fileName: string): void {
  if (depth <= MAX_NESTING) return
  throw new InputError(
    `${fileName} is nested deeper than the limit of ${MAX_NESTING} levels. Flatten the value, or pass it through jsonencode().`,
  )
}
