#!/usr/bin/env bash
# Lints the guests' page, and checks its JSDoc types. It needs Node 18 or later.
set -euo pipefail
tools=build_spec/page
cd "$(dirname "$0")/../.."
npm install --prefix "$tools" --no-package-lock --no-audit --no-fund --loglevel=error
"$tools/node_modules/.bin/eslint" --config "$tools/eslint.config.mjs" resources/web
"$tools/node_modules/.bin/tsc" --project "$tools"
