import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DEFAULT_CONFIG_PATH, onlyConfig, USUAL_CONFIG_PATHS } from '../config/load.ts'
import { type Config, DEFAULT_CONFIG } from '../config/model.ts'
import { parseConfig } from '../config/parse.ts'
import { InputError } from '../errors.ts'
import { locate, pathWithin, readBytes } from '../input/files.ts'
import { codeSpan } from '../values/words.ts'
import { findOwnClone, holds, readCheckout } from './checkout.ts'
import { readRepositoryFile } from './github/contents.ts'
import { runsOnDefaultBranch } from './github/event.ts'
import type { Job } from './job.ts'

/** Where a config file may be: on disk, and by its path in the repository. */
interface ConfigLocation {
  onDisk: string
  path: string
}

interface ConfigCopy {
  path: string
  bytes: Buffer
}

/** The places that the `config` input means. Undefined for a file outside the workspace, which no branch holds. */
function placesOf({ inputs, event, workspace, repositoryRoot }: Job): ConfigLocation[] | undefined {
  const inRepository = (path: string): ConfigLocation => ({ path, onDisk: join(repositoryRoot, path) })
  const onDisk = locate(inputs.config, workspace).path
  const typed = pathWithin(workspace, onDisk)
  if (typed === undefined) return undefined
  if (typed === DEFAULT_CONFIG_PATH) return USUAL_CONFIG_PATHS.map(inRepository)
  const inClone = pathWithin(findOwnClone(workspace, onDisk, event) ?? repositoryRoot, onDisk)
  if (inClone !== undefined) return [{ path: inClone, onDisk }]
  return [existsSync(onDisk) ? { path: typed, onDisk } : inRepository(typed)]
}

async function readFromDisk(places: readonly ConfigLocation[]): Promise<ConfigCopy | undefined> {
  const found = places.filter(({ onDisk }) => existsSync(onDisk))
  const place = onlyConfig(found, 'the checkout')
  return place && { path: place.path, bytes: await readBytes({ path: place.onDisk, shown: place.path }) }
}

/** Without `ref`, from the default branch. */
async function readFromGitHub(
  { github }: Job,
  places: readonly ConfigLocation[],
  ref?: string,
): Promise<ConfigCopy | undefined> {
  const found: ConfigCopy[] = []
  for (const { path } of places) {
    const bytes = await readRepositoryFile(github, path, ref)
    if (bytes) found.push({ path, bytes })
  }
  return onlyConfig(found, ref ? codeSpan(ref) : 'the default branch')
}

function isSame(one: ConfigCopy, other: ConfigCopy | undefined): boolean {
  return String(one.bytes).replaceAll('\r', '') === String(other?.bytes).replaceAll('\r', '')
}

function withMasksOf(config: Config, { mask, values }: Config): Config {
  return { ...config, mask: [...config.mask, ...mask], values: values === 'hide' ? values : config.values }
}

/** The copy that may excuse, and the copies of the commit under review, which may only mask. */
async function readCopies(
  job: Job,
  places: readonly ConfigLocation[],
): Promise<{ trusted?: ConfigCopy; proposed: ConfigCopy[] }> {
  const { event, target, repositoryRoot } = job
  const onDisk = await readFromDisk(places)
  const checkout = readCheckout(repositoryRoot)
  const isOfDefaultBranch = !target.baseBranch && runsOnDefaultBranch(event)
  if (onDisk && isOfDefaultBranch && (checkout?.sha ?? event.sha) === event.sha)
    return { trusted: onDisk, proposed: [] }

  const trusted = await readFromGitHub(job, places, target.baseBranch ?? event.payload.repository?.default_branch)
  // A sparse checkout of the head may leave the config's folder out.
  const isHeadOnDisk = checkout
    ? holds(checkout, target.sha) && places.every((place) => existsSync(dirname(place.onDisk)))
    : onDisk !== undefined
  const needsHead = target.sha && !isHeadOnDisk && !isOfDefaultBranch
  const inHead = needsHead ? await readFromGitHub(job, places, target.sha) : undefined
  return { trusted, proposed: [onDisk, inHead].flatMap((copy) => (copy && !isSame(copy, trusted) ? copy : [])) }
}

/**
 * What excuses comes from the base branch, or else the default branch, so that no branch can excuse itself. Masks add
 * up from there and from the head. If any copy cannot be read, the run fails: it may hold patterns that mask secrets.
 */
export async function readConfig(job: Job): Promise<{ config: Config; notes: string[] }> {
  const { inputs, target, workspace } = job
  const file = locate(inputs.config, workspace)
  const places = placesOf(job)
  const { trusted, proposed } = places
    ? await readCopies(job, places)
    : { trusted: await readFromDisk([{ onDisk: file.path, path: file.shown }]), proposed: [] }
  const [edited] = proposed
  if (!trusted && !edited && !places?.some(({ path }) => path === DEFAULT_CONFIG_PATH)) {
    throw new InputError(`The config file ${codeSpan(file.shown)} does not exist. Correct the \`config\` input.`)
  }
  const parse = ({ bytes, path }: ConfigCopy): Config => parseConfig(bytes, path)
  const branch = target.pullNumber || target.isQueued ? 'base' : 'default'
  const note = `is read from the ${branch} branch, so edits to it count once merged. New masks apply at once.`
  return {
    config: proposed.map(parse).reduce(withMasksOf, trusted ? parse(trusted) : DEFAULT_CONFIG),
    notes: edited ? [`${codeSpan(edited.path)} ${note}`] : [],
  }
}
