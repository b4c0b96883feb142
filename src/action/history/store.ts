/** A stack's last history, or a sentence on why there is none. */
export type HistoryLookup =
  | { text: string; missing?: undefined; hasFailed?: undefined }
  | { text?: undefined; missing: string; hasFailed?: boolean }

/** Where histories are kept between runs. Whoever writes one can turn a change into noise, so none is a pull request's to write. */
export interface HistoryStore {
  /** Neither GitHub's refusal nor a damaged file makes it throw. */
  find(stack: string): Promise<HistoryLookup>
  /** The paths, by file name, of the histories that this step's next upload must carry forward. */
  filesOfGroup?(): Promise<ReadonlyMap<string, string>>
}

export const NOT_RECORDED = 'No apply has been recorded.'
