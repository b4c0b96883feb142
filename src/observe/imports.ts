import type { Json } from '../values/json.ts'
import type { Handle, Target } from './targets.ts'

/** One attempt to read one object. */
export interface Import {
  target: Target
  handle: Handle
  /** Its address in the scratch copy. */
  to: string
  /** Absent for an import to the object's own address, where the user's own block chooses the provider. */
  provider?: string
}

const ESCAPES: Record<string, string> = { '\\b': '\\u0008', '\\f': '\\u000c', '${': '$${', '%{': '%%{' }

/** JSON is HCL, but for two escapes and the signs that open a template. */
function literal(value: Json): string {
  return JSON.stringify(value).replace(/\\.|[$%]\{/g, (piece) => ESCAPES[piece] ?? piece)
}

export function importBlock({ to, handle, provider }: Import): string {
  const by = 'id' in handle ? `id = ${literal(handle.id)}` : `identity = ${literal(handle.identity)}`
  return `import {\n  to = ${to}\n  ${by}\n${provider ? `  provider = ${provider}\n` : ''}}\n`
}
