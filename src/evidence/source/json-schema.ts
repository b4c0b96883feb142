import type { JsonSchema } from '../../hcl/json.ts'

const body: JsonSchema = {}
const dynamic = { labels: 1, expressions: ['iterator'], blocks: { content: body } }
body.blocks = { dynamic }

const resource = {
  labels: 2,
  expressions: ['depends_on', 'provider'],
  blocks: {
    dynamic,
    lifecycle: { expressions: ['ignore_changes', 'replace_triggered_by'] },
    provisioner: { labels: 1 },
    connection: {},
  },
}

/** The parts of the language that `.tf.json` files are read for. A provider's own blocks are read as attributes. */
export const CONFIGURATION_SCHEMA: JsonSchema = {
  isLiteral: true,
  blocks: {
    resource,
    data: resource,
    module: { labels: 1, expressions: ['depends_on'] },
    variable: { labels: 1, expressions: ['type'], isLiteral: true, blocks: { validation: {} } },
    output: { labels: 1, expressions: ['depends_on'] },
    locals: {},
    provider: { labels: 1 },
    check: { labels: 1 },
    import: { expressions: ['to'] },
    moved: { expressions: ['from', 'to'] },
    terraform: { isLiteral: true, blocks: { required_providers: { isLiteral: true } } },
  },
}
