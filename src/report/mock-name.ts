/** Stands for a value that Terragrunt took from `mock_outputs`. */
export const mockOf = (reference: string): string => `(mock of ${reference})`

export function isMock(value: unknown): boolean {
  return typeof value === 'string' && /^\(mock of dependency\.[\w.-]+\)$/.test(value)
}
