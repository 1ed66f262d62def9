// Prints how soon the true candidates follow when one rule is taken from each puzzle of a file.
// Usage: node studio-times.js FILE, with a puzzle on each line.
/* global process, URL, console, performance, document, requestAnimationFrame */
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";

const PAGE = new URL("../../../build/ninefold.html", import.meta.url).href;
const PATIENCE = 5000;

/** In the page: from the click to the frame that shows the answer. */
async function timeOfRemoval([turn, patience]) {
  const buttons = [...document.querySelectorAll("details [aria-label^='Remove the']")].filter(
    (button) => !button.ariaLabel.includes("the region"),
  );
  if (buttons.length === 0) return undefined;
  const count = () => document.querySelectorAll("details [aria-label^='Remove the']").length;
  const before = count();
  const start = performance.now();
  buttons[(7 * turn) % buttons.length].click();
  const isAnswered = () =>
    count() < before && !document.querySelector(".findings h3").textContent.includes("Counting");
  do await new Promise(requestAnimationFrame);
  while (!isAnswered() && performance.now() - start < patience);
  return performance.now() - start;
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
const times = [];
for (const [turn, puzzle] of readFileSync(process.argv[2], "utf8").trim().split("\n").entries()) {
  const page = await browser.newPage();
  await page.goto(`${PAGE}#puzzle=${encodeURIComponent(puzzle)}`);
  await page.getByRole("grid").waitFor();
  await page.getByText("More tools").click();
  await page.getByRole("button", { name: "Open in the studio" }).click();
  // The slow questions about the whole puzzle may still be running, as they would for a setter.
  await page.waitForTimeout(600);
  times.push(await page.evaluate(timeOfRemoval, [turn, PATIENCE]));
  await page.close();
}
await browser.close();
const sorted = times.filter(Boolean).sort((a, b) => a - b);
const within = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
console.log(
  `${sorted.length} drafts: ${within(0.5)} ms at the median, and ${within(0.9)} ms for 90%`,
);
