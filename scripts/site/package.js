// Adds to dist/ a zip of the site, and the whole app in one file.
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { DIST, built, minify, page } from "./page.js";

const [ZIP, ONE_FILE] = ["rookery.zip", "rookery.html"];

const names = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter(
  (name) => ![ZIP, ONE_FILE].includes(name) && statSync(`${DIST}/${name}`).isFile(),
);
writeFileSync(
  `${DIST}/${ZIP}`,
  zipSync(Object.fromEntries(names.map((name) => [name, readFileSync(`${DIST}/${name}`)]))),
);

const folder = built(/^worker-/);
const wasm = readFileSync(`${folder}/worker_bg.wasm`, "base64");
const start = `wasm_bindgen.initSync({ module: Uint8Array.from(atob("${wasm}"), (c) => c.charCodeAt(0)) });`;
writeFileSync(
  `${DIST}/${ONE_FILE}`,
  page(Buffer.from(minify(readFileSync(`${folder}/worker.js`, "utf8") + start))).html,
);
console.log(`Wrote dist/${ZIP} and dist/${ONE_FILE}`);
