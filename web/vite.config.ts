import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { licences } from "./package/licences.js";

const here = fileURLToPath(new URL(".", import.meta.url));
const build = resolve(here, "../build");
const core = gzipSync(readFileSync(`${build}/npm/core.wasm`), { level: 9 });

/** The page travels alone, so it carries the licences of what is in it. */
const withLicences = (html: string): string =>
  `${html}<!--\n${licences("preact", "@preact/signals")}-->\n`;

export default defineConfig({
  plugins: [viteSingleFile(), { name: "licences", transformIndexHtml: withLicences }],
  resolve: { alias: { ninefold: `${build}/npm` } },
  define: { GZIPPED_CORE: JSON.stringify(core.toString("base64")) },
  build: {
    outDir: build,
    emptyOutDir: false,
    modulePreload: false,
    rollupOptions: { input: "ninefold.html" },
  },
});
