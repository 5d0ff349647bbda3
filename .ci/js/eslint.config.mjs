import js from "@eslint/js";

export default [
  { ignores: ["wasm_exec.js", ".cache/", "web/dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  {
    // The bundler joins these into one script, and tsc checks the names that they share.
    // Browsers as old as any that can run Go's wasm must be able to parse it.
    files: ["web/loader/*.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 2020 },
    rules: { "no-undef": "off" },
  },
  { files: ["web/bench/*.js"], rules: { "no-undef": "off" } }, // tsc checks the names.
];
