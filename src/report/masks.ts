/** Stands for a whole value that is secret. */
export const SENSITIVE = '(sensitive value)'

/** Stands for a secret part of a text. */
export const BLOT = '(sensitive)'

/** Stands for any value under `values: hide`. */
export const HIDDEN = '(value hidden)'
