// What pugixml, Gumbo, libcsv and zlib do for the command line. A worker has no DOMParser, and the
// browser's DecompressionStream cannot be called synchronously. A codec returns bytes, or a text
// that says what is wrong.
import { decodeHTML } from "entities/decode";
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import Papa from "papaparse";
import { SaxesParser } from "saxes";

interface Element {
  name: string;
  attributes: Record<string, string>;
  text: string;
  offset: number;
}

export function inflate(bytes: Uint8Array, limit: number): Uint8Array | string {
  try {
    const text = unzlibSync(bytes, { out: new Uint8Array(limit + 1) });
    return text.length > limit ? `the link unpacks to more than ${limit >> 20} MiB` : text;
  } catch {
    return "the link is damaged or cut short";
  }
}

export const deflate = (bytes: Uint8Array): Uint8Array => zlibSync(bytes);

export function splitFields(bytes: Uint8Array, delimiter: number): Uint8Array {
  const options = { delimiter: String.fromCharCode(delimiter), newline: "\n" as const };
  const { data } = Papa.parse<string[]>(strFromU8(bytes), options);
  return strToU8(JSON.stringify(data.length > 0 ? data.flat() : [""]));
}

export const quoteField = (bytes: Uint8Array): Uint8Array =>
  strToU8(Papa.unparse([[strFromU8(bytes)]], { quotes: true }));

export const decodeEntities = (bytes: Uint8Array): Uint8Array =>
  strToU8(decodeHTML(strFromU8(bytes)));

export function parseXml(bytes: Uint8Array, deepest: number): Uint8Array {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const elements: Element[] = [];
  const open: Element[] = [];
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.on("opentag", ({ name, attributes }) => {
    if (open.length === deepest) throw new Error(`it is nested more than ${deepest} deep`);
    const element = { name, attributes, text: "", offset: parser.position - 1 };
    elements.push(element);
    open.push(element);
  });
  parser.on("closetag", () => open.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);
  try {
    parser.write(strFromU8(bytes)).close();
    return strToU8(JSON.stringify(elements));
  } catch (cause) {
    const error = `the XML is damaged: ${(cause as Error).message}`;
    return strToU8(JSON.stringify({ error, offset: parser.position }));
  }
}
