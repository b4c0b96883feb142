import { existsSync } from 'node:fs'
import { dirname, join, posix } from 'node:path'
import type { Expression } from '../../hcl/syntax.ts'
import { childOf, isObject, isScalar, type Json } from '../../values/json.ts'
import { relativePath } from '../source/files.ts'

/** What an expression in one of a unit's files can read. */
export interface UnitScope {
  unit: string
  /** The folder of the included file that the expression is in, or else of the unit's first. */
  parent: string
  repositoryRoot: string
  /** The value of `root.name`, as in `local.region`. */
  lookUp: (root: string, name: string) => Json | undefined
}

function findAbove(folder: string, name: string): string | undefined {
  const parent = dirname(folder)
  if (parent === folder) return undefined
  return existsSync(join(parent, name)) ? join(parent, name) : findAbove(parent, name)
}

type UnitFunction = (scope: UnitScope, operands: Json[]) => Json | undefined

const FUNCTIONS = new Map<string, UnitFunction>([
  ['get_terragrunt_dir', ({ unit }) => unit],
  ['get_original_terragrunt_dir', ({ unit }) => unit],
  ['get_parent_terragrunt_dir', ({ parent }) => parent],
  ['get_repo_root', ({ repositoryRoot }) => repositoryRoot],
  ['get_path_to_repo_root', ({ unit, repositoryRoot }) => relativePath(unit, repositoryRoot)],
  ['path_relative_to_include', ({ unit, parent }) => relativePath(parent, unit)],
  ['path_relative_from_include', ({ unit, parent }) => relativePath(unit, parent)],
  ['find_in_parent_folders', ({ unit }, [name = 'terragrunt.hcl']) => findAbove(unit, String(name))],
  ['dirname', (_, [path]) => dirname(String(path))],
  ['basename', (_, [path]) => posix.basename(String(path))],
])

function evaluateAll(expressions: Expression[], scope: UnitScope): Json[] | undefined {
  const values = expressions.map((each) => evaluate(each, scope))
  return values.every((value) => value !== undefined) ? values : undefined
}

/**
 * Works out the paths and mocks that units write: literals, locals, and Terragrunt's functions of paths. It runs nothing
 * and reads no environment. An object keeps the members that could be worked out.
 */
export function evaluate(expression: Expression | undefined, scope: UnitScope): Json | undefined {
  switch (expression?.kind) {
    case 'literal':
      return expression.value
    case 'tuple':
      return evaluateAll(expression.items, scope)
    case 'template': {
      const parts = evaluateAll(expression.parts, scope)
      return parts?.every(isScalar) ? parts.join('') : undefined
    }
    case 'object':
      return Object.fromEntries(
        expression.entries.map(({ key, value }) => evaluateAll([key, value], scope)).filter((entry) => !!entry),
      )
    case 'index': {
      const { target } = expression
      const key = evaluate(expression.key, scope)
      if (typeof key !== 'string') return undefined
      if (target.kind === 'variable') return scope.lookUp(target.name, key)
      const value = evaluate(target, scope)
      return isObject(value) ? childOf(value, key) : undefined
    }
    case 'call': {
      const operands = evaluateAll(expression.operands, scope)
      return operands && FUNCTIONS.get(expression.name)?.(scope, operands)
    }
    default:
      return undefined
  }
}
