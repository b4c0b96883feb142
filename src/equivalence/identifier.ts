import { type Equivalence, foldCase, fromText, fromWord } from './equivalence.ts'

const MAC = /^(?:[\da-f]{2}([:-])(?:[\da-f]{2}\1){4}[\da-f]{2}|(?:[\da-f]{4}\.){2}[\da-f]{4}|[\da-f]{12})$/i
const GUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i

export const mac: Equivalence = {
  id: 'mac',
  means: 'the same MAC address',
  source: 'https://pkg.go.dev/net#ParseMAC',
  canonical: fromText((text) => (MAC.test(text) ? foldCase(text).match(/\w\w/g)?.join(':') : undefined)),
}

export const guid: Equivalence = {
  id: 'guid',
  means: 'the same GUID',
  source: 'https://www.rfc-editor.org/rfc/rfc9562#section-4',
  canonical: fromText((text) => {
    const bare = text.startsWith('{') && text.endsWith('}') ? text.slice(1, -1) : text
    return GUID.test(bare) ? foldCase(bare) : undefined
  }),
}

const AZURE_ID = /^\/(?:subscriptions\/[\w-]+|providers\/microsoft\.\w+)(?:\/[^/?#\n]+)*\/?$/i
const BELOW_COSMOS_ACCOUNT = /(?<=\/microsoft\.documentdb\/databaseaccounts\/[^/]+)\/.*/i

const GOOGLE_LINK =
  /^(?:(?:https:)?\/\/([a-z\d-]+)\.googleapis\.com\/(?:(?:([a-z]+)\/)?(?:v\d\w*|alpha|beta)\/)?|\/)?(projects\/\S+)$/
/** No two of these use one path, so theirs can stand alone. `projects/p/instances/i` is also Spanner's and Bigtable's. */
const IMPLIED_SERVICE = /^(?:compute|container|cloudkms|certificatemanager|networksecurity|pubsub|sql|sqladmin)$/

/** Cosmos DB tells its databases and containers apart by case. */
function foldAzureId(id: string): string {
  const below = BELOW_COSMOS_ACCOUNT.exec(id)?.[0] ?? ''
  const steps = below.split('/').map((step, at) => (at % 2 === 0 ? step : foldCase(step)))
  return foldCase(id.slice(0, id.length - below.length)) + steps.join('/')
}

function readSelfLink(link: string): string | undefined {
  const [, host, api, path] = GOOGLE_LINK.exec(link) ?? []
  // Under storage.googleapis.com a path names a bucket and an object, whatever it looks like.
  if (!path || host === 'storage') return undefined
  const service = host === 'www' ? api : host
  return !service || IMPLIED_SERVICE.test(service) ? path : `//${service}.googleapis.com/${path}`
}

export const azureId: Equivalence = {
  id: 'azure-id',
  means: 'the same Azure resource id',
  source: 'https://learn.microsoft.com/azure/azure-resource-manager/management/resource-name-rules',
  canonical: fromWord((word) => (AZURE_ID.test(word) ? foldAzureId(word) : undefined)),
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
  canonical: fromWord(readSelfLink),
}
