#!/usr/bin/env bash
# Installs the program from a Git URL and from the packaged crate, and runs each outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# check NAME SOURCE...
check() {
    cargo install --quiet --debug --locked --root "$scratch/$1" "${@:2}"
    [[ $(cd / && printf '2 1\n#.\n.#\n-1 -1\n' | "$scratch/$1/bin/rookery") == 2 ]]
    echo "Installing from $1 works"
}

# A repository of its own holds the files as they are now, committed or not.
mkdir "$scratch/repository"
tar -c --exclude={./.git,./dist,./node_modules,./target,./.fuzz/corpus} . | tar -x --no-same-owner -C "$scratch/repository"
git -C "$scratch/repository" init --quiet
git -C "$scratch/repository" add --all
git -C "$scratch/repository" -c user.name=check -c user.email=check@example.invalid commit --quiet --message check
check git --git "file://$scratch/repository"

rm -f "$CARGO_TARGET_DIR"/package/rookery-*.crate
cargo package --quiet --locked --allow-dirty --no-verify
tar -xf "$CARGO_TARGET_DIR"/package/rookery-*.crate -C "$scratch"
check crate --path "$scratch"/rookery-*
