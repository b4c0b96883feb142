/** Runs one rule. If it throws, that costs its evidence alone: the result is undefined, and the report says so. */
export type Guard = <Result>(what: string, rule: () => Result) => Result | undefined

export function createGuard(problems: string[]): Guard {
  return (what, rule) => {
    try {
      return rule()
    } catch (error) {
      // An error's message can quote a value, so only its kind is told.
      problems.push(
        `A rule failed (${error instanceof Error ? error.name : 'error'}) on ${what}, which was left unjudged.`,
      )
      return undefined
    }
  }
}
