import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // Children get old iPads, and iOS 12 stops at anything much newer.
    languageOptions: { ecmaVersion: 2017, sourceType: "module", globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_" }],
      // Names are text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
];
