#!/bin/sh
# Names the release after everything that it is built from. Trunk.toml puts the name in the page.
set -eu

describe_inputs() {
    echo "$TRUNK_PROFILE"
    rustc --version
    find .cargo Cargo.* Trunk.toml index.html package-lock.json scripts src static styles workbench -type f -exec cksum {} + | sort
}

mkdir -p target
describe_inputs | cksum | cut -d ' ' -f 1 | tr -d '\n' >target/release-name
