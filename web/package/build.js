// Makes the package in build/npm. It is bundled, so that it installs with nothing else.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licences } from "./licences.js";

const out = "../build/npm";
rmSync(out, { recursive: true, force: true });

await build({
  entryPoints: ["browser", "inline", "node", "core"].map((name) => `package/src/${name}.ts`),
  alias: { "@wasm": "../build/wasm" },
  loader: { ".wasm": "binary" },
  external: ["node:*"],
  outdir: out,
  format: "esm",
  target: "es2022",
  bundle: true,
  splitting: true,
});

execFileSync("tsc", ["--project", "package"], { stdio: "inherit" });
for (const name of ["call", "codecs", "inline", "node"]) rmSync(`${out}/${name}.d.ts`);
// Node's way of resolving wants each import with its extension.
for (const file of ["browser", "commands", "core", "error", "options"].map(
  (name) => `${out}/${name}.d.ts`,
))
  writeFileSync(file, readFileSync(file, "utf8").replace(/from "(\.\/\w+)"/g, 'from "$1.js"'));

const [, version] = /project\(ninefold VERSION (\S+)/.exec(
  readFileSync("../CMakeLists.txt", "utf8"),
);
const manifest = { ...JSON.parse(readFileSync("package/manifest.json", "utf8")), version };
writeFileSync(`${out}/package.json`, JSON.stringify(manifest, null, 2));
writeFileSync(`${out}/LICENSE`, licences());
copyFileSync("../docs/javascript.md", `${out}/README.md`);
copyFileSync("../build/wasm/core.wasm", `${out}/core.wasm`);
