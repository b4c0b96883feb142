/** Stands for a whole value that is secret. */
export const SENSITIVE = '(sensitive value)'

/** Stands for a secret part of a text. */
export const BLOT = '(sensitive)'

/** Stands for any value under `values: hide`. */
export const HIDDEN = '(value hidden)'

/** Stands for a value that `terraform plan` does not print, and that could be a secret. */
export const NOT_SHOWN = '(value not shown)'

/** Secret keys are numbered in the order in which the report met them, which other findings change. */
export const withoutNumbers = (text: string): string => text.replace(/\(sensitive \d+\)/g, BLOT)

/** Whether a value is one of the masks that stand for a whole value. */
export function isMask(value: unknown): value is typeof SENSITIVE | typeof HIDDEN | typeof NOT_SHOWN {
  return value === SENSITIVE || value === HIDDEN || value === NOT_SHOWN
}
