// Adds to the site in dist/ a zip of it, and the whole app in one file.
import assert from "node:assert";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";

const ZIP = "rookery.zip";
const ONE_FILE = "rookery.html";

/** @type {(name: string, encoding?: BufferEncoding) => string} */
const read = (name, encoding = "utf8") => readFileSync(`dist/${name}`, encoding);

/** @type {(code: string) => string} */
const inline = (code) => `<script>${code}</script>`;

/** @returns {Uint8Array} */
function zip() {
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (const name of readdirSync("dist", { recursive: true, encoding: "utf8" })) {
    const isOfSite = name !== ZIP && name !== ONE_FILE && statSync(`dist/${name}`).isFile();
    if (isOfSite) files[name] = readFileSync(`dist/${name}`);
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
  html = html.replace(/<meta name="rookery-python".*?>/, "");
  html = html.replace(icon, `data:image/svg+xml;base64,${read(icon, "base64")}`);
  // The scripts come before the policy, so it has to allow only the worker.
  html = html.replace("script-src 'self'", "script-src blob:");
  html = html.replace("worker-src 'self' data:", "worker-src blob:");
  html = html.replace(/<script[^>]* src="(.*?)"[^>]*><\/script>/g, (_, name) => inline(read(name)));
  return html.replace(workerTag, () => workerTag + data);
}

writeFileSync(`dist/${ZIP}`, zip());
writeFileSync(`dist/${ONE_FILE}`, oneFile());
console.log(`Wrote dist/${ZIP} and dist/${ONE_FILE}`);
