import { InputError } from '../errors.ts'
import { parseAddress } from '../values/address.ts'
import type { JsonObject } from '../values/json.ts'
import { formatPath, type Path } from '../values/path.ts'
import { readDocuments } from './documents.ts'
import { decodeText } from './files.ts'
import type { Check, Plan, ResourceChange, StateObject } from './plan.ts'
import { planSchema, type RawChange, type RawPlan, type StateModule } from './plan-schema.ts'
import { blockAddress } from './source/locate.ts'
import { MAKE_PLAN, refuseObject } from './wrong-file.ts'

/** The data itself is returned, because zod's copy would lack the keys that it does not check, and any `__proto__`. */
function checked(data: JsonObject, fileName: string): RawPlan {
  if (!('planned_values' in data || 'resource_changes' in data)) refuseObject(data, fileName)
  if (!/^[01](?:\.|$)/.test(String(data.format_version ?? 1))) {
    throw new InputError(`${fileName} is in a newer plan format than version 1. Upgrade Plan Triage.`)
  }
  const issue = planSchema.safeParse(data).error?.issues[0]
  if (issue) throw new InputError(`${fileName} has a malformed ${formatPath(issue.path as Path)}. ${MAKE_PLAN}`)
  return data as RawPlan
}

function addressOf(
  { mode = 'managed', type, name, index }: Omit<RawChange, 'change'>,
  module: string | undefined,
): string {
  const key = index === undefined ? '' : `[${JSON.stringify(index)}]`
  return `${module ? `${module}.` : ''}${blockAddress({ mode, type, name })}${key}`
}

/** A plan that another tool has trimmed can lack the mode. */
function completed(resource: RawChange): ResourceChange {
  if (resource.address && resource.mode) return resource as ResourceChange
  const address = resource.address ?? addressOf(resource, resource.module_address)
  return { ...resource, address, mode: resource.mode ?? parseAddress(address)?.mode ?? 'managed' }
}

function stateObjects({ address: module, resources = [], child_modules = [] }: StateModule): StateObject[] {
  const prefix = module ? `${module}.` : ''
  const own = resources.map((object) => {
    const hasIndex = object.index === undefined || object.address.endsWith(']')
    return object.address.startsWith(prefix) && hasIndex ? object : { ...object, address: addressOf(object, module) }
  })
  return [...own, ...child_modules.flatMap(stateObjects)]
}

function checksOf({ checks }: RawPlan): Check[] {
  return (checks ?? []).flatMap((check) =>
    (check.instances?.length ? check.instances : [check]).map(({ address, status, problems = [] }) => ({
      address: address.to_display,
      status,
      messages: problems.map(({ message }) => message),
    })),
  )
}

/** OpenTofu does not name itself. It has its own registry, and lacks `complete`, which Terraform writes from 1.8. */
function engineOf({ complete, terraform_version = '', configuration, resource_changes }: RawPlan): Plan['engine'] {
  if (complete !== undefined) return 'terraform'
  const providers = Object.values(configuration?.provider_config ?? {}).map(({ full_name }) => full_name)
  const names = [...providers, resource_changes?.[0]?.provider_name]
  const usesItsRegistry = names.some((name) => name?.startsWith('registry.opentofu.org/'))
  return usesItsRegistry || /^1\.(?:[89]|\d\d)\./.test(terraform_version) ? 'opentofu' : 'terraform'
}

export function toPlan(data: JsonObject, fileName: string): Plan {
  const raw = checked(data, fileName)
  return {
    engine: engineOf(raw),
    engineVersion: raw.terraform_version,
    timestamp: raw.timestamp,
    errored: raw.errored ?? false,
    complete: raw.complete,
    variables: raw.variables ?? {},
    changes: (raw.resource_changes ?? []).map(completed),
    drift: (raw.resource_drift ?? []).map(completed),
    deferred: (raw.deferred_changes ?? []).map((one) => ({
      reason: one.reason,
      change: completed(one.resource_change),
    })),
    outputs: raw.output_changes ?? {},
    state: stateObjects(raw.prior_state?.values?.root_module ?? {}),
    stateOutputs: raw.prior_state?.values?.outputs ?? {},
    checks: checksOf(raw),
    invocations: (raw.action_invocations ?? []).map((invocation) => ({
      address: invocation.address,
      triggeredBy: invocation.lifecycle_action_trigger?.triggering_resource_address,
      config_values: invocation.config_values,
      config_sensitive: invocation.config_sensitive,
    })),
    providers: raw.configuration?.provider_config ?? {},
    rootModule: raw.configuration?.root_module,
    notObserved: raw.not_observed,
  }
}

/** Reads what `show -json` printed: one plan, or one for each of Terragrunt's units. */
export function readPlan(bytes: Uint8Array, fileName: string): Plan[] {
  return readDocuments(decodeText(bytes), fileName).map(({ data }) => toPlan(data, fileName))
}
