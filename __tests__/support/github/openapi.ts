import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { Ajv } from 'ajv'
import addFormats from 'ajv-formats'

const options = { strict: false, allErrors: true, logger: false } as const
const bodies = addFormats(new Ajv(options))
const parameters = addFormats(new Ajv({ ...options, coerceTypes: true }))

/** Copies a part of the description with its references filled in, so that the rest can be let go. */
function inline(description, node) {
  if (typeof node !== 'object' || node === null) return node
  if (Array.isArray(node)) return node.map((item) => inline(description, item))
  if (node.$ref) {
    const steps = node.$ref.split('/').slice(1)
    return inline(
      description,
      steps.reduce((parent, step) => parent[step], description),
    )
  }
  // Ajv refuses `nullable` without a `type`. Leaving it out only makes the check stricter.
  const entries = Object.entries(node).filter(([key]) => key !== 'nullable' || node.type)
  return Object.fromEntries(entries.map(([key, value]) => [key, inline(description, value)]))
}

function compile(description, method, template, operation) {
  const declared = inline(description, operation.parameters ?? [])
  const validator = (place) => {
    const here = declared.filter((parameter) => parameter.in === place)
    return parameters.compile({
      type: 'object',
      properties: Object.fromEntries(here.map(({ name, schema }) => [name, schema])),
      required: here.filter(({ required }) => required).map(({ name }) => name),
      additionalProperties: false,
    })
  }
  const body = inline(description, operation.requestBody?.content['application/json'].schema)
  // GitHub ignores a field that it does not know, which would let a misspelt one through.
  const strictBody = body?.properties ? { ...body, additionalProperties: false } : body
  return {
    id: operation.operationId,
    method: method.toUpperCase(),
    pattern: new RegExp(
      `^${template.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, (_, name) => `(?<${name}>${name === 'path' ? '.' : '[^/]'}+)`)}$`,
    ),
    validators: {
      path: validator('path'),
      query: validator('query'),
      body: bodies.compile(strictBody ?? { type: 'null' }),
    },
  }
}

/** Reads GitHub's OpenAPI description, and returns a function that checks a request against the named operations. */
export function loadChecker(operationIds: string[]) {
  const file = createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json')
  const description = JSON.parse(readFileSync(file, 'utf8'))
  const operations = Object.entries(description.paths).flatMap(([template, methods]) =>
    Object.entries(methods)
      .filter(([, operation]) => operationIds.includes(operation.operationId))
      .map(([method, operation]) => compile(description, method, template, operation)),
  )
  return (method: string, pathname: string, search: URLSearchParams, body: unknown) => {
    const operation = operations.find((each) => each.method === method && each.pattern.test(pathname))
    if (!operation) return { problems: [`${method} ${pathname} is not an operation that the stand-in serves`] }
    const segments = Object.entries(operation.pattern.exec(pathname).groups)
    const path = Object.fromEntries(segments.map(([name, value]) => [name, decodeURIComponent(value)]))
    const request = { path, query: Object.fromEntries(search), body }
    const problems = Object.entries(operation.validators).flatMap(([part, validate]) =>
      validate(request[part]) ? [] : [`${operation.id}: ${bodies.errorsText(validate.errors, { dataVar: part })}`],
    )
    return { id: operation.id, ...request, problems }
  }
}
