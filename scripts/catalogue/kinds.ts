import { Document, visit } from 'yaml'
import * as z from 'zod'
import type { BuiltInEntry } from '../../src/catalogue/entry.ts'
import { fieldTypes } from '../../src/catalogue/field-types.ts'
import type { KindDefinition } from '../../src/catalogue/kinds/definition.ts'
import { KIND_GROUPS } from '../../src/catalogue/kinds/index.ts'
import { renderEquivalences } from './equivalences.ts'
import { code, table } from './markdown.ts'

/** An entry as one would write it: a field a line, a lone name bare, and an example that is only a pair as that pair. */
function asYaml({ id, kind, types, source, accepts, refuses, ...rest }: BuiltInEntry): string {
  const short = (example: typeof accepts): unknown => (Object.keys(example).join() === 'pair' ? example.pair : example)
  const lone = (names: string[]): unknown => (names.length === 1 ? names[0] : names)
  const paths = 'paths' in rest ? { paths: lone(rest.paths) } : undefined
  const fields = { id, kind, types: lone(types), ...paths, ...rest, ...paths }
  const document = new Document([{ ...fields, source, accepts: short(accepts), refuses: short(refuses) }], {
    aliasDuplicateObjects: false,
  })
  visit(document, {
    Collection(_key, node, parents) {
      node.flow = parents.length > 2
    },
  })
  return `\`\`\`yaml\n${document.toString({ lineWidth: 110, flowCollectionPadding: false, singleQuote: true })}\`\`\``
}

function section(kind: string, { doc, fields, scope }: KindDefinition, entries: BuiltInEntry[]): string[] {
  const example = entries.find(({ id }) => id === doc.example)
  if (example?.kind !== kind) throw new Error(`The example of ${kind}, ${doc.example}, is no entry of that kind.`)
  const rows = Object.entries(fields(fieldTypes)).map(([name, schema]) => {
    const says = doc.fields?.[name]
    if (!says) throw new Error(`The kind ${kind} has no doc for its field ${name}.`)
    return [code(name), z.safeParse(schema, undefined).success ? 'no' : 'yes', says]
  })
  return [
    `### ${kind}`,
    scope === 'resource' ? `${doc.says} It takes no \`paths\`.` : doc.says,
    ...(rows.length > 0 ? [table(['field', 'required', 'meaning'], rows)] : []),
    asYaml(example),
  ]
}

export function renderKinds(entries: BuiltInEntry[]): string {
  const groups = Object.entries<Record<string, KindDefinition>>(KIND_GROUPS)
  const contents = groups.map(
    ([title, kinds]) =>
      `- ${title}: ${Object.keys(kinds)
        .map((kind) => `[${kind}](#${kind})`)
        .join(', ')}`,
  )
  return `${[
    '# Kinds and equivalences',
    'Each catalogue entry has a `kind`, which says what sort of fact it states. [Adding a catalogue entry](catalogue.md) describes the fields that all entries share. This page lists each kind with its own fields, and then the formats that `as` can name. `npm run docs` writes it.',
    'Each kind is shown with one built-in entry. `accepts` is an example on which the entry has its effect, and `refuses` is a near miss on which it has none. Most are a pair of values, before and after; [Examples](catalogue.md#examples) explains the longer form. The tests run all of them. Leave both out of an entry in your own config file.',
    [...contents, '- [Equivalences](#equivalences)'].join('\n'),
    ...groups.flatMap(([title, kinds]) => [
      `## ${title}`,
      ...Object.entries(kinds).flatMap(([kind, definition]) => section(kind, definition, entries)),
    ]),
    '## Equivalences',
    'An equivalence reads values of one format and says whether two of them mean the same. A value that it cannot read equals nothing. Each row links to the specification that it follows, and is run when this page is written.',
    renderEquivalences(),
  ].join('\n\n')}\n`
}
