import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

// The first release's files are checked by tsc alone. Add none to this list.
const exempt = readFileSync(new URL("scripts/eslint-exempt.txt", import.meta.url), "utf8").trim().split(/\s+/);

export default [
  { ignores: ["**/.*/", "**/site-packages/", "build/", "dist/", "examples/*/build/", ...exempt] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
];
