export const code = (text: string): string => `\`${text.replaceAll('|', '\\|')}\``
const row = (cells: (string | number)[]): string => `| ${cells.join(' | ')} |`
export const table = (head: string[], rows: (string | number)[][]): string =>
  [head, head.map(() => '---'), ...rows].map(row).join('\n')
