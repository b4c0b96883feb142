import { expressionsWithin } from '../hcl/syntax.ts'
import type { SourceAttribute, SourceBlock, SourceBody, SourceModule } from '../input/source/model.ts'

function blocksOf({ resources, calls, variables, outputs, others }: SourceModule): SourceBlock[] {
  return [...resources.values(), ...calls.values(), ...variables.values(), ...outputs.values(), ...others]
}

export function attributesWithin({ attributes, blocks }: SourceBody): SourceAttribute[] {
  return [...attributes.values(), ...blocks.flatMap(attributesWithin)]
}

export function attributesOf(module: SourceModule): SourceAttribute[] {
  return [...module.locals.values(), ...blocksOf(module).flatMap(attributesWithin)]
}

/** Whether it may hold a reference that cannot be followed. */
export function hidesReferences(module: SourceModule): boolean {
  const isHiding = ({ value, file }: SourceAttribute): boolean =>
    expressionsWithin(value).some(
      ({ kind, start, end }) => kind === 'opaque' && file.text.slice(start, end).includes('{'),
    )
  return module.isIncomplete || attributesOf(module).some(isHiding)
}
