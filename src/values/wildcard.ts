export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}

/** `*` stands for any text. Addresses hold brackets, dots and slashes, so a file glob would misread them. */
export function wildcard(pattern: string): (text: string) => boolean {
  if (!pattern.includes('*')) return (text) => text === pattern
  const expression = new RegExp(`^${pattern.split(/\*+/).map(escapeRegExp).join('.*')}$`, 's')
  return (text) => expression.test(text)
}
