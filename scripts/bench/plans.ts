import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

// A recorded plan of three services, each an instance of one module with ten resources, is multiplied.
export const RECORDED = fileURLToPath(
  new URL('../../__tests__/fixtures/cases/engine-service-modules/', import.meta.url),
)
const RESOURCES_PER_SERVICE = 10

/** Of ten services, two are edited, one is new, and the rest have drifted. */
const MODELS = ['billing', 'search', 'mobile', 'search', 'search', 'billing', 'search', 'search', 'search', 'search']

interface Service {
  model: string
  name: string
}

/** Each item that belongs to a recorded service, once for each service modelled on it. */
function multiplied(items: unknown[], services: Service[]): string {
  const texts = items.map((item) => JSON.stringify(item))
  const ownerOf = (text: string): string | undefined => /module\.service\[\\"(\w+)/.exec(text)?.[1]
  const owned = (model?: string): string[] => texts.filter((text) => ownerOf(text) === model)
  const byModel = new Map(MODELS.map((model) => [model, owned(model)]))
  const copies = services.flatMap(({ model, name }) => byModel.get(model)?.map((text) => text.replaceAll(model, name)))
  return `[${[...owned(), ...copies].join()}]`
}

function writeSource(folder: string, services: Service[]): void {
  cpSync(join(RECORDED, 'source'), folder, { recursive: true })
  const main = readFileSync(join(folder, 'main.tf'), 'utf8')
  const lineOf = (model: string): string => new RegExp(`^ {4}${model} .*\n`, 'm').exec(main)?.[0] ?? ''
  const lines = services.map(({ model, name }) => lineOf(model).replace(model, name))
  writeFileSync(
    join(folder, 'main.tf'),
    main.replace(/(?<=services = \{\n)(?: {4}.*\n)+/, () => lines.join('')),
  )
}

/** Writes `plan.json`, of about this many resources, into `folder`. */
export function writePlan(folder: string, resources: number, hasSource: boolean): string {
  const services = Array.from({ length: resources / RESOURCES_PER_SERVICE }, (_, at): Service => {
    const model = MODELS[at % MODELS.length] as string
    return { model, name: `${model}${at}` }
  })
  const lists: string[] = []
  const frame = JSON.stringify(JSON.parse(readFileSync(join(RECORDED, 'plan.json'), 'utf8')), (key, value) =>
    ['child_modules', 'resource_changes', 'resource_drift', 'relevant_attributes'].includes(key)
      ? `<list ${lists.push(multiplied(value, services)) - 1}>`
      : value,
  )
  const file = join(folder, 'plan.json')
  writeFileSync(
    file,
    frame.replace(/"<list (\d+)>"/g, (_, at) => lists[at] as string),
  )
  if (hasSource) writeSource(folder, services)
  return file
}
