import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { licences } from "./package/licences.js";

const here = fileURLToPath(new URL(".", import.meta.url));
const build = resolve(here, "../build");

/** The page travels alone, so it carries the licences of what is in it. */
const withLicences = (html: string): string =>
  `${html}<!--\n${licences("preact", "@preact/signals")}-->\n`;

export default defineConfig({
  plugins: [viteSingleFile(), { name: "licences", transformIndexHtml: withLicences }],
  resolve: { alias: { ninefold: `${build}/npm` } },
  assetsInclude: ["**/*.wasm"],
  build: {
    outDir: build,
    emptyOutDir: false,
    modulePreload: false,
    rollupOptions: { input: "ninefold.html" },
  },
});
