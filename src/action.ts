import { context } from '@actions/github'
import { run } from './action/run.ts'

await run(context, process.env)
