import { posix } from 'node:path'
import { parseReference, stepsOf } from '../../eval/scope/references.ts'
import type { Source, SourceBlock, SourceModule } from '../../input/source/model.ts'
import { isEqual } from '../../values/json.ts'
import { type MoveStatement, writeSteps } from '../../values/move-statement.ts'
import type { Splice } from '../model.ts'
import { insertion, startWithComments } from '../text/write.ts'

const MOVED_FILE = /(?:^|\/)move[ds]\.(?:tf|tofu)$/

/** Whether a `moved` block of the module already has this end of the statement. */
export function hasMoved(
  { others }: SourceModule,
  statement: MoveStatement,
  ...ends: (keyof MoveStatement)[]
): boolean {
  const hasEnd = ({ attributes }: SourceBlock, end: keyof MoveStatement): boolean => {
    const written = attributes.get(end)?.value
    return written !== undefined && isEqual(stepsOf(written), parseReference(writeSteps(statement[end])))
  }
  return others.some((block) => block.type === 'moved' && ends.every((end) => hasEnd(block, end)))
}

/** It goes in the module's file for such blocks, or else above the block that it leads to. */
export function writeMove(
  { from, to }: MoveStatement,
  module: SourceModule,
  target: SourceBlock,
  source: Source,
): Splice {
  const block = `moved {\n  from = ${writeSteps(from)}\n  to   = ${writeSteps(to)}\n}`
  const kept = module.files.find(({ path }) => MOVED_FILE.test(path))
  if (kept?.text.trim()) return insertion(kept, kept.text.trimEnd().length, `\n\n${block}`)
  if (!kept && target.file.syntax === 'native')
    return insertion(target.file, startWithComments(target.file.text, target.start), `${block}\n\n`)
  const path = posix.join(source.directory, module.path, 'moved.tf')
  return insertion(kept ?? { path, text: '', syntax: 'native', isDownloaded: false }, 0, `${block}\n`)
}
