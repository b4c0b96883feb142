import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../../errors.ts'
import { readHistory } from '../../history/format.ts'
import { decodeText } from '../../input/files.ts'
import { memoised } from '../../values/memoised.ts'
import { ApiError } from '../github/api-errors.ts'
import { type Artifact, downloadArtifact } from '../github/artifacts.ts'
import { createArtifactSearch } from '../github/trusted-artifact.ts'
import { identityOf } from '../identity.ts'
import type { Job } from '../job.ts'
import { checkRoom, type Unpacked, unpack } from '../unpack.ts'
import { groupArtifactName, historyFileName, isHistoryFileName, stackArtifactName } from './names.ts'
import { type HistoryLookup, type HistoryStore, NOT_RECORDED } from './store.ts'

/** Each stack that is looked for by its own name takes up to four requests, of a thousand an hour. */
const MOST_OWN_LOOKUPS = 50

const EXPIRED = 'It has expired.'
const UNTRUSTED =
  'None comes from a push to the default branch, or from a workflow in `history-workflow` that ran there.'
const TOO_MANY = `Only ${MOST_OWN_LOOKUPS} stacks of a step are looked for one by one. Record them in one step.`

/** The paths of an artifact's histories by file name, or why it has none. */
interface Opened {
  files: ReadonlyMap<string, string>
  cause?: string
  hasFailed?: boolean
}

const lacking = (cause?: string): Opened => ({ files: new Map(), cause })
const textOf = (path: string): string => decodeText(readFileSync(path))

/** What tells this step's artifact from another's in the same run, if it records several stacks. */
export function groupOf({ inputs }: Job): string {
  return inputs.name ?? identityOf(inputs).id
}

function lastPlanned(text: string): string {
  return readHistory(text, '').history?.applies.at(-1)?.plannedAt ?? ''
}

/** The histories that earlier runs uploaded. */
export function openArtifactStore(job: Job): HistoryStore {
  const { github, event, inputs } = job
  const defaultBranch = event.payload.repository?.default_branch
  const search = createArtifactSearch(github, { defaultBranch, workflows: inputs['history-workflow'] })
  const unpacked: Unpacked = { bytes: 0 }
  let refusal: string | undefined
  let ownLookups = 0

  async function download(artifact: Artifact): Promise<Opened> {
    checkRoom(unpacked, artifact.size_in_bytes, artifact.name)
    const folder = join(job.folder, 'earlier-histories', String(artifact.id))
    const names = unpack((await downloadArtifact(github, artifact)).bytes, folder, artifact.name, unpacked)
    return { files: new Map(names.filter(isHistoryFileName).map((name) => [name, join(folder, name)])) }
  }

  const open = memoised(async (name: string): Promise<Opened> => {
    try {
      if (refusal) return { ...lacking(refusal), hasFailed: true }
      // What GitHub refuses for one name it refuses for all.
      const { artifact, hasUntrusted } = await search(name).catch((error) => {
        refusal = error.message
        throw error
      })
      if (!artifact) return lacking(hasUntrusted ? UNTRUSTED : undefined)
      // An older one may hold proof that a later apply has ended, so it does not stand in.
      return artifact.expired ? lacking(EXPIRED) : await download(artifact)
    } catch (error) {
      if (error instanceof ApiError || error instanceof InputError)
        return { ...lacking(error.message), hasFailed: true }
      throw error
    }
  })

  async function find(stack: string): Promise<HistoryLookup> {
    const opened = [++ownLookups > MOST_OWN_LOOKUPS ? lacking(TOO_MANY) : await open(stackArtifactName(stack))]
    for (const group of new Set([groupOf(job), ''])) opened.push(await open(groupArtifactName(group)))
    const failure = opened.find(({ hasFailed }) => hasFailed)
    if (failure?.cause) return { missing: failure.cause, hasFailed: true }
    const texts = opened.flatMap(({ files }) => files.get(historyFileName(stack)) ?? []).map(textOf)
    // A group's artifact carries every stack forward, so its own age says nothing of this stack's.
    const [text] = texts.sort((one, other) => Date.parse(lastPlanned(other)) - Date.parse(lastPlanned(one)))
    return text === undefined ? { missing: opened.find(({ cause }) => cause)?.cause ?? NOT_RECORDED } : { text }
  }

  return { find, filesOfGroup: async () => (await open(groupArtifactName(groupOf(job)))).files }
}
