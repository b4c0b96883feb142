import type { GuardedStep, Problem } from './reasons.ts'

/** Runs one rule. If it throws, that costs its evidence alone: the result is undefined, and the report says so. */
export type Guard = <Result>(step: GuardedStep, rule: () => Result, address?: string) => Result | undefined

/** Runs a stage, and adds the rules that failed in it to the problems that it started from. */
export function guarded<Output extends object>(
  earlier: readonly Problem[],
  stage: (guard: Guard) => Output,
): Output & { readonly problems: readonly Problem[] } {
  const problems = [...earlier]
  const output = stage((step, rule, address) => {
    try {
      return rule()
    } catch (error) {
      // An error's message can quote a value, so only its kind is told.
      problems.push({ kind: 'rule-failed', step, address, errorName: error instanceof Error ? error.name : 'error' })
      return undefined
    }
  })
  return { ...output, problems }
}
