import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const NEWER_BUT_PRESENT = ["accent-color", "container-type", "outline", "overscroll-behavior"];
const HARMLESS_IF_MISSING = [
  "contain-intrinsic-height",
  "content-visibility",
  "forced-color-adjust",
  "resize",
  "user-select",
];
const NEW_FUNCTIONS =
  "light-dark|color-mix|color|lab|lch|oklab|oklch|round|mod|rem|abs|sign|pow|sqrt|sin|cos|tan";

export default [
  { ignores: ["dist", "target", "tests/data"] },
  { files: ["**/*.js"], ...js.configs.recommended },
  // Tests and benchmarks run in Node, and hand functions to the page.
  {
    files: ["**/*.js"],
    ignores: ["static/**", "workbench/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  // What is shipped has to run in the browsers that package.json lists.
  {
    files: ["static/**/*.js"],
    plugins: { compat },
    rules: { "compat/compat": "error" },
    languageOptions: {
      ecmaVersion: 2022,
      sourceType: "script",
      globals: { wasm_bindgen: "readonly" },
    },
  },
  {
    files: ["workbench/**/*.js"],
    plugins: { compat },
    rules: { "compat/compat": "error" },
    languageOptions: {
      ecmaVersion: 2022,
      globals: { ...globals.browser, PARTS: "readonly" },
    },
  },
  { files: ["static/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["static/workers/*.js"],
    languageOptions: { globals: { ...globals.worker, RELEASE: "readonly", FILES: "readonly" } },
  },
  {
    files: ["styles/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      // Those browsers have all that was in every browser by 2022. Anything newer needs @supports.
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          allowAtRules: ["container"],
          allowProperties: [...NEWER_BUT_PRESENT, ...HARMLESS_IF_MISSING],
        },
      ],
      // That rule knows few functions, and does not look inside a custom property.
      "no-restricted-syntax": [
        "error",
        {
          selector: `:matches(Function[name=/^(${NEW_FUNCTIONS})$/], Raw[value=/\\b(${NEW_FUNCTIONS})\\(/]):not(Atrule[name=supports] *)`,
          message: "Older browsers lack this function. Give a plain value, then use @supports.",
        },
      ],
    },
  },
];
