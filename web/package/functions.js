// Writes the methods' types and documentation, from the core's table of commands.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const INPUTS = {
  puzzle: "Puzzle",
  other: "Puzzle",
  puzzles: "Puzzles",
  answers: "Iterable<Work>",
  explanation: "Explanation | string",
  source: "string | Uint8Array",
};
const TYPES = {
  flag: "boolean",
  integer: "number",
  number: "number",
  text: "string",
  names: "Names",
  range: "Range",
  level: "Level",
  box: "readonly [number, number]",
  seed: "Seed",
  puzzles: "readonly string[]",
  work: "Work",
};
const RETURNS = {
  line: "string",
  number: "number",
  lines: "string[]",
  result: "KEY",
  results: "KEY[]",
  solved: "[solutions: string[], counts: number[]]",
  kept: "(Item | Entry)[]",
  passed: "(Item | Entry)[]",
  entries: "Entry[]",
  puzzle: "string",
  puzzles: "string[]",
  each: "string[]",
  stream: "Generator<string, void>",
  text: "string",
};

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const comment = (text) => `/** ${text.replaceAll("*/", "* /")} */`;
const optionsName = (name) => `${camel(`_${name}`)}Options`;

function optionsType({ name, takes, options }) {
  const fields = options
    .filter(({ key }) => !takes.includes(key))
    .map(({ key, type, help, default: usual }) => {
      const text = usual === null || usual === false ? `${help}.` : `${help}; default: ${usual}.`;
      return `  ${comment(text)}\n  ${camel(key)}?: ${TYPES[type]};\n`;
    });
  return `export interface ${optionsName(name)} {\n${fields.join("")}}\n`;
}

function method({ name, takes, gives, key, summary, options }) {
  const returned = RETURNS[gives].replace("KEY", key);
  const isFilter = returned.includes("Item");
  const parameters = takes.map((word) =>
    word in INPUTS
      ? `${word}: ${INPUTS[word]}${isFilter ? "<Item>" : ""}`
      : `${word}?: ${TYPES[options.find((option) => option.key === word).type]}`,
  );
  const signature = `(${[...parameters, `options?: ${optionsName(name)}`].join(", ")}): ${returned}`;
  return `  ${comment(summary)}\n  ${camel(name)}${isFilter ? "<Item extends Puzzle>" : ""}${signature};\n`;
}

const load = createRequire(import.meta.url)("../../build/wasm/core.js");
const core = await load({ wasmBinary: readFileSync("../build/wasm/core.wasm") });
const functions = JSON.parse(core.functions());
const results = new Set(
  functions.filter(({ gives }) => /^result/.test(gives)).map(({ key }) => key),
);
const table = functions.map(({ name, takes, gives, key, options }) => {
  const isSeeded = options.some(({ type }) => type === "seed");
  return { method: camel(name), name, takes, gives, key, isSeeded };
});

writeFileSync(
  "package/src/commands.ts",
  `// Made by functions.js from the table of commands.
import type { Entry, Level, Names, Puzzle, Puzzles, Range, Seed, Work } from "./options";
import type { ${[...results].join(", ")} } from "./schema";

${functions.map(optionsType).join("\n")}
export interface Commands {
${functions.map(method).join("")}}

/** @internal */
export const FUNCTIONS = ${JSON.stringify(table)} as const;
`,
);
