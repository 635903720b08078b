#!/usr/bin/env bash
# On a machine with no tools and no package manager, ./dev must name all that it lacks at once.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir "$scratch/bin"
for program in bash cut dirname grep mkdir sed sort; do
    ln -s "$(command -v "$program")" "$scratch/bin"
done

fail() {
    cat "$scratch/output"
    echo "error: $1" >&2
    exit 1
}

if PATH=$scratch/bin ROOKERY_TOOLS=$scratch/tools ./dev test >"$scratch/output" 2>&1; then
    fail "./dev test passed without its tools"
fi
for name in Rust Node.js ShellCheck Python g++ "A Java" WebKit; do
    grep -q "^  - $name" "$scratch/output" || fail "./dev did not ask for $name"
done
if grep -q Compiling "$scratch/output"; then
    fail "./dev began to compile before it had its tools"
fi
echo "./dev names every missing tool at once"
