import type { Json } from '../values/json.ts'
import { exactNumber, literal, marked, refuse } from './document.ts'

const NULL = /^(?:|~|null|Null|NULL)$/
const TRUE = /^(?:true|True|TRUE|y|Y|yes|Yes|YES|on|On|ON)$/
const FALSE = /^(?:false|False|FALSE|n|N|no|No|NO|off|Off|OFF)$/
const NOT_FINITE = /^[+-]?\.(?:inf|nan)$/i
const RADIX = /^([+-]?)0(x[\da-f]+|b[01]+|o?[0-7]+)$/i
const FLOAT = /^[+-]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[+-]?\d+)?$/i

/** An unquoted scalar by YAML 1.1, as go-yaml reads it for Helm: `no` is false, and `0644` is 420. */
export function readAsHelm(text: string): Json {
  if (NULL.test(text)) return null
  if (TRUE.test(text) || FALSE.test(text)) return TRUE.test(text)
  if (NOT_FINITE.test(text)) refuse('JSON has no such number')
  const digits = /^[\d+-]/.test(text) ? text.replaceAll('_', '') : text
  const [, sign, radix] = RADIX.exec(digits) ?? []
  if (radix) return exactNumber(`${sign}${BigInt(/^\d/.test(radix) ? `0o${radix}` : `0${radix}`)}`)
  return FLOAT.test(digits) ? exactNumber(digits) : literal(text)
}

const AGREED = /^(?:|~|null|true|false|-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?)$/i
const TIME = /^(?:[+-]?\d[\d_]*(?::[0-5]?\d)+(?:\.\d*)?$|\d{4}-\d\d?-\d\d?(?:$|[Tt ]))/

/** An unquoted scalar for a reader that we do not know. What readers differ on (`no`, `0644`, `1.0`) equals only itself. */
export function readAsAnyone(text: string): Json {
  if (NOT_FINITE.test(text) || TIME.test(text)) return marked(text, 'unquoted')
  const value = readAsHelm(text)
  return AGREED.test(text) || value === literal(text) ? value : marked(text, 'unquoted')
}
