#!/bin/sh
# Trunk does not hash a worker's file names, so a cached worker could meet a newer page. This
# moves the worker into a folder named after its contents, and tells the page where that is.
set -eu
cd "$TRUNK_STAGING_DIR"

folder=worker-$(cat worker.js worker_bg.wasm | cksum | tr -cs '0-9\n' '-')
mkdir "$folder"
mv worker.js worker_bg.wasm worker-loader.js "$folder"
sed "s|WORKER_FOLDER|$folder|" index.html >index.new
mv index.new index.html
