// Runs the stand-in GitHub by itself: npx tsx __tests__/support/github/serve.ts [--port N] [--state FILE]
// It prints its URL. GET /_state returns the state (see state.ts), and PATCH /_state replaces the given parts of it.
// It serves acme/infra, unless the state's `repository` names another; pull request 7 is open, with a head of 40 a's.
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { startGitHub } from './server.ts'

const { values } = parseArgs({ options: { port: { type: 'string', default: '0' }, state: { type: 'string' } } })
const state = values.state ? JSON.parse(readFileSync(values.state, 'utf8')) : {}
const { url } = await startGitHub(state, { port: Number(values.port) })
console.log(url)
