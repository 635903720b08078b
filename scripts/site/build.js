// Writes the release site to dist/.
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { DIST, built, minify, page } from "./page.js";

const worker = built(/^worker-/);
const { html, release } = page();
const files = readdirSync(worker).map((name) => `${basename(worker)}/${name}`);
const constants = `const RELEASE = "${release}", WORKER_FILES = ${JSON.stringify(files)};`;

rmSync(DIST, { recursive: true, force: true });
cpSync("static/app", DIST, { recursive: true });
cpSync(worker, `${DIST}/${basename(worker)}`, { recursive: true });
writeFileSync(`${DIST}/index.html`, html);
writeFileSync(
  `${DIST}/service-worker.js`,
  minify(constants + readFileSync("static/workers/service-worker.js", "utf8")),
);
