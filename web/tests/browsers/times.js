// Prints the page's times in Chromium for docs/speed.md: node web/tests/browsers/times.js PHOTO
/* global process, URL, console, performance */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const ROUNDS = 5;
const inRoot = (path) => new URL(`../../../${path}`, import.meta.url);
const loki = readFileSync(inRoot("examples/loki.txt"), "utf8").slice(0, 81);
const times = new Map();

function note(job, value) {
  times.set(job, [...(times.get(job) ?? []), value]);
  return value;
}

async function timed(job, act) {
  const start = performance.now();
  await act();
  return note(job, (performance.now() - start) / 1000);
}

for (let round = 0; round < ROUNDS; round++) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  });
  const page = await browser.newPage();
  // Playwright's own waits look ever more rarely.
  const shown = (selector) =>
    page.waitForFunction((s) => globalThis.document.querySelector(s), selector);
  const press = (name) => page.getByRole("button", { name, exact: true }).last().press("Enter");
  await timed("From opening to a puzzle, s", async () => {
    await page.goto(`${inRoot("build/ninefold.html")}#puzzle=${loki}`);
    await shown("[role=gridcell].given");
  });
  await timed("A hint for Loki, s", () => Promise.all([press("Hint"), shown(".card h3")]));
  await page.getByRole("tab", { name: "Learn" }).click();
  const onPage = await timed("Rating Loki, s", () => Promise.all([press("Rate"), shown("dd")]));
  const native = await timed("The same by the command line, s", () =>
    execFileSync(fileURLToPath(inRoot("build/ninefold")), ["rate", loki]),
  );
  note("The page's time over that", onPage / native);
  if (process.argv[2]) {
    await press("Open");
    await timed("From choosing a photo to its reading, s", async () => {
      await page.getByLabel("Or take a photo").setInputFiles(process.argv[2]);
      await shown("[aria-label='What was read'] button");
    });
  }
  await browser.close();
}
for (const [job, values] of times) {
  const sorted = values.sort((a, b) => a - b).map((value) => value.toFixed(2));
  console.log(`| ${job} | ${sorted[ROUNDS >> 1]} (${sorted[0]}–${sorted.at(-1)}) |`);
}
