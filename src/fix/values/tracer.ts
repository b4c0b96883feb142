import type { Watch } from '../../eval/expression/environment.ts'
import { findAssignment } from '../../eval/root-variables.ts'
import type { Definition } from '../../eval/scope/definitions.ts'
import { arrangeInstances, listInstances } from '../../eval/scope/instances.ts'
import { createRootScope, type ModuleScope } from '../../eval/scope/module.ts'
import { dataValue } from '../../eval/scope/planned.ts'
import { type Body, type Expression, expressionsWithin } from '../../hcl/syntax.ts'
import type { SourceBlock, SourceFile } from '../../input/source/model.ts'
import { memoised, once } from '../../values/memoised.ts'
import type { FixContext } from '../model.ts'
import { attributesOf } from '../syntax.ts'

/** What a value can be traced to. */
export type Origin = Expression | SourceBlock

/** Evaluates the source with each value knowing its origin. */
export interface Tracer {
  root: ModuleScope
  /** Undefined for what only the plan shows. */
  fileOf(origin: Origin): SourceFile | undefined
  /** The same source, with some values changed. */
  revised(watch: Watch): ModuleScope
}

const WRITTEN_OUT = new Set(['literal', 'tuple', 'object'])

export function originOf(node: Expression | Body): Origin | undefined {
  if ('kind' in node) return WRITTEN_OUT.has(node.kind) ? node : undefined
  return 'file' in node ? (node as SourceBlock) : (node as Definition).source
}

function indexFiles({ source }: FixContext): Map<Expression, SourceFile> {
  const attributes = [
    ...[...new Set(source.modules.values())].flatMap(attributesOf),
    ...source.variableFiles.flatMap(({ values }) => [...values.values()]),
  ]
  return new Map(attributes.flatMap(({ value, file }) => expressionsWithin(value).map((each) => [each, file] as const)))
}

export function createTracer(context: FixContext): Tracer {
  const rootInstance = once(() => arrangeInstances(listInstances(context.plan).values()))
  const assignmentOf = memoised((name: string) => findAssignment(context.plan, context.source, name))
  const files = once(() => indexFiles(context))
  const revised = (watch: Watch): ModuleScope =>
    createRootScope({ ...context, rootInstance, assignmentOf, watch, readDeferred: (instance) => dataValue(instance) })
  return {
    root: revised((node, value) => {
      const origin = originOf(node)
      return origin && value.kind !== 'unevaluated' ? { ...value, origin } : value
    }),
    fileOf: (origin) => ('file' in origin ? origin.file : files().get(origin)),
    revised,
  }
}
