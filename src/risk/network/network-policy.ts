import { childOf, isEmpty, isObject, type Json, membersOf, stableText } from '../../values/json.ts'
import { ALL_PORTS, ALL_PROTOCOLS, parsePorts, parseProtocol, type Service } from './ports.ts'
import { type Located, locate, ruleAt, type WrittenRule } from './read.ts'

// https://kubernetes.io/docs/concepts/services-networking/network-policies/

const AND = ', '
const OWN_NAMESPACE = 'in this namespace'
const ANY_POD = 'any pod'

/** A typed resource has `ip_block = [{…}]` where a manifest has `ipBlock = {…}`. */
function field(value: Json | undefined, name: string): Json[] {
  const found =
    childOf(value, name) ??
    childOf(
      value,
      name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase()),
    )
  return isObject(found) ? [found] : membersOf(found)
}

/** All that a selector asks of an object. */
function termsOf(selector: Json | undefined, prefix = ''): string[] {
  const labels = field(selector, 'match_labels').flatMap((map) => (isObject(map) ? Object.entries(map) : []))
  const expressions = field(selector, 'match_expressions').map(stableText)
  return [...labels.map(([key, value]) => `${key}=${value}`), ...expressions].map((term) => prefix + term).sort()
}

function podsOf(peer: Json): string {
  const [namespaces] = field(peer, 'namespace_selector')
  const terms = [
    ...termsOf(field(peer, 'pod_selector')[0]),
    ...(namespaces === undefined ? [OWN_NAMESPACE] : termsOf(namespaces, 'namespace ')),
  ]
  return terms.join(AND) || ANY_POD
}

function serviceOf(port: Json): Service {
  const [first = '', last] = [...field(port, 'port'), ...field(port, 'end_port')]
  const ports = parsePorts(last ? `${first}-${last}` : String(first))
  return { protocol: parseProtocol(String(field(port, 'protocol')[0] ?? 'tcp')), ports }
}

/** The ingress of a NetworkPolicy whose `spec` is at this path. */
export function networkPolicyRules(resource: Located, specPath: string): WrittenRule[] {
  return locate(resource, specPath).flatMap((spec) => {
    const types = field(spec.value, 'policy_types')
    if (isEmpty(spec.value) || (types.length > 0 && !types.includes('Ingress'))) return []
    const selected = termsOf(field(spec.value, 'pod_selector')[0]).join(AND)
    const targets = selected ? [selected] : []
    const allowed = locate(spec, 'ingress').flatMap(({ path, value }) => {
      // The provider may store an empty block as a null member.
      if (!isObject(value) && !(value === null && typeof path.at(-1) === 'number')) return []
      const ports = field(value, 'ports').map(serviceOf)
      const common = {
        targets,
        portsPath: path,
        services: ports.length > 0 ? ports : [{ protocol: ALL_PROTOCOLS, ports: ALL_PORTS }],
      }
      const peers = field(value, 'from')
      if (peers.length === 0) return [ruleAt(path, common)]
      return peers.map((peer) => {
        const [block] = field(peer, 'ip_block')
        if (!block) return ruleAt(path, { ...common, sources: [podsOf(peer)] })
        return ruleAt(path, {
          ...common,
          sources: field(block, 'cidr').map(String),
          except: field(block, 'except').map(String),
        })
      })
    })
    // To be selected by any policy is what closes a pod to all else.
    return [...allowed, ruleAt(spec.path, { allows: false, priority: 1, targets, isImplied: true })]
  })
}

/** Beyond this, selectors are told apart by their text alone. */
const MOST_SELECTORS = 100

/** A selector takes in those that ask for more, so each rule also gets the narrower ones that `others` name. */
export function selectorWidener(others: readonly WrittenRule[]): (rule: WrittenRule) => WrittenRule {
  const widened = (own: readonly string[], named: readonly string[]): string[] => {
    if (named.length > MOST_SELECTORS) return [...own]
    const takesIn = (wide: string, narrow: string): boolean =>
      wide === ANY_POD
        ? /=|namespace|\{/.test(narrow)
        : wide.split(AND).every((term) => narrow.split(AND).includes(term))
    return [...new Set([...own, ...named.filter((narrow) => own.some((wide) => takesIn(wide, narrow)))])]
  }
  const sources = [...new Set(others.flatMap((rule) => rule.sources))]
  const targets = [...new Set(others.flatMap((rule) => rule.targets))]
  return (rule) => ({ ...rule, sources: widened(rule.sources, sources), targets: widened(rule.targets, targets) })
}
