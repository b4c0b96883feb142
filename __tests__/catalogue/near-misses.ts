/** Where a value says that its object lies. Each pattern matches the name of the place alone. */
const SCOPES = {
  account: /(?<![\w-])\d{12}(?![\w-])/g,
  project: /(?<=\bprojects\/)[\w-]+/g,
  region: /(?<=\b(?:regions|locations)\/)(?!global\b)[\w-]+|\b[a-z]{2}-[a-z]+-\d\b|\b(?:us|europe|asia)-[a-z]+\d\b/g,
  zone: /(?<=\b(?:zones|hostedzone)\/)[\w-]+/g,
  subscription: /(?<=\bsubscriptions\/)[\w-]+/g,
  'resource group': /(?<=\bresourceGroups\/)[\w-]+/gi,
  namespace: /(?<=\bnamespaces\/)[\w-]+/g,
}

/** The attributes by which a resource says where it lies itself. */
const OWN_SCOPES = ['project', 'region', 'location', 'zone', 'namespace', 'domain', 'org_id', 'resource_group_name']

/** Names that the service gives out once in the whole world, so that they need no account or region. */
const UNIQUE_NAMES = [/^(?:sg|sn|svc|listener|pb|i|o)-[0-9a-z]+$/, /^[^/]+@[^/]+\.gserviceaccount\.com$/]

/** Azure gives one role an id under each subscription that may assign it. */
const ROLE_DEFINITION = /\/roleDefinitions\/[\da-f-]{36}$/

/** Another name of the same shape, so that the entry's pattern still matches. */
const another = (name) =>
  name.replace(/.$/, (last) => (/\d/.test(last) ? `${(Number(last) + 1) % 10}` : last === 'a' ? 'b' : 'a'))

const moved = (value, pattern) => JSON.parse(JSON.stringify(value).replace(pattern, another))
const has = (value, pattern) => JSON.stringify(value).search(pattern) >= 0
const isUnique = (value) => [value].flat().some((name) => UNIQUE_NAMES.some((pattern) => pattern.test(name)))

function movedValues({ pair }, needsNoScope) {
  return Object.entries(SCOPES).flatMap(([scope, pattern]) =>
    pair.flatMap((value, side) => {
      if (!has(value, pattern) || ROLE_DEFINITION.test(value)) return []
      const elsewhere = moved(value, pattern)
      const misses = [[`only the ${scope} changes`, { pair: pair.with(side, value).with(1 - side, elsewhere) }]]
      if ([value].flat().every((one) => typeof one === 'string') && Array.isArray(value))
        misses.push([`the same name in another ${scope} is added`, { pair: [value, [...value, ...elsewhere]] }])
      if (!needsNoScope && !isUnique(pair[1 - side]))
        misses.push([`side ${side} is in another ${scope}`, { pair: pair.with(side, elsewhere) }])
      return misses
    }),
  )
}

function movedResources({ pair, given = {}, state = [] }) {
  const attributes = OWN_SCOPES.filter((name) => given[name] && JSON.stringify(pair).includes(given[name]))
  const misses = attributes.map((name) => [
    `the resource has another ${name}`,
    { given: { ...given, [name]: another(given[name]) } },
  ])
  const arn = state.find(({ values }) => values.arn)?.values.arn
  const bare = state.flatMap(({ values }) => Object.values(values)).filter((name) => !`${name}`.startsWith('arn:'))
  const name = bare.find((one) => pair.includes(one)) ?? bare[0]
  if (!arn || isUnique(name)) return misses
  const qualified = pair.find((value) => `${value}`.startsWith('arn:'))
  const scopes = ['account', 'region'].filter((scope) => qualified && has(arn, SCOPES[scope]))
  return [
    ...misses,
    ...scopes.map((scope) => [
      `a bare name is read in another ${scope}`,
      { pair: [qualified, name], given: { ...given, arn: moved(arn, SCOPES[scope]) } },
    ]),
  ]
}

/** The example with its object, or its resource, in another account, region, project and so on: `[what, example]`. */
export function missesInScope(example, needsNoScope = false) {
  if (!example.pair) return []
  return [...movedValues(example, needsNoScope), ...movedResources(example)].map(([what, miss]) => [
    what,
    { ...example, ...miss },
  ])
}
