// The notices of all that is bundled, for the package and for the page.
import { readdirSync, readFileSync } from "node:fs";
import { URL } from "node:url";

const CORE =
  "The core has fmt, nlohmann-json, musl and Emscripten (MIT), UTF8-CPP (Boost), and libc++ (Apache 2.0).\n" +
  "Its reader of photos was trained on sudoku_dataset, by Baptiste Wicht and Jean Hennebert (CC BY 4.0).";

const text = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

function notice(name) {
  const folder = `../node_modules/${name}`;
  const { license, author } = JSON.parse(text(`${folder}/package.json`));
  const file = readdirSync(new URL(folder, import.meta.url)).find((entry) =>
    /^licen[cs]e/i.test(entry),
  );
  return `${name}\n${file ? text(`${folder}/${file}`) : `${license}, by ${author}`}`;
}

/** Those of the package, and of further libraries. */
export function licences(...further) {
  const notices = [...further, "entities", "fflate", "papaparse", "saxes", "xmlchars"].map(notice);
  return `Ninefold\n${[text("../../LICENSE"), ...notices, CORE].join("\n\n")}\n`;
}
