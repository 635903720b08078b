// The parser, from the page's side. It is fetched when a wrong line is first looked for.
import { Download } from "../download.js";
import { Sandbox } from "../sandbox/sandbox.js";

const LIMIT_MS = 30_000;

const grammars = PARTS.parser.files.filter((name) => name.endsWith(".wasm"));
const sandbox = new Sandbox(new Download(PARTS.parser), "worker.js", grammars);

/**
 * @param {Source["grammar"]} grammar
 * @param {string} code
 * @param {AbortSignal} signal
 * @returns {Promise<string | undefined>} As worker.js writes it.
 */
export const parse = async (grammar, code, signal) =>
  (await sandbox.run({ grammar, code }, LIMIT_MS, signal)).trace;
