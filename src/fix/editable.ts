import type { Source, SourceFile, SourceModule } from '../input/source/model.ts'
import type { NoFixReason } from './model.ts'

/** What `init` and Terragrunt fill, even where a module call names it by a local path. */
export function isInCache(path: string): boolean {
  return /(?:^|\/)\.(?:terraform|terragrunt-cache)\//.test(path)
}

/** Undefined if the file may be edited. */
export function whyNotEditable({ path, isDownloaded, isGenerated }: SourceFile): NoFixReason | undefined {
  if (isGenerated) return 'It is set in a file that Terragrunt generates.'
  if (isDownloaded || isInCache(path)) return 'It is set in a downloaded module.'
  return /^(?:\.\.\/|\/|[A-Za-z]:)/.test(path) ? 'It is set in a file outside the repository.' : undefined
}

export function isEditable(module: SourceModule | undefined): module is SourceModule {
  return (
    module !== undefined &&
    !module.isIncomplete &&
    module.files.every((file) => file.isGenerated || !whyNotEditable(file))
  )
}

/** Outside the root module's folder, other root modules may call it too. */
export function isShared({ path, isShared = false }: SourceModule): boolean {
  return isShared || path.startsWith('..')
}

/** A file for `-var-file` is the sign of one root module with several states. */
export function servesOtherStates(module: SourceModule, { variableFiles }: Source): boolean {
  return isShared(module) || variableFiles.some(({ isAutomatic }) => !isAutomatic)
}
