import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { globSync } from 'tinyglobby'
import type { ProviderSchema } from './shapes.ts'

const PLATFORM = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`

/** The packages that need Terraform 0.12 are in a prefix of their own, but today's engine runs them too. */
function pluginOf(lab: string, name: string, version: string): string {
  const file = `terraform-provider-${name}_v${version}{,_x*}`
  const [plugin] = globSync([`plugins/**/${file}`, `old/bin/${file}`], { cwd: lab, absolute: true })
  if (!plugin) throw new Error(`${lab} has no terraform-provider-${name} ${version}`)
  return plugin
}

/** What `terraform providers schema -json` says of one provider in a conda prefix. No provider is configured. */
export function readSchema(lab: string, name: string, version: string): ProviderSchema {
  const folder = mkdtempSync(join(tmpdir(), 'plan-triage-schema.'))
  const terraform = (...args: string[]): string =>
    execFileSync(join(lab, 'bin/terraform'), args, {
      cwd: folder,
      env: { HOME: folder, CHECKPOINT_DISABLE: '1' },
      encoding: 'utf8',
      maxBuffer: 2 ** 29,
    })
  try {
    const plugins = join(folder, 'plugins/registry.terraform.io/hashicorp', name, version, PLATFORM)
    mkdirSync(plugins, { recursive: true })
    if (name !== 'terraform') {
      const plugin = pluginOf(lab, name, version)
      symlinkSync(plugin, join(plugins, basename(plugin)))
    }
    writeFileSync(join(folder, 'main.tf'), `provider "${name}" {}\n`)
    terraform('init', '-no-color', '-plugin-dir=plugins')
    const schemas: Record<string, ProviderSchema> = JSON.parse(
      terraform('providers', 'schema', '-json'),
    ).provider_schemas
    return Object.values(schemas)[0] ?? {}
  } finally {
    rmSync(folder, { recursive: true })
  }
}
