// Adds to the site in dist/ a zip of it, and the whole app in one file.
import assert from "node:assert";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";

const ZIP = "rookery.zip";
const COMPILER_ZIP = "rookery-compiler.zip";
const ONE_FILE = "rookery.html";

/** @type {(name: string, encoding?: BufferEncoding) => string} */
const read = (name, encoding = "utf8") => readFileSync(`dist/${name}`, encoding);

/** @type {(code: string) => string} */
const inline = (code) => `<script>${code}</script>`;

/** @type {(name: string) => boolean} With this one in it, a zip would be too large for some hosts. */
const isCompiler = (name) => name.endsWith("llvm.core.wasm.bin");

/**
 * @param {(name: string) => boolean} isWanted
 * @returns {Uint8Array}
 */
function zip(isWanted) {
  /** @type {import("fflate").Zippable} */
  const files = {};
  for (const name of readdirSync("dist", { recursive: true, encoding: "utf8" })) {
    const isOfSite =
      ![ZIP, COMPILER_ZIP, ONE_FILE].includes(name) && statSync(`dist/${name}`).isFile();
    // The .bin files are packed already.
    const level = name.endsWith(".bin") ? 0 : 6;
    if (isOfSite && isWanted(name)) files[name] = [readFileSync(`dist/${name}`), { level }];
  }
  return zipSync(files);
}

/**
 * What the pattern's group matches in `html`.
 * @param {string} html
 * @param {RegExp} pattern
 * @returns {string}
 */
function find(html, pattern) {
  const match = html.match(pattern);
  assert(match, `The page has no ${pattern}`);
  return match[1];
}

/**
 * A script that holds the counting worker, and tells the app where to find it.
 * @param {string} folder
 * @returns {string}
 */
function workerScript(folder) {
  const worker = `${read(`${folder}/worker.js`)}
    const wasm = atob("${read(`${folder}/worker_bg.wasm`, "base64")}");
    wasm_bindgen.initSync({ module: Uint8Array.from(wasm, (byte) => byte.charCodeAt(0)) });`;
  return `document.querySelector("meta[name=rookery-worker]").content =
    URL.createObjectURL(new Blob([${JSON.stringify(worker)}], { type: "text/javascript" }));`;
}

/**
 * A copy of the page with every file that it names put inside it.
 * @returns {string}
 */
function oneFile() {
  let html = read("index.html");
  const wasm = find(html, /name="rookery-wasm" content="(.*?)"/);
  const workerFolder = find(html, /name="rookery-worker" content="(.*?)\/worker-loader.js"/);
  const icon = find(html, /rel="icon" href="(.*?)"/);
  const workerTag = find(html, /(<meta name="rookery-worker".*?>)/);

  const data = inline(read(`${wasm}.js`)) + inline(workerScript(workerFolder));
  html = html.replace(/<link rel="(manifest|apple-touch-icon)".*?>/g, "");
  html = html.replace(/<meta name="rookery-workbench".*?>/, "");
  html = html.replace(icon, `data:image/svg+xml;base64,${read(icon, "base64")}`);
  // The scripts come before the policy, so it has to allow only the worker.
  html = html.replace("script-src 'self'", "script-src blob:");
  html = html.replace("worker-src 'self' data:", "worker-src blob:");
  html = html.replace(/<script[^>]* src="(.*?)"[^>]*><\/script>/g, (_, name) => inline(read(name)));
  return html.replace(workerTag, () => workerTag + data);
}

writeFileSync(
  `dist/${ZIP}`,
  zip((name) => !isCompiler(name)),
);
writeFileSync(`dist/${COMPILER_ZIP}`, zip(isCompiler));
writeFileSync(`dist/${ONE_FILE}`, oneFile());
console.log(`Wrote dist/${ZIP}, dist/${COMPILER_ZIP} and dist/${ONE_FILE}`);
