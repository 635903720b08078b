import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and hand functions to the page.
  { ignores: ["static/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["static/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["static/workers/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: {
        ...globals.worker,
        wasm_bindgen: "readonly",
        RELEASE: "readonly",
        WORKER_FILES: "readonly",
      },
    },
  },
];
