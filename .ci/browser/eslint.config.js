// ESLint runs from the repository's root, so the paths here start there.

import js from "@eslint/js";

const readonly = (names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  {
    files: ["ocr-report/page/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      // The files share one scope. tsc sees them together, and reports unknown names.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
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
    files: [".ci/browser/**/*.js"],
    languageOptions: {
      globals: readonly([
        "process",
        "fetch",
        "URL",
        "document",
        "window",
        "performance",
        "getComputedStyle",
      ]),
    },
  },
];
