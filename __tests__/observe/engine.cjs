// Stands in for `terraform` and `tofu`. STAND_IN names a folder: its world.json says what each import id finds (values,
// or an error), and each call is added to its calls.jsonl.
const { appendFileSync, existsSync, readFileSync, readdirSync, statSync, writeFileSync } = require('node:fs')
const { basename, join } = require('node:path')

const home = process.env.STAND_IN
const world = JSON.parse(readFileSync(join(home, 'world.json'), 'utf8'))
const [verb, ...args] = process.argv.slice(2)
const flag = (name) => args.find((arg) => arg.startsWith(`-${name}=`)).slice(name.length + 2)
const read = (path) => (existsSync(path) && statSync(path).isFile() ? readFileSync(path, 'utf8') : undefined)

const files = Object.fromEntries([...readdirSync('.'), ...(world.peek ?? [])].map((name) => [name, read(name)]))
const data = readdirSync(process.env.TF_DATA_DIR)
const call = { program: basename(process.argv[1]), verb, args, files, data, env: process.env, pid: process.pid }
appendFileSync(join(home, 'calls.jsonl'), `${JSON.stringify(call)}\n`)

function complain(summary, detail = '', range = undefined) {
  console.log(JSON.stringify({ '@level': 'error', '@message': summary, diagnostic: { summary, detail, range } }))
  process.exitCode = 1
}

function plan() {
  // A real engine would write these too, had it the real state in hand.
  writeFileSync('terraform.tfstate', 'overwritten')
  writeFileSync('.terraform.lock.hcl', 'overwritten')
  if (world.hangs) {
    console.log('{"type":"refresh_complete"}')
    return setInterval(() => {}, 1000)
  }
  if (world.error) return complain(world.error)
  const [filename, text] = Object.entries(files).find(([name]) => /^plan-triage-\d+\.tf$/.test(name))
  const imports = [...text.matchAll(/to = (.+)\n {2}(?:id|identity) = (.+)/g)].map(([, to, by]) => ({
    to,
    found: world.objects[by.startsWith('"') ? JSON.parse(by) : by],
  }))
  const invalid = imports.find(({ found }) => found === 'invalid')
  if (invalid) {
    const line = text.split('\n').indexOf(`  to = ${invalid.to}`) + 2
    return complain('Invalid value', '', { filename, start: { line } })
  }
  const crashes = imports.some(({ found }) => found === 'crash')
  if (crashes) complain('Plugin did not respond')
  const resources = (crashes ? [] : imports).flatMap(({ to, found }) => {
    if (found === undefined) complain('Cannot import non-existent remote object', `While importing to "${to}"`)
    else if (typeof found === 'string') complain(found)
    else return { address: to, mode: 'managed', type: 'any', name: 'any', values: found }
    return []
  })
  const { variables = {} } = world
  const prior_state = { values: { root_module: { resources } } }
  writeFileSync(flag('out'), JSON.stringify({ format_version: '1.2', planned_values: {}, variables, prior_state }))
}

if (verb === 'plan') plan()
else if (verb === 'show' && read(args[1]).includes('unshowable')) process.exitCode = 1
else if (verb === 'show') console.log(`[command]/bin/terraform-bin show\n${read(args[1])}\n::debug::exitcode: 0`)
else if (verb === 'providers') console.log(JSON.stringify(world.schemas ?? {}))
else if (verb !== 'init' || world.initFails) process.exitCode = 1
