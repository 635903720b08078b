// The worker that has tree-sitter in it. It gives a tree in the form that `Parsed` has in the core.
import { Language, Parser } from "web-tree-sitter";
import { serve } from "../sandbox/serve.js";

/**
 * @param {import("web-tree-sitter").Tree} tree
 * @returns {string} A line for each node: its depth, start, end, field and kind.
 */
function written(tree) {
  const cursor = tree.walk();
  const lines = [];
  for (let index = 0; index < tree.rootNode.descendantCount; index++) {
    cursor.gotoDescendant(index);
    const { currentDepth, startIndex, endIndex, currentFieldName, nodeType } = cursor;
    lines.push([currentDepth, startIndex, endIndex, currentFieldName, nodeType.trim()].join("\t"));
  }
  cursor.delete();
  tree.delete();
  return lines.join("\n");
}

serve(async (files) => {
  await Parser.init({ wasmBinary: files["web-tree-sitter.wasm"] });
  /** @type {(name: string) => Promise<Language>} */
  const load = (name) => Language.load(new Uint8Array(files[`tree-sitter-${name}.wasm`]));
  const grammars = { cpp: await load("cpp"), python: await load("python") };
  const parser = new Parser();

  return (/** @type {Source} */ { grammar, code }) => {
    const tree = parser.setLanguage(grammars[grammar]).parse(code);
    return { ending: "finished", spoils: false, trace: tree ? written(tree) : "" };
  };
});
