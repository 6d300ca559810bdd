// Paths are from the repository's root, where scripts/check-js runs ESLint.

import js from "@eslint/js";
import globals from "globals";

const given = (files, names) => ({ files: [files], languageOptions: { globals: names } });

export default [
  js.configs.recommended,
  given("crates/standalone/web/*.js", globals.browser),
  given("crates/playproof/src/commands/ship/offline.js", { ...globals.serviceworker, SHIPMENT: false, FILES: false }),
  // These run in Node, and hand functions to the page.
  given("tools/check-players/*.js", { ...globals.nodeBuiltin, ...globals.browser }),
];
