// Writes docs/known.md from the catalogue: `npm run known`
import { writeFileSync } from 'node:fs'
import { readCatalogue } from '../build/catalogue.ts'
import { KNOWN_PAGE, renderKnown } from './known.ts'

writeFileSync(KNOWN_PAGE, renderKnown(readCatalogue()))
