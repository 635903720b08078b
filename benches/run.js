// Runs the benchmarks named on the command line, or all of them, and prints Markdown tables.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions, serveSite } from "../tests/browser/support/site.js";
import { lines, rooks, story } from "./blame.js";
import { blocked } from "./blocked.js";
import { check, marking } from "./check.js";
import { clicks } from "./clicks.js";
import { coverage, estimates } from "./estimates.js";
import { known } from "./known.js";
import { long } from "./long.js";
import { pastes } from "./pastes.js";
import { peers } from "./peers.js";
import { pins } from "./pins.js";
import { program } from "./program.js";
import { workbench } from "./workbench.js";
import { queens } from "./queens.js";
import { regions } from "./regions.js";
import { search } from "./search.js";
import { views } from "./views.js";

const BENCHMARKS = {
  peers,
  known,
  queens,
  blocked,
  long,
  estimates,
  coverage,
  clicks,
  pins,
  search,
  views,
  regions,
  pastes,
  program,
  check,
  marking,
  lines,
  story,
  rooks,
  workbench,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
if (!names.every((name) => name in BENCHMARKS)) {
  console.error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(", ")}`);
  process.exit(2);
}

const [site, browser] = await Promise.all([serveSite(), chromium.launch(launchOptions)]);
console.log(`${cpus().length} cores of ${cpus()[0].model}, Chromium ${browser.version()}`);

/** Gives `use` a fresh page of the app, opened at `fragment`, that sees so many `cores`. */
async function withPage(fragment, use, cores = 2) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  try {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
      cores,
    );
    await page.goto(`${site.url}#${fragment}`);
    await page.waitForSelector("main");
    return await use(page);
  } finally {
    await page.close();
  }
}

try {
  for (const name of names) {
    console.log(`\n## ${name}\n`);
    let isFirst = true;
    for await (const row of BENCHMARKS[name](withPage)) {
      const print = (cells) => console.log(`| ${cells.join(" | ")} |`);
      if (isFirst) [Object.keys(row), Object.keys(row).fill("---")].forEach(print);
      isFirst = false;
      print(Object.values(row));
    }
  }
} finally {
  await browser.close();
  site.close();
}
