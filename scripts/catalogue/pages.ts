import { readCatalogue } from '../build/catalogue.ts'
import { renderKinds } from './kinds.ts'
import { renderKnown } from './known.ts'

/** The text of each page that is generated from the catalogue, by its path in the repository. */
export function cataloguePages(): [page: string, text: string][] {
  const catalogue = readCatalogue()
  return [
    ['docs/known.md', renderKnown(catalogue)],
    ['docs/kinds.md', renderKinds([...catalogue.values()].flat())],
  ]
}
