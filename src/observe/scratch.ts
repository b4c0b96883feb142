import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { readText } from '../input/source/files.ts'
import type { RootFile } from './root-files.ts'

/** Where the engine runs. All of it lies in one folder that only this user can open. */
export interface Scratch {
  /** The copy of the root module. */
  root: string
  statePath: string
  environment: NodeJS.ProcessEnv
  isInitialised: boolean
}

const LOCK_FILE = '.terraform.lock.hcl'
/** The engine writes to these, so a link would lead it to the real ones. */
const WRITTEN = /^\.?terraform\.tfstate|^\.terraform\.lock\.hcl$|^(?:crash\.log|errored\.tfstate)$/i
/**
 * Extra arguments can name the real state, and a log holds values in clear. The wrappers of setup-terraform and
 * setup-opentofu would save the plan as the step's output. The Action's inputs hold its token.
 */
const NOT_PASSED_ON = /^(?:TF_CLI_ARGS|TF_LOG|TF_TEMP_LOG_PATH$|TF_ENCRYPTION$|GITHUB_OUTPUT$|INPUT_)/i

/** A provider that is stopped leaves its socket in TMPDIR, and a socket's whole path must fit in 104 bytes. */
const ROOM_FOR_SOCKETS = 80

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    // A user may be allowed through a folder, and not to list it.
    return []
  }
}

function link(names: string[], real: string, copy: string): void {
  for (const name of names) symlinkSync(join(real, name), join(copy, name))
}

/** Makes the folders that lead to `real`, with links to all beside them, so that a path with `..` finds what it did. */
function mirrorPath(real: string, top: string): string {
  const parent = dirname(real)
  const copy = parent === real ? top : join(mirrorPath(parent, top), basename(real))
  mkdirSync(copy)
  const siblings = parent === real ? [] : namesIn(parent).filter((name) => name !== basename(real))
  link(siblings, parent, dirname(copy))
  return copy
}

/** Fills `folder` with a copy of the root module that has no backend, and shares only what `init` installed. */
export function makeScratch(folder: string, source: string, files: RootFile[], inherited: NodeJS.ProcessEnv): Scratch {
  const real = realpathSync.native(source)
  const root = mirrorPath(real, join(folder, 'tree'))
  for (const { name, text } of files) writeFileSync(join(root, name), text, { flag: 'wx' })
  const others = namesIn(real).filter((name) => !WRITTEN.test(name) && !files.some((file) => file.name === name))
  link(others, real, root)
  if (existsSync(join(real, LOCK_FILE))) copyFileSync(join(real, LOCK_FILE), join(root, LOCK_FILE))

  // The real data folder also remembers the backend.
  const [realData, data] = [resolve(real, inherited.TF_DATA_DIR || '.terraform'), join(folder, 'data')]
  mkdirSync(data)
  const installed = namesIn(realData).filter((name) => name === 'providers' || name === 'modules')
  const isInitialised = installed.includes('providers')
  if (isInitialised) link(installed, realData, data)

  const workspace = inherited.TF_WORKSPACE || readText(join(realData, 'environment'))?.trim() || 'default'
  const stateFolder = workspace === 'default' ? root : join(root, 'terraform.tfstate.d', encodeURIComponent(workspace))
  mkdirSync(stateFolder, { recursive: true })
  const environment = {
    ...Object.fromEntries(Object.entries(inherited).filter(([name]) => !NOT_PASSED_ON.test(name))),
    TF_DATA_DIR: data,
    TF_WORKSPACE: workspace,
    TF_INPUT: '0',
    CHECKPOINT_DISABLE: '1',
    ...(Buffer.byteLength(folder) <= ROOM_FOR_SOCKETS && { TMPDIR: folder }),
  }
  return { root, statePath: join(stateFolder, 'terraform.tfstate'), environment, isInitialised }
}
