// Writes the TypeScript types of docs/schema.json.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const { definitions } = JSON.parse(readFileSync("../docs/schema.json", "utf8"));
const anyOf = ["Calls", "Candidates", "Comparison", "Count", "Grade", "Verification"].map(
  (name) => ({
    $ref: `#/definitions/${name}`,
  }),
);
const types = await compile({ definitions, anyOf }, "Roots", { additionalProperties: false });
writeFileSync("package/src/schema.ts", types);
