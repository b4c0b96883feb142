import { refuse } from './document.ts'

// Azure API Management lets C# stand unescaped in a policy, as a whole attribute or a whole text.
// https://learn.microsoft.com/azure/api-management/api-management-policy-expressions

const OPENING = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|(?:=["']|>\s*)(@[({])/gs
const CSHARP_TOKEN = /@"(?:[^"]|"")*"?|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\]|\\.)'|\/\/.*|[(){}]/g

function endOfExpression(text: string, start: number): number {
  let depth = 0
  CSHARP_TOKEN.lastIndex = start
  for (let token = CSHARP_TOKEN.exec(text); token; token = CSHARP_TOKEN.exec(text)) {
    if (token[0] === '(' || token[0] === '{') depth++
    if ((token[0] === ')' || token[0] === '}') && --depth === 0) return CSHARP_TOKEN.lastIndex
  }
  return refuse('an expression never ends')
}

/** Makes such a policy well-formed. */
export function escapeExpressions(text: string): string {
  let escaped = ''
  let done = 0
  OPENING.lastIndex = 0
  for (let opening = OPENING.exec(text); opening; opening = OPENING.exec(text)) {
    if (!opening[1]) continue
    const start = OPENING.lastIndex - opening[1].length
    const end = endOfExpression(text, start)
    escaped +=
      text.slice(done, start) + text.slice(start, end).replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`)
    done = OPENING.lastIndex = end
  }
  return escaped + text.slice(done)
}
