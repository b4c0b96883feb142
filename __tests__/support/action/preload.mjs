// Loaded before the Action under test. It skips and records each long wait, and keeps the process on loopback.
import dns from 'node:dns'
import { appendFileSync } from 'node:fs'

const { TEST_WAITS_FILE, TEST_TIMEOUT_MS, TEST_DAY } = process.env
const realTimeout = globalThis.setTimeout

// A timer that does not keep the process alive is a time limit, not a wait, and is left its full length.
globalThis.setTimeout = (callback, ms, ...rest) => {
  const timer = realTimeout(callback, ms, ...rest)
  if (ms >= 600) {
    realTimeout(() => {
      if (!timer.hasRef() || timer._destroyed) return
      clearTimeout(timer)
      appendFileSync(TEST_WAITS_FILE, `${ms}\n`)
      callback(...rest)
    }, 10)
  }
  return timer
}

if (TEST_TIMEOUT_MS) {
  const timeout = AbortSignal.timeout.bind(AbortSignal)
  AbortSignal.timeout = () => timeout(Number(TEST_TIMEOUT_MS))
}

if (TEST_DAY) {
  const now = Date.now.bind(Date)
  const shift = Date.parse(TEST_DAY) - now()
  Date.now = () => now() + shift
}

dns.lookup = (host, _options, callback) => callback(new Error(`a test must not look up ${host}`))
