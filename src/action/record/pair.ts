import { dirname, extname, posix } from 'node:path'
import { InputError } from '../../errors.ts'
import type { PlanFile } from '../../input/discover.ts'
import type { InputFile } from '../../input/files.ts'
import { outsideCache } from '../../input/terragrunt/paths.ts'
import { codeSpan } from '../../values/words.ts'

type PathMatcher = (file: PlanFile, plan: PlanFile, plans: readonly PlanFile[]) => boolean

const folderOf = ({ path }: InputFile): string => dirname(outsideCache(path))
const withoutExtension = (label: string): string => label.slice(0, label.length - extname(label).length)

/** By the paths after the fixed part of each glob, the surest first. */
const FITS: PathMatcher[] = [
  // plans/app.json and logs/app.log; plans/app/tfplan.json and replans/app/tfplan.json
  (file, plan) => file.label === plan.label,
  // app.json and app.apply.log
  (file, plan, plans) =>
    withoutExtension(file.label) === plan.label && !plans.some(({ label }) => label === file.label),
  // app/plan.json and app/apply.log
  (file, plan, plans) =>
    folderOf(file) === folderOf(plan) && plans.every((other) => other === plan || folderOf(other) !== folderOf(plan)),
  // plans/app/tfplan.json and logs/app/apply.log
  (file, plan) => posix.dirname(file.label) === plan.label,
]

/** Which of the files that `input` names is this plan's. One file and one plan belong together, whatever they are called. */
export function fileOfPlan(
  input: string,
  files: readonly PlanFile[],
  plan: PlanFile,
  plans: readonly PlanFile[],
): InputFile | undefined {
  if (plans.length === 1 && files.length === 1) return files[0]
  for (const fits of FITS) {
    const [file, other] = files.filter((one) => fits(one, plan, plans))
    if (file && other) {
      const both = `${codeSpan(file.shown)} and ${codeSpan(other.shown)}`
      throw new InputError(`\`${input}\` has both ${both} for ${codeSpan(plan.shown)}. Narrow it to one.`)
    }
    if (file) return file
  }
  return undefined
}
