/** Stands in a text for a part that is known only after apply, as in `${aws_sqs_queue.jobs.arn}/*`. */
export function placeholderFor(reference = 'unknown'): string {
  // A double quote would end the JSON string in which a template puts it.
  return `\${${reference.replaceAll('"', "'")}}`
}

/** For a part of which not even the origin is known. */
export const UNNAMED_PLACEHOLDER = placeholderFor()

/** The reference, if the text is a placeholder and nothing else. An IAM policy variable has a colon, and is none. */
export function referenceIn(text: string): string | undefined {
  return /^\$\{([\w-]+(?:[.[][^}]*)?)\}$/.exec(text)?.[1]?.replaceAll("'", '"')
}

const PLACEHOLDER = /\$\{[\w-]+(?:[.[][^}]*)?\}/g

export const withoutPlaceholders = (text: string): string => text.replace(PLACEHOLDER, '')
