import type { SourceBlock } from './model.ts'

/** A `dynamic` block counts as the type that it makes. */
export function blockType({ type, labels }: { type: string; labels: string[] }): string {
  return type === 'dynamic' ? (labels[0] ?? type) : type
}

/** An empty list in an override leaves the original's in force, and nothing takes back `ignore_changes = all`. */
function overrideLifecycle(base: SourceBlock, override: SourceBlock): SourceBlock {
  const attributes = new Map(base.attributes)
  for (const [name, attribute] of override.attributes) {
    const isEmpty = attribute.value.kind === 'tuple' && attribute.value.items.length === 0
    const isAll = name === 'ignore_changes' && attributes.get(name)?.value.kind === 'variable'
    if (!isEmpty && !isAll) attributes.set(name, attribute)
  }
  return { ...base, attributes }
}

/** An attribute replaces its namesake, and a nested block all those of its type. Only `lifecycle` is merged. */
export function overrideBlock(base: SourceBlock, override: SourceBlock): SourceBlock {
  const replaced = new Set([...override.blocks.map(blockType), ...override.attributes.keys()])
  const lifecycle = base.blocks.find(({ type }) => type === 'lifecycle')
  const added = override.blocks.map((block) =>
    lifecycle && block.type === 'lifecycle' ? overrideLifecycle(lifecycle, block) : block,
  )
  return {
    ...base,
    attributes: new Map([...[...base.attributes].filter(([name]) => !replaced.has(name)), ...override.attributes]),
    blocks: [...base.blocks.filter((block) => !replaced.has(blockType(block))), ...added],
  }
}
