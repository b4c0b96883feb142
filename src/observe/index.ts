import { tmpdir } from 'node:os'
import { contextOf } from '../classify/plan-context.ts'
import type { Config } from '../config/model.ts'
import { InputError } from '../errors.ts'
import type { StackInput } from '../input/inputs.ts'
import type { Plan } from '../input/plan.ts'
import { counted } from '../values/words.ts'
import { type ImportResult, readAll } from './attempts.ts'
import { providersNeedState, rootProviderOf } from './providers.ts'
import { readRootFiles } from './root-files.ts'
import { importer } from './round.ts'
import { makeScratch } from './scratch.ts'
import { engineFor, inSession } from './session.ts'
import { chooseTargets } from './targets.ts'

export interface ObserveOptions {
  config: Config
  /** Every object, and not only those with a blind spot. */
  all?: boolean
  /** Where the scratch copy is made. */
  temporaryFolder?: string
  /** Gets lines that hold only counts. */
  onProgress: (line: string) => void
}

const PROGRESS_STEPS = 10

function checkPlan({ changes, state, engineVersion = '' }: Plan): void {
  if (changes.length === 0 && state.some(({ mode }) => mode === 'managed')) {
    throw new InputError('A `-refresh-only` plan does not list the objects to read. Give an ordinary plan.')
  }
  if (/^(?:0|1\.[0-4])\./.test(engineVersion)) {
    throw new InputError('A fresh reading needs `import` blocks. Plan with Terraform 1.5 or later, or with OpenTofu.')
  }
}

/** Reads the plan's objects afresh, by planning their import in a scratch copy of the root module. */
export async function observe(
  { stack, rootModule, plan }: StackInput & { plan: Plan },
  { config, all = false, temporaryFolder = tmpdir(), onProgress }: ObserveOptions,
): Promise<ImportResult[]> {
  checkPlan(plan)
  const targets = chooseTargets(contextOf({ ...stack, plan }, config), all)
  if (targets.length === 0) return []
  const root = rootModule?.source.modules.get('')
  if (!rootModule || !root) {
    throw new InputError('A fresh reading needs the root module that was planned. Give its folder as the source.')
  }
  if (rootModule.copy && rootModule.source.lacksGeneratedFiles) {
    throw new InputError(
      'A fresh reading of a Terragrunt unit needs its `.terragrunt-cache`. Take it where the unit was planned.',
    )
  }
  const files = readRootFiles(rootModule.folder)
  const providers = files.flatMap((file) => file.providers)

  return inSession(temporaryFolder, async (session) => {
    const scratch = makeScratch(session.folder, rootModule.folder, files, process.env)
    const engine = engineFor(plan, session, scratch)
    if (!scratch.isInitialised) {
      onProgress('Installing providers and modules')
      const { succeeded } = await engine('init', ['-backend=false', '-no-color'])
      if (!succeeded) return targets.map(({ resource }) => ({ resource, obstacle: 'not-installed' }))
    }
    let [read, asked] = [0, 0]
    const onRead = (): void => {
      if (++read % Math.ceil(asked / PROGRESS_STEPS) === 0) onProgress(`  ${read} of ${asked}`)
    }
    const run = importer({ plan, engine, scratch, needsState: providersNeedState(providers, root), onRead })
    return readAll(
      targets,
      (resource) => rootProviderOf(resource, plan, providers),
      (imports) => {
        read = 0
        asked = imports.length
        onProgress(`Reading ${counted(asked, 'object')}`)
        return run(imports)
      },
    )
  })
}
