// For all of the project's JavaScript. scripts/test-web runs it from the top folder.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "max-len": ["error", 120],
      "max-lines-per-function": ["error", 70],
      "no-eval": "error",
      "no-restricted-properties": ["error", { property: "innerHTML", message: "A title must stay text." }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["src/web/page/**"], languageOptions: { globals: { ...globals.browser, createCore: "readonly" } } },
  { files: ["src/web/worker/**"], languageOptions: { globals: globals.serviceworker } },
  {
    // Some of a test's functions are sent to the page, and run there.
    files: ["tests/web/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, lampblack: "readonly" } },
  },
];
