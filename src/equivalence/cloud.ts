import type { Equivalence } from './equivalence.ts'
import { foldCase, fromText, fromWord } from './reading.ts'

const AZURE_ID = /^\/(?:subscriptions\/[\w-]+|providers\/microsoft\.\w+)(?:\/[^/?#\n]+)*\/?$/i
// Under storage.googleapis.com a path names a bucket and an object, whatever it looks like.
const GOOGLE_API = /^(?:https:)?\/\/(?!storage\.)[a-z\d-]+\.googleapis\.com\/(?:(?:[a-z]+\/)?(?:v\d\w*|alpha|beta)\/)?/

export const azureId: Equivalence = {
  id: 'azure-id',
  means: 'the same Azure resource id',
  source: 'https://learn.microsoft.com/azure/azure-resource-manager/management/resource-name-rules',
  canonical: fromWord((word) => (AZURE_ID.test(word) ? foldCase(word) : undefined)),
}

export const azureLocation: Equivalence = {
  id: 'azure-location',
  means: 'the same Azure region',
  source: 'https://github.com/hashicorp/go-azure-helpers/blob/main/resourcemanager/location/normalize.go',
  canonical: fromText((text) => (/^[a-z][a-z\d ]*$/i.test(text) ? foldCase(text).replaceAll(' ', '') : undefined)),
}

export const selfLink: Equivalence = {
  id: 'self-link',
  means: 'the same Google Cloud resource',
  source: 'https://google.aip.dev/122',
  canonical: fromWord((word) => /^\/?(projects\/\S+)$/.exec(word.replace(GOOGLE_API, ''))?.[1]),
}
