import { randomUUID } from 'node:crypto'
import { digestOf, shortened } from './github/digest.ts'
import type { WorkflowEvent } from './github/event.ts'
import { DEFAULT_STATUS_NAME, type Inputs } from './inputs.ts'

const LONGEST_ID = 100

/** What gives a use of the Action a status and labels of its own. */
export interface Identity {
  /** Empty unless it is set, or the job has a matrix. */
  id: string
  statusName: string
}

/** The values of this job's matrix, which `action.yml` passes as JSON. Empty outside a matrix. */
function matrixValues(json = 'null'): string {
  const values: string[] = []
  try {
    JSON.parse(json, (_key, value: unknown) => {
      if (typeof value !== 'object') values.push(String(value))
      return value
    })
    return values.join(', ')
  } catch {
    return json
  }
}

export function identityOf(inputs: Inputs): Identity {
  const matrix = matrixValues(inputs.matrix)
  // GitHub refuses a status whose name holds a character outside the Basic Multilingual Plane.
  const id = shortened((inputs.id ?? matrix).replace(/[\s\u{10000}-\u{10ffff}]+/gu, ' '), LONGEST_ID)
  const name = inputs['status-name']
  const isOwnName = name !== DEFAULT_STATUS_NAME && (matrix === '' || name.includes(id))
  return { id, statusName: id === '' || isOwnName ? name : `${name} (${id})` }
}

/** A path or an artifact's name, less what differs from one run or runner to the next. */
function lasting(typed: string, { runId, payload }: WorkflowEvent, environment: NodeJS.ProcessEnv): string {
  const folders = [environment.RUNNER_TEMP, environment.GITHUB_WORKSPACE].flatMap((folder) => folder || [])
  const runs = [runId, payload.workflow_run?.id]
  return folders
    .reduce((text, folder) => text.replace(folder, ''), typed)
    .replace(/[0-9a-f]{40}/g, '')
    .replace(/(\d{6,})(?:[-_.]\d+)?/g, (whole, id) => (runs.includes(Number(id)) ? '' : whole))
}

/**
 * A use is a step and what it is given to plan, since a called workflow sees nothing of its caller's job or matrix.
 * What only judges the plans, such as `fail-on`, is no part of it.
 */
export function identifyUse(
  inputs: Inputs,
  event: WorkflowEvent,
  environment: NodeJS.ProcessEnv,
): { use: string; resultId: string } {
  const { plan = [], artifact = [], source = '', name = '' } = inputs
  const { workflowFile, job, step, attempt, payload } = event
  const given = [...plan, ...artifact, source, name].map((typed) => lasting(typed, event, environment))
  const chosen = Object.entries(payload.inputs ?? {}).sort()
  const asked = [
    chosen,
    payload.comment?.body?.trim(),
    payload.deployment?.environment,
    payload.workflow_run?.workflow_id,
    environment.TF_WORKSPACE,
  ]
  const use = digestOf([workflowFile, job, step, identityOf(inputs).id, given, asked], 12)
  // Away from GitHub's runners every run may have the same number, and a repeat is then the same use again.
  const isOnRunner = environment.RUNNER_NAME || environment.RUNNER_TRACKING_ID
  return { use, resultId: digestOf(isOnRunner ? randomUUID() : [use, attempt], 10) }
}
