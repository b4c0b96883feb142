#!/usr/bin/env bash
# expressions.sh [SEED...]: works out generated expressions, and compares each value with that of `terraform console`.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

# The HCL grammar is WebAssembly, which only a bundle can import.
quietly "$REPOSITORY/node_modules/.bin/esbuild" "$REPOSITORY/scripts/lab/expressions/compare.ts" --bundle \
  --platform=node --format=esm --loader:.wasm=file --outfile="$SCRATCH/compare.mjs" \
  --banner:js="import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);"

[ $# -gt 0 ] || set -- 1 2 3
for seed in "$@"; do
  node "$SCRATCH/compare.mjs" "$seed" || fail "seed $seed"
done
