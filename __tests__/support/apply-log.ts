const WORDS: Record<string, string[]> = {
  update: ['Modifying', 'Modifications'],
  delete: ['Destroying', 'Destruction'],
  create: ['Creating', 'Creation'],
}

/** The text log of applying these changes. */
export function logOf(
  changes: { address: string; change: { actions: string[] } }[],
  closing = '\nApply complete! Resources: 0 added, 1 changed, 0 destroyed.\n',
): string {
  const steps = changes.flatMap(({ address, change }) =>
    change.actions.flatMap((action) => (WORDS[action] ? [[address, ...WORDS[action]]] : [])),
  )
  return (
    steps.map(([address, start, end]) => `${address}: ${start}...\n${address}: ${end} complete after 1s\n`).join('') +
    closing
  )
}
