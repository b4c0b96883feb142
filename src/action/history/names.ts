import { digestOf } from '../github/digest.ts'

// Later releases must find what this one uploaded, so these names never change.

const LONGEST_SLUG = 60

/** Readable, allowed in an artifact's or a file's name, and different for each text. */
function slugOf(text: string): string {
  return [text.replace(/\W+/g, '-').slice(0, LONGEST_SLUG).replace(/^-|-$/g, ''), digestOf(text, 12)]
    .filter(Boolean)
    .join('-')
}

const EXTENSION = '.history.json'

export const historyFileName = (stack: string): string => slugOf(stack) + EXTENSION

export const isHistoryFileName = (name: string): boolean =>
  /^[\w-]+$/.test(name.replace(EXTENSION, '')) && name.endsWith(EXTENSION)

/** The artifact of a step that records one stack. */
export const stackArtifactName = (stack: string): string => `plan-triage-history-${slugOf(stack)}`

/** The artifact of a step that records several. `group` tells apart such steps in one run. */
export const groupArtifactName = (group: string): string => `plan-triage-histories${group && `-${slugOf(group)}`}`
