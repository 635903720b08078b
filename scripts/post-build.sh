#!/bin/sh
# Does for the site the few things that Trunk has no setting for.
set -eu
release=$(cat target/release-name)

# The editor, Python and Clang come from npm. Without them the rest of the site works, and says so.
if [ -d node_modules/@yowasp/clang ]; then
    workbench=$(node scripts/build-workbench.js "$TRUNK_STAGING_DIR")
    page=$(sed "s|<title>|<meta name=\"rookery-workbench\" content=\"./$workbench/\" />&|" "$TRUNK_STAGING_DIR/index.html")
    printf '%s\n' "$page" >"$TRUNK_STAGING_DIR/index.html"
else
    echo "warning: this site will run no programs. Run ./dev build, or npm ci first." >&2
fi
cd "$TRUNK_STAGING_DIR"

# Trunk does not hash a worker's file names, so a page could meet another release's worker.
mkdir "worker-$release"
mv worker.js worker_bg.wasm worker-loader.js "worker-$release"

# The service worker is told what to store.
files=$(find . -type f ! -name index.html ! -name service-worker.js | sort | sed 's/.*/"&",/')
script=$(cat service-worker.js)
printf 'const RELEASE = "%s";\nconst FILES = [\n%s\n];\n%s\n' "$release" "$files" "$script" >service-worker.js

# A copy of the wasm for pages that may not fetch it: see static/start.js.
wasm=$(echo app-*.wasm)
printf 'var ROOKERY_WASM = "%s";\n' "$(base64 <"$wasm" | tr -d '\n')" >"$wasm.js"

# Only `trunk serve` adds this inline script, which reloads the page. The policy has to let it run.
if grep -q __TRUNK_ADDRESS__ index.html; then
    page=$(sed "s/script-src /&'unsafe-inline' /" index.html)
    printf '%s\n' "$page" >index.html
fi
