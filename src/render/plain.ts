const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]|(?! )\p{Zs}/gu
const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }
const COMMANDS =
  /::(?=(?:error|warning|notice|debug|group|endgroup|echo|stop-commands|save-state|(?:add|set|remove)-[a-z]{1,12})(?: |::))/gi

function escaped(character: string): string {
  const point = character.codePointAt(0) ?? 0
  const digits = point.toString(16)
  return NAMED[character] ?? (point > 0xffff ? `\\U${digits.padStart(8, '0')}` : `\\u${digits.padStart(4, '0')}`)
}

/** The runner obeys `::name::` at the start of a line, and `##[name]` anywhere in it. */
function withoutCommands(line: string): string {
  return line
    .replace(/^( *)::/, '$1:\\u003a')
    .replace(COMMANDS, ':\\u003a')
    .replaceAll('##[', '#\\u0023[')
}

/** One line that shows all of its characters, and that neither a terminal nor the Actions runner will act on. */
export function defuse(text: string): string {
  if (!/[^ -~]|::|##\[/.test(text)) return text
  return withoutCommands(text.replace(INVISIBLE, escaped))
}
