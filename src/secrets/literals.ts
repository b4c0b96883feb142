import { type Expression, expressionsWithin } from '../hcl/syntax.ts'
import type { ConfiguredModule } from '../input/plan.ts'
import type { SourceBody, SourceModule } from '../input/source/model.ts'
import type { Stack } from '../input/stack.ts'
import { isObject, type Json } from '../values/json.ts'
import { walk } from './leaves.ts'

/** Adds every string in a value, and every key. */
function addTexts(texts: Set<string>, value: Json | undefined): void {
  walk(value, (inner) => {
    if (typeof inner === 'string') texts.add(inner)
    else if (isObject(inner)) for (const key of Object.keys(inner)) texts.add(key)
  })
}

/** Terragrunt can write anything into a file that it generates, such as a secret from the environment. */
function writtenIn({ attributes, blocks }: SourceBody): Expression[] {
  const kept = [...attributes.values()].filter(({ file }) => !file.isGenerated)
  return [...kept.map(({ value }) => value), ...blocks.flatMap(writtenIn)]
}

function addWritten(texts: Set<string>, { resources, calls, variables, outputs, locals }: SourceModule): void {
  const blocks = [resources, calls, variables, outputs].flatMap((byName) => [...byName.values()])
  for (const whole of writtenIn({ attributes: locals, blocks })) {
    for (const expression of expressionsWithin(whole))
      if (expression.kind === 'literal') addTexts(texts, expression.value)
  }
}

function addConstants(
  texts: Set<string>,
  { resources = [], module_calls = {}, variables = {} }: ConfiguredModule,
): void {
  for (const { expressions } of [...resources, ...Object.values(module_calls)]) {
    walk(expressions, (expression) => {
      if (isObject(expression)) addTexts(texts, expression.constant_value)
    })
  }
  for (const variable of Object.values(variables)) addTexts(texts, variable.default)
  for (const { module } of Object.values(module_calls)) if (module) addConstants(texts, module)
}

/** The strings that the modules write out. A variable file is not among them: a job may write it from its secrets. */
export function literalTexts({ plan, source }: Stack): ReadonlySet<string> {
  const texts = new Set<string>()
  for (const module of new Set(source?.modules.values())) addWritten(texts, module)
  if (plan?.rootModule) addConstants(texts, plan.rootModule)
  return texts
}

/** The strings that come from outside the source: the values of variables, and the outputs of other states. */
export function suppliedTexts({ plan, baseline }: Stack): ReadonlySet<string> {
  const texts = new Set<string>()
  for (const { variables, state } of [plan, baseline].filter((one) => one !== undefined)) {
    for (const { value } of Object.values(variables)) addTexts(texts, value)
    for (const { type, values } of state) {
      if (type === 'terraform_remote_state') addTexts(texts, values?.outputs)
      if (type === 'tfe_outputs') addTexts(texts, [values?.values ?? null, values?.nonsensitive_values ?? null])
    }
  }
  return texts
}
