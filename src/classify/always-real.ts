import { wildcard } from '../values/wildcard.ts'
import { code, paragraph, say } from './explain/sentence.ts'
import type { ResourceResult } from './model.ts'

/** Asking for more scrutiny must not lift the gate, so a spurious replacement that becomes real still blocks. */
export function withAlwaysReal(results: ResourceResult[], patterns: string[]): ResourceResult[] {
  const tests = patterns.map(wildcard)
  return results.map((result) => {
    const { resource, verdict, explanation } = result
    if (verdict === 'real' || !tests.some((matches) => matches(resource.address) || matches(resource.type)))
      return result
    return {
      ...result,
      verdict: 'real',
      unjudged: verdict === 'spurious-replacement',
      explanation: paragraph(
        explanation,
        say`It counts as real because the config file lists it under ${code('always-real')}.`,
      ),
    }
  })
}
