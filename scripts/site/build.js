// Writes the release site to dist/.
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { built, minify, page } from "./pack.js";

const worker = built(/^worker-/);
const { html, release } = page();
const files = readdirSync(worker).map((name) => `${basename(worker)}/${name}`);
const constants = `const RELEASE = "${release}", WORKER_FILES = ${JSON.stringify(files)};`;

rmSync("dist", { recursive: true, force: true });
cpSync("static/app", "dist", { recursive: true });
cpSync(worker, `dist/${basename(worker)}`, { recursive: true });
writeFileSync("dist/index.html", html);
writeFileSync(
  "dist/service-worker.js",
  minify(constants + readFileSync("static/workers/service-worker.js", "utf8")),
);
