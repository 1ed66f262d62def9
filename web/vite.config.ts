import { resolve } from "node:path";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const build = resolve(import.meta.dirname, "../build");

export default defineConfig({
  plugins: [viteSingleFile()],
  resolve: { alias: { "@wasm": `${build}/wasm` } },
  assetsInclude: ["**/*.wasm"],
  build: {
    outDir: build,
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: { input: "ninefold.html" },
  },
});
