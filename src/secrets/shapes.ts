import { once } from '../values/memoised.ts'
import { namedSecretsInText } from './named.ts'

// Every repetition is bounded or ends its pattern, so that matching takes linear time.
const SHAPES = [
  /PRIVATE KEY(?: BLOCK)?-----|PuTTY-User-Key-File|AGE-SECRET-KEY-1/,
  /:\/\/[^\s/:@]{0,128}:(?!\$\{|\{\{|\$[A-Z_]{1,64}@)[^\s/@]{1,256}@/, // a URL's password
  /\b(?:AKIA|ASIA)[A-Z2-7]{16}\b/, // AWS
  /\bgh[pousr]_[A-Za-z\d]{30}|\bgithub_pat_\w{22}|\bgl(?:pat|rt|dt|ptt)-[\w-]{20}/, // GitHub, GitLab
  /\bxox[abeprs]-[\w-]{10}|\bxapp-\d-[\w-]{10}|hooks\.slack\.com\/(?:services|workflows|triggers)\/\w/, // Slack
  /discord(?:app)?\.com\/api\/webhooks\/\d|\.webhook\.office\.com\/webhook/,
  /\bAIza[\w-]{35}|\bya29\.[\w-]{20}|\bGOCSPX-[\w-]{20}/, // Google
  /[?&](?:sig|X-Amz-Signature|X-Goog-Signature)=[\w%+/]{16}/, // signed URLs
  /\bhv[sbr]\.[\w-]{24}|\.atlasv1\.[\w-]{20}/, // Vault, HCP Terraform
  /\b[sr]k_(?:live|test)_[A-Za-z\d]{16}|\bwhsec_[A-Za-z\d]{24}|\bsk-(?:proj-|ant-|[A-Za-z\d]{12})[\w-]{20}/,
  /\bnpm_[A-Za-z\d]{36}|\bpypi-AgE[\w-]{20}|\bdckr_pat_[\w-]{20}|\bdo[opr]_v1_[a-f\d]{32}|\bSG\.[\w-]{22}\.[\w-]{20}/,
  /\btskey-[\w-]{20}|\bglsa_\w{32}|\bdapi[a-f\d]{32}/, // Tailscale, Grafana, Databricks
  /(?<![\w-])eyJ[\w-]{8,2048}\.eyJ[\w-]{8}/, // a JSON web token
  /\bBearer (?=[A-Za-z._~+/-]{0,64}\d)[\w.~+/-]{8}|\bBasic (?=[A-Za-z]{0,64}[\d+/=])[A-Za-z\d+/=]{12}/,
  /\bH4sI[A-Za-z\d+/]{16}/, // gzip in base64, as cloud-init takes it: no copy could be found inside
]

const anyShape = once(() => new RegExp(SHAPES.map(({ source }) => source).join('|')))

/** Whether text plainly holds a secret, whatever the plan marks. */
export function looksSecret(text: string): boolean {
  return anyShape().test(text) || namedSecretsInText(text).length > 0
}
