// What the page uses to edit and run programs. src/bin/app/browser/workbench.rs is the other side.
import { clang } from "./clang/toolchain.js";
import { python } from "./python/toolchain.js";

export { editor } from "./editor.js";
export { readFiles } from "./files.js";
export { parse } from "./parser/parser.js";

/**
 * @param {Order["language"]} language
 * @returns {Toolchain}
 */
export const toolchain = (language) => (language === "python" ? python : clang);
