import { wildcard } from '../values/wildcard.ts'
import { code, paragraph, say } from './explain/sentence.ts'
import type { Judgement } from './model.ts'

/** Asking for more scrutiny must not lift the gate, so a spurious replacement that becomes real still blocks. */
export function withAlwaysReal(judgements: Judgement[], patterns: string[]): Judgement[] {
  const tests = patterns.map(wildcard)
  return judgements.map((judgement) => {
    const { resource, verdict, explanation } = judgement
    if (verdict === 'real' || !tests.some((matches) => matches(resource.address) || matches(resource.type)))
      return judgement
    return {
      ...judgement,
      verdict: 'real',
      unjudged: verdict === 'spurious-replacement',
      explanation: paragraph(
        explanation,
        say`It counts as real because the config file lists it under ${code('always-real')}.`,
      ),
    }
  })
}
