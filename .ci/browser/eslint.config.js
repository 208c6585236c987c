// ESLint runs from the repository's root, so the paths here start there.

import js from "@eslint/js";

const SCRIPTS = ["ocr-report/page/*.js", "extension/labels.js", "extension/panes/*.js"];

const readonly = (names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  {
    files: SCRIPTS,
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
  {
    files: [...SCRIPTS, "extension/app/*.js"],
    rules: {
      // The files share one scope. tsc sees them together, and reports unknown names.
      "no-undef": "off",
      "no-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "write"].map(
          (property) => ({ property, message: "Data enters the page as text only." }),
        ),
      ],
    },
  },
  {
    files: [".ci/browser/**/*.js", "extension/build.js"],
    languageOptions: {
      globals: readonly([
        "process",
        "fetch",
        "chrome",
        "URL",
        "document",
        "window",
        "performance",
        "getComputedStyle",
      ]),
    },
  },
];
