// Turns Trunk's output into a page that holds its own script, styles and wasm.
import assert from "node:assert";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { codeEnd, dataBlock } from "./pack.js";

/** Where Trunk wrote the site, and where the release goes. */
export const [PLAIN = "target/site", DIST = "dist"] = process.argv.slice(2);
const BROWSERS = ["chrome123", "firefox120", "safari17.5"];

/** @type {(data: string, encoding: "hex" | "base64") => string} */
const sha256 = (data, encoding) => createHash("sha256").update(data).digest(encoding);

/** @type {(code: string, loader?: "js" | "css") => string} */
export const minify = (code, loader = "js") =>
  transformSync(code, { loader, minify: true, target: BROWSERS }).code.trim();

/**
 * The path of the one thing in Trunk's output whose name matches.
 * @param {RegExp} pattern
 * @returns {string}
 */
export function built(pattern) {
  const names = readdirSync(PLAIN).filter((name) => pattern.test(name));
  assert.equal(names.length, 1, `${pattern} in ${PLAIN}`);
  return `${PLAIN}/${names[0]}`;
}

/**
 * As `String.replace`, but the pattern has to be there, and `$` in the new text means nothing.
 * @param {string} html
 * @param {RegExp} pattern
 * @param {string} text
 * @returns {string}
 */
function swap(html, pattern, text) {
  assert.match(html, pattern);
  return html.replace(pattern, () => text);
}

/**
 * @param {Buffer} [worker] The worker's whole script, for a page that has to stand alone.
 * @returns {{ html: string, release: string }}
 */
export function page(worker) {
  let html = readFileSync(`${PLAIN}/index.html`, "utf8");
  const styles = [...html.matchAll(/<style[^>]*>(.*?)<\/style>/gs)].map((match) => match[1]);
  html = swap(html, /<(style|script)\b.*?<\/\1>|<link [^>]*>|<!--.*?-->/gs, "").replace(
    /\s*\n\s*/g,
    "\n",
  );

  const boot = minify(readFileSync("static/boot.js", "utf8"));
  const alias = { "rookery-glue": resolve(built(/^app-.*\.js$/)) };
  const options = {
    entryPoints: ["static/start.js"],
    alias,
    bundle: true,
    minify: true,
    target: BROWSERS,
  };
  const start = buildSync({ ...options, format: "esm", write: false }).outputFiles[0].text;

  const own = worker ? "blob:" : "'self'";
  const policy = [
    "default-src 'none'",
    `script-src ${own} 'wasm-unsafe-eval' ${[boot, start].map((code) => `'sha256-${sha256(code, "base64")}'`).join(" ")}`,
    // Sizes and shades reach the styles through attributes.
    "style-src 'unsafe-inline'",
    `img-src ${own} data:`,
    ...["worker", "connect", "manifest"].map((kind) => `${kind}-src ${own}`),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const icon = encodeURIComponent(readFileSync("static/icon.svg", "utf8").trim());
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    `<link rel="icon" href="data:image/svg+xml,${icon}">`,
    worker
      ? ""
      : '<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon-192.png">',
    `<style>${minify(styles.join("\n"), "css")}</style><script>${boot}</script></head>`,
  ];
  const wasm = readFileSync(built(/^app-.*\.wasm$/));
  const tail = [
    dataBlock("packed-app", wasm, codeEnd(wasm)),
    worker ? dataBlock("packed-worker", worker, 0) : "",
    `<script type="module">${start}</script></body>`,
  ];
  html = swap(swap(html, /<\/head>/, head.join("")), /<\/body>/, tail.join(""));
  const release = sha256(html, "hex").slice(0, 16);
  return { html: swap(html, /<html /, `<html data-release="${release}" `), release };
}
