/** The file of the entries that span services. It is read last, so a service's own entries come first. */
export const CONVENTIONS = 'conventions'

/**
 * The providers whose entries are filed by service. A type's service is the word after the provider's name, unless
 * the type starts with words that are listed here. The longest such start decides.
 */
const SERVICES: Record<string, Record<string, string>> = {
  aws: {
    acm: 'acmpca',
    apigateway: 'api apigatewayv2',
    autoscaling: 'appautoscaling',
    bedrock: 'bedrockagent bedrockagentcore',
    'cost-management': 'budgets ce',
    directconnect: 'dx',
    'directory-service': 'directory',
    ec2: 'ami ebs eip instance key launch placement spot volume',
    ecr: 'ecrpublic',
    elasticbeanstalk: 'elastic',
    elb: 'alb lb',
    emr: 'emrserverless',
    eventbridge: 'cloudwatch_event pipes scheduler schemas',
    iam: 'accessanalyzer',
    'identity-center': 'identitystore ssoadmin',
    opensearch: 'elasticsearch opensearchserverless',
    rds: 'db docdb docdbelastic neptune',
    redshift: 'redshiftserverless',
    route53: 'route53domains',
    s3: 'glacier s3control s3tables',
    servicecatalog: 'servicecatalogappregistry',
    ses: 'sesv2',
    ssm: 'ssmquicksetup',
    vpc: 'default ec2_managed ec2_transit flow internet nat network route security subnet vpn',
    waf: 'fms shield wafregional wafv2',
  },
  azurerm: {
    'active-directory': 'active',
    'analysis-services': 'analysis',
    'api-management': 'api',
    'app-service': 'app function linux_function linux_web service static windows_function windows_web',
    authorization: 'pim role user',
    backup: 'data_protection recovery site',
    cdn: 'frontdoor',
    cognitive: 'ai',
    compute:
      'availability disk image linux managed_disk marketplace orchestrated proximity snapshot ssh virtual_machine windows *virtual',
    containers: 'container kubernetes redhat',
    cosmosdb: 'mongo',
    'data-factory': 'data',
    dns: 'private_dns',
    iot: 'iotcentral iothub',
    'key-vault': 'key',
    'logic-apps': 'logic',
    'machine-learning': 'machine',
    monitor: 'application_insights log',
    network:
      'application bastion express firewall ip lb local nat private private_dns_zone_virtual public route subnet traffic virtual web_application',
    policy: '*policy blueprint management resource_policy subscription_policy',
    redis: 'managed_redis',
    resources: 'resource subscription',
    security: 'sentinel',
  },
  cloudflare: {
    account: 'api notification',
    dns: 'record',
    'load-balancing': 'healthcheck load',
    rules: 'filter firewall list managed page ruleset',
    ssl: 'authenticated certificate client custom origin',
    'waiting-room': 'waiting',
    workers: 'd1 hyperdrive pages queue worker',
    'zero-trust': 'access fallback split teams tunnel zero',
  },
  digitalocean: {
    dns: 'domain record',
    droplet: 'ssh volume',
    kubernetes: 'container',
    network: 'certificate firewall floating loadbalancer reserved vpc',
    project: 'tag',
  },
  github: {
    actions: 'dependabot',
    organization: 'enterprise membership team user',
    repository: 'branch issue',
  },
  gitlab: { project: 'branch deploy label pipeline repository tag', user: 'personal' },
  google: {
    'access-context-manager': 'access',
    'app-engine': 'app',
    'artifact-registry': 'artifact',
    'certificate-manager': 'certificate privateca',
    cloudbuild: 'cloudbuildv2',
    cloudfunctions: 'cloudfunctions2',
    'cloud-run': 'cloud_run',
    'cloud-scheduler': 'cloud_scheduler',
    'cloud-tasks': 'cloud_tasks',
    gke: 'container',
    iam: 'service_account',
    identity: 'cloud_identity',
    network: 'service_networking vpc',
    redis: 'memorystore',
    'resource-manager': 'folder org organization project',
    'secret-manager': 'secret',
    vertex: 'colab discovery gemini notebooks workbench',
  },
  kubernetes: {
    admission: 'mutating validating',
    autoscaling: 'horizontal',
    cluster: 'api certificate limit namespace priority resource',
    config: 'secret',
    network: 'endpoints ingress service',
    rbac: 'cluster_role default_service_account role service_account',
    storage: 'csi persistent',
    workloads: 'cron daemon daemonset deployment env job pod replication stateful',
  },
  okta: { auth: 'authenticator', hooks: 'event inline', policy: 'network threat trusted', user: 'admin profile' },
  vault: {
    auth: '*auth approle cert github jwt kubernetes ldap token',
    kv: 'generic',
    system: 'audit mount namespace password policy quota',
  },
}

function serviceOf(type: string, services: Record<string, string>): string {
  const rest = `${type.replace(/^[^_]*_/, '').replace(/(?<=[a-z])\*$/, '')}_`
  const [listed] = Object.entries(services)
    .flatMap(([service, starts]) => starts.split(' ').map((start) => ({ service, start })))
    .filter(({ start }) => rest.startsWith(`${start}_`))
    .sort((left, right) => right.start.length - left.start.length)
  const word = rest.replace(/_.*/, '')
  return listed?.service ?? (word.includes('*') ? CONVENTIONS : word)
}

/** Entries about risks are filed by topic: the first that matches decides, so their order must be in sight. */
const TOPICS: Readonly<Record<string, string>> = {
  policy: 'access',
  grant: 'access',
  restriction: 'access',
  firewall: 'firewalls',
  'allow-list': 'firewalls',
  'network-policy': 'firewalls',
  setting: 'safeguards',
  protection: 'safeguards',
}

/** Where an entry on these types belongs, under src/catalogue/providers. */
export function fileOf(provider: string, types: readonly string[], kind = ''): string {
  if (TOPICS[kind]) return `${provider}/${TOPICS[kind]}.yaml`
  const services = SERVICES[provider]
  if (!services) return `${provider}.yaml`
  const [service, another] = new Set(types.map((type) => serviceOf(type, services)))
  return `${provider}/${another ? CONVENTIONS : service}.yaml`
}
