import { shortened } from '../github/digest.ts'
import { DEFAULT_STATUS_NAME, type Inputs } from './inputs.ts'

const LONGEST_ID = 100

/** What keeps one use of the Action apart from the others on a pull request. */
export interface Identity {
  /** Empty for the only use. */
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
